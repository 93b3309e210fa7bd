"""The public Python names, as facts that a program may rely on."""

import dataclasses
import inspect
from collections.abc import Mapping
from enum import Enum
from functools import cached_property
from importlib import import_module

PACKAGES = (
    "tavla.rules",
    "tavla.dice",
    "tavla.records",
    "tavla.records.files",
    "tavla.engine",
    "tavla.native",
    "tavla.drawing",
    "tavla.analysis",
    "tavla.client",
)
PROTOCOL_METHODS = ("__aenter__", "__aexit__", "__enter__", "__exit__", "__iter__", "__call__")


def facts():
    for package in map(import_module, PACKAGES):
        for name in package.__all__:
            yield from _describe(f"{package.__name__}.{name}", getattr(package, name))


def _describe(name, value):
    if inspect.ismodule(value):
        for key, member in vars(value).items():
            if not key.startswith("_") and getattr(member, "__module__", "") == value.__name__:
                yield from _describe(f"{name}.{key}", member)
    elif inspect.isclass(value):
        yield from _class(name, value)
    elif inspect.isroutine(value):
        yield name, "coroutine" if inspect.iscoroutinefunction(value) else "function"
        yield from _parameters(name, value)
    elif isinstance(value, Mapping | tuple):
        yield name, "collection"
        for key in value:
            yield f"{name} has {key}", True
    else:
        yield name, repr(value) if isinstance(value, int | str) else "value"


def _class(name, cls):
    yield name, "class"
    for base in cls.__mro__[1:]:
        if _is_public(base):
            yield f"{name} is a {base.__name__}", True
    if issubclass(cls, Enum):
        for member in cls:
            yield f"{name}.{member.name}", repr(member.value)
    elif issubclass(cls, Exception):
        yield f"{name}.code", cls.code
    elif not getattr(cls, "_is_protocol", False):
        yield from _parameters(name, cls)
    if dataclasses.is_dataclass(cls):
        for field in dataclasses.fields(cls):
            if not field.name.startswith("_"):
                yield f"{name}.{field.name}", "attribute"
    for field in getattr(cls, "_fields", ()):
        yield f"{name}.{field}", "attribute"
    yield from _members(name, cls)


def _members(name, cls):
    for base in reversed(cls.__mro__):
        if not base.__module__.startswith("tavla."):
            continue
        for key, member in vars(base).items():
            if key.startswith("_") and key not in PROTOCOL_METHODS:
                continue
            if isinstance(member, property | cached_property):
                yield f"{name}.{key}", "attribute"
            elif inspect.isfunction(member) or isinstance(member, classmethod | staticmethod):
                yield from _describe(f"{name}.{key}", getattr(cls, key))


def _parameters(name, function):
    for index, parameter in enumerate(inspect.signature(function).parameters.values()):
        subject = f"{name} takes {parameter.name}"
        yield subject, parameter.kind.description
        if parameter.kind <= parameter.POSITIONAL_OR_KEYWORD:
            yield f"{subject}: position", index
        if parameter.default is not parameter.empty:
            yield f"{subject}: default", _default(parameter.default)
        elif parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            yield f"{name} requires {parameter.name}", True


def _default(value):
    is_literal = value is None or isinstance(value, int | float | str | bytes | tuple)
    return repr(value) if is_literal else "an object"


def _is_public(cls):
    if cls.__module__ == "builtins":
        return cls is not object
    return any(cls.__name__ in import_module(package).__all__ for package in PACKAGES)
