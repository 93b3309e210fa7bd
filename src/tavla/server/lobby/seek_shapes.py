"""Seeks and the lobby, as routes and feeds take and give them."""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from tavla.protocol.messages import CLOCKS, DAYS, Terms
from tavla.server.core.shapes import SHARED_TYPE, RequestBody
from tavla.server.play.shapes import Length, TermsRequest

from .seek import Status

_MOST_LENGTHS = 5


class SeekRequest(RequestBody):
    """The matches that a player would play. With no `clock` and no `days`, the clock is normal."""

    variant: str = "classic"
    lengths: Annotated[list[Length], Field(min_length=1, max_length=_MOST_LENGTHS)] = Field([1])
    options: dict[str, bool | str] = Field(default={})
    clock: Literal[tuple(CLOCKS)] | None = None  # type: ignore[valid-type]
    days: Literal[DAYS] | None = None  # type: ignore[valid-type]
    rated: bool = True
    accepts_bots: bool = False

    def terms(self) -> Terms:
        """Return the terms at the longest length, or raise SettingsError if there are none such."""
        request = TermsRequest(
            variant=self.variant,
            length=max(self.lengths),
            options=self.options,
            clock=self.clock or (None if self.days else "normal"),
            days=self.days,
            rated=self.rated,
        )
        return request.terms()


class Acceptance(RequestBody):
    """How a player takes a seek. By default it is at its longest length, and under its own name."""

    length: Length | None = None
    variant: str | None = Field(None, description="His own name for the game, of its `names`")


class LobbyPlayer(BaseModel):
    """A player as the lobby shows him. `id` is null if he has deleted his account."""

    id: str | None
    name: str
    is_guest: bool
    is_bot: bool


class SeekView(BaseModel):
    """A seek as anybody sees it. Its `terms` have the longest of its `lengths`."""

    id: str
    player: LobbyPlayer
    rating: int
    terms: Annotated[Terms, SHARED_TYPE]
    lengths: list[int]
    names: list[str] = Field(description="The games that have these very rules, with no house rule")
    is_daily: bool
    accepts_bots: bool


class OwnSeek(BaseModel):
    """A seek as its owner sees it. `match` is a code once it is paired."""

    id: str
    terms: Annotated[Terms, SHARED_TYPE]
    lengths: list[int]
    is_daily: bool
    accepts_bots: bool
    created: int
    status: Status
    match: str | None


class OwnSeeks(BaseModel):
    """A player's seeks, the oldest first, and those he has blocked, whom his lobby leaves out."""

    account: str
    seeks: list[OwnSeek]
    hidden: list[str]


class LobbyMatch(BaseModel):
    """A listed match. One that has ended has a `winner` and a `score`."""

    code: str
    terms: Annotated[Terms, SHARED_TYPE]
    players: list[LobbyPlayer]
    winner: int | None
    score: tuple[int, int] | None


class LobbyView(BaseModel):
    """What is going on. The counts are whole, and each list is a selection if there are many."""

    online_count: int
    playing_count: int = Field(description="Running matches with a player at the table")
    seek_count: int
    online: list[LobbyPlayer]
    seeks: list[SeekView]
    watch: list[LobbyMatch]
    results: list[LobbyMatch]
