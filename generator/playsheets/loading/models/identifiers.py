"""The short names by which one part of game.yaml refers to another."""

import re
from typing import Annotated

from pydantic import AfterValidator


def _checked(identifier: str) -> str:
    # JavaScript reorders keys that look like numbers, and references are split at dots.
    if not re.fullmatch(r"[^\W\d_][\w-]*", identifier):
        raise ValueError(
            "an id starts with a letter, and holds only letters, digits, - and _; "
            "use one short word here, and put the full words under its `name`"
        )
    return identifier


Id = Annotated[str, AfterValidator(_checked)]
