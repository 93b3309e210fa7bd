"""A match and its terms, as routes take and give them."""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from tavla.protocol.endings import Ending, final_score, walkover_winner
from tavla.protocol.lengths import LONGEST_COUNTED_MATCH, require_lengths
from tavla.protocol.log import settings_of
from tavla.protocol.messages import CLOCKS, DAYS, DELETED, PATIENCE, Reason, Terms
from tavla.rules import SettingsError
from tavla.server.core.identity import Login
from tavla.server.core.shapes import SHARED_TYPE, RequestBody

from .match_log import Row
from .matches import bots_of, full_rated_length, guests_of, side_of
from .pools import terms_for
from .ratings import Limit
from .rematches import can_rematch

Length = Annotated[int, Field(ge=1, le=LONGEST_COUNTED_MATCH)]
"""The length of any game's match. `require_lengths` holds each game to its own limit."""

Closing = Literal["withdrawn", "declined", "lapsed"]
"""Why a table closed with one player at it: its host, the one it was kept for, or neither."""


class TermsRequest(RequestBody):
    """The terms that a player asks for when he opens a table."""

    variant: str = "classic"
    length: Length = 1
    options: dict[str, bool | str] = Field(default={})
    clock: Literal[tuple(CLOCKS)] | None = None  # type: ignore[valid-type]
    days: Literal[DAYS] | None = None  # type: ignore[valid-type]
    rated: bool = False

    def terms(self, patience: int = PATIENCE) -> Terms:
        """Return the terms to store, or raise SettingsError if there is no such match."""
        clock = CLOCKS[self.clock] if self.clock else None
        terms = Terms(
            variant=self.variant,
            length=self.length,
            options=self.options,
            clock=clock,
            rated=self.rated,
            patience=patience,
        )
        if self.days:
            if clock:
                raise SettingsError("a daily match has no clock")
            terms["days"] = self.days
        require_lengths(settings_of(terms), [self.length])
        return terms


class Outcome(BaseModel):
    """How a match ended. `ratings` are each side's, before and after."""

    reason: Reason
    winner: int | None
    score: tuple[int, int]
    absent: list[int]
    ratings: list[tuple[float, float]] | None


class EndingView(BaseModel):
    """A result as players are told it. A walkover has a `winner`, but no `score`.

    A rated match counts as `rated_length` points, and would as `full_rated_length` if played out.
    """

    how: Ending
    winner: int | None
    score: tuple[int, int] | None
    rated_length: int | None
    full_rated_length: int | None
    rating_limit: Limit | None
    is_voided: bool  # by the operator, who has given the ratings back
    is_withdrawal: bool  # the loser was withdrawn, so a walkover does not mean that he was late


class MatchView(BaseModel):
    """A match. `side` is the caller's seat, and `rematch` a table that waits for its players."""

    code: str
    terms: Annotated[Terms, SHARED_TYPE]
    players: list[str]
    status: Literal["open", "sealing", "playing", "over"]
    seq: int
    created: int
    tournament: str | None
    result: Outcome | None
    rematch: str | None
    side: int | None
    guests: list[bool]  # for each of the players, whether the name is one that he has not claimed
    bots: list[bool]  # for each of the two sides, whether a program sits there or is challenged to
    commitment: str | None
    can_rematch: bool
    is_offered_rematch: bool  # its second seat is empty, and kept for the host's last opponent
    ending: EndingView | None
    challenged: str | None  # the name of the player whom it was opened for, as a challenge
    closed_as: Closing | None
    has_missed_end: bool  # it ended while none of the caller's devices sat at it


class HistoryPage(BaseModel):
    """Finished matches, the latest first. Pass `next` as `before` to get the older ones."""

    matches: list[MatchView]
    next: str | None


def match_view(row: Row, login: Login | None) -> MatchView:
    """Return a match's row as one caller sees it."""
    return match_view_for(row, login.person.id if login else None)


def match_view_for(row: Row, account: str | None) -> MatchView:
    """Return a match's row as one account sees it."""
    marks = zip(guests_of(row), row.players, strict=True)
    is_kept = row.status == "open" and row.second is not None
    worked_out = {
        "terms": terms_for(row, side_of(row, account)),
        "side": side_of(row, account),
        "guests": [is_guest and name != DELETED for is_guest, name in marks],
        "bots": bots_of(row),
        "can_rematch": can_rematch(row, account),
        "is_offered_rematch": is_kept and not row.challenged,
        "closed_as": _closing_of(row),
        "has_missed_end": side_of(row, account) in (row.result or {}).get("missed_by", []),
        "ending": _ending_of(row) if row.result else None,
    }
    return MatchView.model_validate({**row._mapping, **worked_out})


def _closing_of(row: Row) -> Closing | None:
    if not row.result or len(row.players) > 1:
        return None
    if row.result.get("is_declined"):
        return "declined"
    return "withdrawn" if row.result["absent"] == [0] else "lapsed"


def _ending_of(row: Row) -> EndingView:
    stored = row.result
    winner = stored["winner"]
    ending = stored["reason"]
    score = None
    if winner is not None:
        score = final_score(stored["score"], winner, row.terms["length"])
        if stored.get("is_withdrawal"):
            ending = "withdrawn"
    else:
        winner = walkover_winner(stored["reason"], stored["absent"], row.tournament)
        if winner is not None:
            ending = "walkover"
    rated_length = stored.get("rated_length")
    return EndingView(
        how=ending,
        winner=winner,
        score=score,
        rated_length=rated_length,
        full_rated_length=rated_length and full_rated_length(row.terms),
        rating_limit=stored.get("rating_limit"),
        is_voided=stored.get("is_voided", False),
        is_withdrawal=stored.get("is_withdrawal", False),
    )
