"""Checking what a client sends on a socket. `protocol/client_frames.py` has the frames' types."""

from __future__ import annotations

from typing import Annotated, Any, Literal, cast, get_args, get_type_hints

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from tavla.protocol.client_frames import Command, HelloFrame, PingFrame, SayFrame
from tavla.protocol.messages import PHRASES
from tavla.server.core.refusals import RefusalError

_LONGEST_FRAME = 1000  # characters
_LONGEST_HELLO = 4000  # its list of features grows with each release
_LONGEST_KEY_SHOWN = 40
_LONGEST_FAULT_SHOWN = 200

_COMMAND_TYPES = tuple(
    tag for command in get_args(Command) for tag in get_args(get_type_hints(command)["type"])
)

_Seq = Annotated[int, Field(ge=0, lt=2**31)]


class _Frame(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class _Hello(_Frame):
    type: Literal["hello"]
    version: int
    token: str | None = None
    since: _Seq = 0
    understands: list[str] = []


class _Ping(_Frame):
    type: Literal["ping"]


class _Say(_Frame):
    type: Literal["phrase"]
    phrase: Literal[PHRASES]  # type: ignore[valid-type]


class _Command(_Frame):
    """Version 1 lets any command carry any of these keys. The referee refuses a missing one."""

    type: Literal[_COMMAND_TYPES]  # type: ignore[valid-type]
    id: Annotated[str, Field(pattern=r"^[\w.-]{1,40}$")]
    seq: _Seq
    hash: str = ""
    seed: str = ""
    spare: str = ""
    play: str = ""
    die: int = 0
    value: int = 0


_FIRST_FRAME: TypeAdapter[_Frame] = TypeAdapter(_Hello)
_LATER_FRAME: TypeAdapter[_Frame] = TypeAdapter(
    Annotated[_Command | _Ping | _Say, Field(discriminator="type")]
)


def read_hello(text: str | None) -> HelloFrame:
    """Read a socket's first frame, or raise RefusalError."""
    return cast(HelloFrame, read_checked(_FIRST_FRAME, text, _LONGEST_HELLO))


def read_frame(text: str | None) -> Command | PingFrame | SayFrame:
    """Read any frame after the hello, or raise RefusalError."""
    return cast(Command | PingFrame | SayFrame, read_checked(_LATER_FRAME, text, _LONGEST_FRAME))


def first_fault(errors: list[Any]) -> str:
    """Describe pydantic's first error, without the input itself, which may be a password."""
    error = errors[0]
    place = ".".join(str(key)[:_LONGEST_KEY_SHOWN] for key in error["loc"])
    fault = error["msg"][:_LONGEST_FAULT_SHOWN]
    return f"{place}: {fault}" if place else str(fault)


def read_checked(adapter: TypeAdapter[Any], text: str | None, longest: int) -> dict[str, Any]:
    """Return a frame as its model reads it, or raise RefusalError."""
    if text is None:
        raise RefusalError("bad_frame", "frames are JSON text")
    if len(text) > longest:
        raise RefusalError("too_large", f"a frame is at most {longest} characters")
    try:
        frame: BaseModel = adapter.validate_json(text)
    except ValidationError as error:
        raise RefusalError("bad_frame", first_fault(error.errors())) from None
    return frame.model_dump(exclude_unset=True)
