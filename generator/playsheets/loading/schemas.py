"""JSON Schemas of the content format, which give editors completion and help."""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from playsheets.loading.models.base import Model
from playsheets.loading.models.cards import Deck
from playsheets.loading.models.game_file import GameFile
from playsheets.loading.models.recipe import Recipe
from playsheets.loading.models.sheet import Sheet
from playsheets.loading.models.table import TableFile
from playsheets.loading.models.theme import Theme

MODELS: dict[str, type[BaseModel]] = {
    "game": GameFile,
    "theme": Theme,
    "tables": TableFile,
    "sheets": Sheet,
    "recipes": Recipe,
    "cards": Deck,
}
"""By the name of the file, or of the folder, that each describes."""

_GAME_VALUE = {"type": "string", "pattern": r"^<< ?game\..*>>$"}


class _ForEditors(GenerateJsonSchema):
    """An editor types scalars by their look, where the loader types them by their key."""

    def str_schema(self, schema: Any) -> JsonSchemaValue:
        described = super().str_schema(schema)
        # Editors match patterns in JavaScript, whose \w knows only English letters.
        described.pop("pattern", None)
        return described | {"type": ["string", "number", "boolean"]}

    def int_schema(self, schema: Any) -> JsonSchemaValue:
        return {"anyOf": [super().int_schema(schema), _GAME_VALUE]}

    def bool_schema(self, schema: Any) -> JsonSchemaValue:
        words = {"type": "string", "pattern": "^([Yy]es|[Nn]o|[Oo]n|[Oo]ff)$"}
        return {"anyOf": [super().bool_schema(schema), words, _GAME_VALUE]}

    def tagged_union_schema(self, schema: Any) -> JsonSchemaValue:
        described = super().tagged_union_schema(schema)
        return {"anyOf": described["oneOf"]}

    def model_schema(self, schema: Any) -> JsonSchemaValue:
        described = super().model_schema(schema)
        model, help_texts = schema["cls"], _field_docstrings(schema["cls"])
        for name, field in model.model_fields.items():
            if name in help_texts:
                described["properties"][field.alias or name]["description"] = help_texts[name]
        return described

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def _field_docstrings(model: type) -> dict[str, str]:
    """Read here, because pydantic's own reading of them would slow every command's start."""
    docstrings: dict[str, str] = {}
    for base in reversed(model.__mro__):
        if issubclass(base, Model):
            for field, after in pairwise(_class_bodies(base.__module__)[base.__name__]):
                match field, after:
                    case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                        docstrings[name] = " ".join(text.split())
    return docstrings


@cache
def _class_bodies(module: str) -> dict[str, list[ast.stmt]]:
    tree = ast.parse(inspect.getsource(sys.modules[module]))
    return {node.name: node.body for node in tree.body if isinstance(node, ast.ClassDef)}


def json_schema(kind: str) -> dict[str, Any]:
    schema = MODELS[kind].model_json_schema(schema_generator=_ForEditors)
    return {"$schema": _ForEditors.schema_dialect, **schema}
