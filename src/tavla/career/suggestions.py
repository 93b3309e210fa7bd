"""The venue to suggest after a run of wins or of losses."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import Literal, TypedDict

from .career import Career
from .catalogue import RUN_TO_MOVE, STAKES_TO_MOVE_UP, VENUES
from .state import GAUNTLET
from .venues import IN_ORDER

_VENUE_BY_STAKE = {venue.stake: key for key, venue in VENUES.items()}


class Suggestion(TypedDict):
    """A move to `venue`, after the player has won or lost his last `run` matches at `after`."""

    kind: Literal["up", "down", "challenge"]
    after: str
    venue: str
    run: int


def suggestion(career: Career) -> Suggestion | None:
    """Return the move that the latest matches call for. There is none while one is running."""
    if any(seat != GAUNTLET for seat in career.state["seats"].values()):
        return None
    latest = list(islice(_results(career), RUN_TO_MOVE))
    if len(latest) < RUN_TO_MOVE or len(set(latest)) > 1:
        return None
    after, won = latest[0]
    place = IN_ORDER.index(after) + (1 if won else -1)
    if not 0 <= place < len(IN_ORDER):
        return None
    venue = IN_ORDER[place]
    coins = career.wallet.balance.coins
    kind: Literal["up", "down", "challenge"]
    if venue not in career.open_venues:
        kind = "challenge"
    elif won and coins >= STAKES_TO_MOVE_UP * VENUES[venue].stake:
        kind = "up"
    elif not won and coins >= VENUES[venue].stake:
        kind = "down"
    else:
        return None
    return {"kind": kind, "after": after, "venue": venue, "run": RUN_TO_MOVE}


def _results(career: Career) -> Iterator[tuple[str, bool]]:
    """Yield each staked match's venue and whether it was won, the latest first.

    The ledger has them all: a stake's amount tells its venue, and only a win pays coins.
    """
    ledger = career.wallet.ledger
    for cause, (prize, _, _) in reversed(ledger.items()):
        if cause.startswith("match/"):
            paid, _, _ = ledger.get(cause.replace("match/", "stake/", 1), (0, 0, 0))
            if -paid in _VENUE_BY_STAKE:
                yield _VENUE_BY_STAKE[-paid], prize > 0
