"""Checks that JSON has the shape of a type, so that the types are the file format."""

from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

LARGEST_NUMBER = 1_000_000

_fields = cache(get_type_hints)


def misfit(value: object, shape: Any, path: str) -> str | None:
    """The path of the first part of the value that does not fit, or None if it all does."""
    origin, arguments = get_origin(shape), get_args(shape)
    if origin in (Union, UnionType):
        [other] = (option for option in arguments if option is not NoneType)
        return None if value is None else misfit(value, other, path)
    if origin is Literal:
        return None if value in arguments else path
    if origin is list and isinstance(value, list):
        parts = [(item, arguments[0], f"{path}.{n}") for n, item in enumerate(value, 1)]
    elif origin is dict and isinstance(value, dict):
        parts = [(item, arguments[1], f"{path}.{key}") for key, item in value.items()]
    elif is_typeddict(shape) and isinstance(value, dict):
        # A missing key stands as `...`, which fits nothing.
        parts = [(value.get(key, ...), of, f"{path}.{key}") for key, of in _fields(shape).items()]
    else:
        is_huge = isinstance(value, int) and abs(value) > LARGEST_NUMBER
        return None if type(value) is shape and not is_huge else path
    return next(filter(None, (misfit(*part) for part in parts)), None)
