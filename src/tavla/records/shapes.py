"""Checking JSON against a type made of TypedDicts, lists, dicts and plain values."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import cache, partial
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from tavla.rules.errors import quoted

from .json_input import FormatError, expect

T = TypeVar("T")

_LARGEST = 2**53  # the page could not hold a larger number exactly

_Check = Callable[[Any, str], Any]


def conform(value: object, kind: type[T], name: str) -> T:
    """A copy of `value` with just the keys that `kind` names, or FormatError."""
    copy: T = _check_for(cast(Hashable, kind))(value, name)
    return copy


@cache  # a wallet has thousands of rows of one type
def _check_for(hint: Any) -> _Check:  # noqa: ANN401 - any type
    origin, parts = get_origin(hint), get_args(hint)
    if hint is Any:
        return lambda value, _: value
    if hint in (str, bool, int):
        return partial(_plain, hint)
    if is_typeddict(hint):
        return partial(_record, {k: _check_for(kind) for k, kind in get_type_hints(hint).items()})
    if origin in (Union, UnionType) and parts[1] is NoneType:
        present = _check_for(parts[0])
        return lambda value, name: None if value is None else present(value, name)
    if origin is Literal:
        return partial(_one_of, parts)
    if origin is dict:
        return partial(_mapping, _check_for(parts[1]))
    return partial(_sequence, _check_for(parts[0]), len(parts) if origin is tuple else None)


def _plain(kind: type, value: object, name: str) -> object:
    if type(value) is int and abs(value) > _LARGEST:
        raise FormatError(f"{name} is too large")
    return value if type(value) is kind else expect(value, kind, name)


def _record(fields: dict[str, _Check], value: object, name: str) -> object:
    data = expect(value, dict, name)
    return {key: check(data.get(key), f'"{key}"') for key, check in fields.items()}


def _one_of(choices: tuple[object, ...], value: object, name: str) -> object:
    if not any(value == choice and type(value) is type(choice) for choice in choices):
        raise FormatError(f"{name} cannot be {quoted(value)}")
    return value


def _mapping(check: _Check, value: object, name: str) -> object:
    items = expect(value, dict, name).items()
    return {key: check(item, f"{quoted(key)} in {name}") for key, item in items}


def _sequence(check: _Check, size: int | None, value: object, name: str) -> object:
    values = value if isinstance(value, tuple) else expect(value, list, name)
    if size not in (None, len(values)):
        raise FormatError(f"{name} must hold {size} values, not {len(values)}")
    each = f"each of {name}"
    copy = [check(item, each) for item in values]
    return copy if size is None else tuple(copy)
