"""The one door into the rules: JSON text in, JSON text out, for the browser and the CLI alike."""

import json
from importlib import import_module
from typing import Any

from playsheets.rules.errors import RuleError

# Imported on demand, so that a roll loads only what a roll needs.
_ACTIONS = {
    "describe": ("mechanics.actions", "describe_action"),
    "roll": ("mechanics.actions", "roll_action"),
    "odds": ("mechanics.actions", "odds_action"),
    "draw": ("tables", "draw_action"),
    "packet": ("recipes.actions", "packet_action"),
    "packet_form": ("recipes.actions", "form_action"),
    "play": ("play.actions", "play_action"),
}


def call(request_json: str) -> str:
    """Answer {"game", "action", ...} with {"result"}, or with {"error": {"message", "hint"}}."""
    reply: dict[str, Any]
    try:
        request = _parse(request_json)
        reply = {"result": perform(request["game"], request["action"], request)}
    except RuleError as error:
        reply = {"error": {"message": error.message, "hint": error.hint}}
    return json.dumps(reply)


def perform(game: dict[str, Any], action: str, request: dict[str, Any]) -> dict[str, Any]:
    """What `call` does, for a caller in Python that has no use for the JSON text."""
    if action not in _ACTIONS:
        raise RuleError(f'there is no action "{action}"', f"Use one of: {', '.join(_ACTIONS)}.")
    module, function = _ACTIONS[action]
    result: dict[str, Any] = getattr(import_module(f"{__package__}.{module}"), function)(
        game, request
    )
    return result


def _parse(request_json: str) -> dict[str, Any]:
    try:
        request = json.loads(request_json)
    except (ValueError, RecursionError):
        request = None
    if not (
        isinstance(request, dict)
        and isinstance(request.get("game"), dict)
        and isinstance(request.get("action"), str)
    ):
        raise RuleError("the request is not understood", 'Send JSON with "game" and "action".')
    return request
