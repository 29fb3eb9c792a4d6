"""What every model of the content format shares."""

from pydantic import BaseModel, ConfigDict, GetPydanticSchema
from pydantic_core import core_schema


class Model(BaseModel):
    """A mapping in a content file. Its fields' docstrings become the JSON Schema's help."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        serialize_by_alias=True,
        # A command pays only for the models that it uses.
        defer_build=True,
    )


class Concealable(Model):
    secret: bool = False
    """For the GM's eyes only: left out of everything that is made for players."""


def short_for(key: str) -> GetPydanticSchema:
    """An annotation for a model that may be written as plain text, which is then this key."""

    def in_full(value: object) -> object:
        return {key: value} if isinstance(value, str) else value

    return GetPydanticSchema(
        lambda model, make: core_schema.no_info_before_validator_function(in_full, make(model)),
        lambda schema, make: {"anyOf": [make(schema), make(core_schema.str_schema())]},
    )
