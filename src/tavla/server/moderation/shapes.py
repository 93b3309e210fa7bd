"""What the players' routes for reports, blocks and notices take and give."""

from __future__ import annotations

from typing import Annotated, Literal

from fastapi import Path
from pydantic import AfterValidator, BaseModel, Field

from tavla.server.core.shapes import RequestBody

LONGEST_NOTE = 500  # characters
ACCOUNT_PATTERN = "^[0-9a-f]{1,64}$"
CODE_PATTERN = "^[0-9A-Z]{1,16}$"

AccountId = Annotated[str, Path(pattern=ACCOUNT_PATTERN)]
Offence = Literal["name", "cheating", "stalling", "abuse", "other"]
NoticeKind = Literal["renamed", "voided", "tournament_removed", "report_upheld", "password_reset"]


def _printable(text: str) -> str:
    """A note ends up in a terminal, where a control character would be obeyed."""
    return " ".join("".join(filter(_is_harmless, text)).split())


def _is_harmless(letter: str) -> bool:
    return letter.isprintable() or letter.isspace() or letter == "\N{ZERO WIDTH NON-JOINER}"


Note = Annotated[str, Field(max_length=LONGEST_NOTE), AfterValidator(_printable)]


class Scene(RequestBody):
    """Where somebody was met: on his own page, at a match, or in a tournament."""

    player: Annotated[str, Field(pattern=ACCOUNT_PATTERN)] | None = None
    match: Annotated[str, Field(pattern=CODE_PATTERN)] | None = None
    tournament: Annotated[str, Field(pattern=CODE_PATTERN)] | None = None


class ReportRequest(Scene):
    """A report about a `player`. With a `tournament` and no player, it is about the tournament."""

    reason: Offence
    note: Note = ""

    @property
    def is_about_tournament(self) -> bool:
        """Whether it is about a tournament itself, and not about a player in it."""
        return self.tournament is not None and self.player is None


class Reportable(BaseModel):
    """Somebody whom the caller can report or block, under the name that he was shown by."""

    id: str
    name: str
    is_blocked: bool


class BlockedPlayer(BaseModel):
    """An account that the caller has blocked."""

    id: str
    name: str
    is_guest: bool
    is_bot: bool
    created: int


class Ban(BaseModel):
    """Why an account is banned, with the operator's own words. With no `until` it is for good."""

    reason: Offence
    note: str
    created: int
    until: int | None


class BansStamp(BaseModel):
    """A text that changes whenever a ban is made, changed, lifted or runs out."""

    stamp: str


class LoginState(BaseModel):
    """Whether a token is still signed in, and the ban of its account if it has one."""

    is_signed_in: bool
    ban: Ban | None


class Notice(BaseModel):
    """Something that the operator has done. `subject` is a name, a title or a match's code."""

    code: str
    kind: NoticeKind
    subject: str
    players: list[str]  # of a voided match, under their present names


class Notices(BaseModel):
    """The notices that an account has not read, the oldest first, and whether it is an operator.

    Only an operator is told how many reports are open, and when the latest of them was filed.
    """

    notices: list[Notice]
    is_operator: bool
    open_reports: int
    latest_report: int | None
