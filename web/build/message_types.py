"""Prints web/worker/messages.ts: the TypeScript twin of tavla.app's messages and commands."""

import json
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from tavla.app import career_messages, coach_messages, messages
from tavla.app.careers import Careers
from tavla.app.coaching import Coaching
from tavla.app.service import Commands

_PLAIN: dict[object, str] = {
    int: "number",
    float: "number",
    str: "string",
    bool: "boolean",
    bytes: "Uint8Array",
    NoneType: "null",
    Any: "unknown",
}


def typescript(hint: object) -> str:
    """The TypeScript for a Python type."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    parts = [typescript(argument) for argument in arguments]
    if origin in (Union, UnionType):
        return " | ".join(parts)
    if origin is list:
        return f"Array<{parts[0]}>"
    if origin is tuple:
        return f"[{', '.join(parts)}]"
    if origin is dict:
        return f"Record<{', '.join(parts)}>"
    return hint.__name__ if isinstance(hint, type) and is_typeddict(hint) else _PLAIN[hint]


def source() -> str:
    """The whole file."""
    lines = ["// Generated from tavla.app by `make types`. Do not edit."]
    for name, kind in (vars(messages) | vars(coach_messages) | vars(career_messages)).items():
        if is_typeddict(kind):
            lines += ["", f"/** {kind.__doc__} */", f"export interface {name} {{"]
            lines += [f"  {key}: {typescript(hint)};" for key, hint in get_type_hints(kind).items()]
            lines.append("}")
    lines += ["", "export interface Commands {"]
    for name, method in sorted((vars(Commands) | vars(Coaching) | vars(Careers)).items()):
        if not name.startswith("_"):
            hints = {key: typescript(hint) for key, hint in get_type_hints(method).items()}
            value = hints.pop("return")
            given = "; ".join(f"{key}: {hint}" for key, hint in hints.items())
            lines.append(f"  {name}: {{ given: {{ {given} }}; value: {value} }};")
    return "\n".join([*lines, "}"])


if __name__ == "__main__":
    print(source())
