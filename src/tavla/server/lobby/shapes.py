"""What the routes of the lobby take and give."""

from __future__ import annotations

from pydantic import BaseModel

from tavla.server.core.shapes import RequestBody
from tavla.server.play.shapes import Length


class Seeking(RequestBody):
    """The match that a player asks the pairing queue for."""

    variant: str = "classic"
    length: Length = 1


class Found(BaseModel):
    """A match's code, once there is an opponent."""

    match: str | None
