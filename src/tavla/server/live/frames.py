"""The frames of a live connection."""

from __future__ import annotations

import json
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from tavla.rules import TavlaError
from tavla.server.core.shapes import RequestBody
from tavla.server.core.snapshots import Snapshot
from tavla.server.play.frames import read_checked

VERSION = 1

_LONGEST_FRAME = 1000  # characters


class _Hello(RequestBody):
    type: Literal["hello"]
    version: int
    token: str | None = None


class _Ping(RequestBody):
    type: Literal["ping"]


class _Following(RequestBody):
    type: Literal["follow", "unfollow"]
    feed: str
    code: Annotated[str, Field(pattern="^[0-9A-Z]{0,16}$")] = ""


_FIRST_FRAME = TypeAdapter(_Hello)
_LATER_FRAME: TypeAdapter[RequestBody] = TypeAdapter(
    Annotated[_Ping | _Following, Field(discriminator="type")]
)


def read_hello(text: str | None) -> dict[str, Any]:
    """Read the first frame, or raise RefusalError."""
    return read_checked(_FIRST_FRAME, text, _LONGEST_FRAME)


def read_frame(text: str | None) -> dict[str, Any]:
    """Read any frame after the hello, or raise RefusalError."""
    return read_checked(_LATER_FRAME, text, _LONGEST_FRAME)


def news(route: str, code: str, latest: Snapshot | TavlaError) -> str:
    """Return the frame that carries a feed's `body`, or the `error` that stands in its place."""
    head = {"type": "news", "feed": route, "code": code}
    if isinstance(latest, TavlaError):
        return json.dumps({**head, "error": {"code": latest.code, "detail": str(latest)}})
    # The body is JSON already, and is not written again for each of its followers.
    return f'{json.dumps(head).removesuffix("}")}, "body": {latest.text}}}'
