"""Checking JSON against a type made of TypedDicts, lists, dicts and plain values."""

from __future__ import annotations

from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints, is_typeddict

from tavla.rules.errors import quoted

from .json_input import FormatError, expect

T = TypeVar("T")

_LARGEST = 2**53  # the page could not hold a larger number exactly

_fields = cache(get_type_hints)


def conform(value: object, kind: type[T], name: str) -> T:
    """A copy of `value` with just the keys that `kind` names, or FormatError."""
    copy: T = _conform(value, kind, name)
    return copy


def _conform(value: object, hint: Any, name: str) -> Any:  # noqa: ANN401 - any JSON, any type
    if hint is Any:
        return value
    if hint in (str, bool, int):
        if type(value) is int and abs(value) > _LARGEST:
            raise FormatError(f"{name} is too large")
        return expect(value, hint, name)
    if is_typeddict(hint):
        data = expect(value, dict, name)
        return {k: _conform(data.get(k), kind, f'"{k}"') for k, kind in _fields(hint).items()}
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType) and parts[1] is NoneType:
        return None if value is None else _conform(value, parts[0], name)
    if origin is Literal:
        if not any(value == part and type(value) is type(part) for part in parts):
            raise FormatError(f"{name} cannot be {quoted(value)}")
        return value
    if origin is dict:
        items = expect(value, dict, name).items()
        return {key: _conform(item, parts[1], f"{quoted(key)} in {name}") for key, item in items}
    values = list(value) if isinstance(value, tuple) else expect(value, list, name)
    if origin is tuple and len(values) != len(parts):
        raise FormatError(f"{name} must hold {len(parts)} values, not {len(values)}")
    return origin(_conform(item, parts[0], f"each of {name}") for item in values)
