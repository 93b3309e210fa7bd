"""The feed from which the app calls a player to a table, wherever he is in it."""

from __future__ import annotations

from operator import attrgetter
from typing import Literal

import sqlalchemy as sa
from pydantic import BaseModel

from tavla.protocol.arrival import seeds_due
from tavla.protocol.log import fold
from tavla.protocol.messages import CLAIM_AFTER
from tavla.server.core.feeds import Feed, Reading

from . import match_log, matches
from .match_log import Row
from .shapes import MatchView, match_view_for

Why = Literal["offered", "friend_came", "paired", "opponent_awaited", "running"]

_MOST_CALLS = 20


class Call(BaseModel):
    """A table at which the player is wanted, and at which none of his devices sits.

    `until` is the time, on the live connection's clock, after which his absence can cost him the
    match. It is null if nothing is counting down.
    """

    why: Why
    until: int | None
    table: MatchView


class Calls(BaseModel):
    """A player's calls, the latest first."""

    calls: list[Call]


def own_calls(reading: Reading) -> Calls:
    """List up to 20 tables at which the caller is wanted. A daily match calls only as an offer."""
    rows = matches.running_for(reading.db, reading.key)
    rows.sort(key=attrgetter("created"), reverse=True)
    calls = [call for row in rows if (call := _call_to(reading.db, row, reading.key))]
    calls.sort(key=lambda call: call.why == "offered")  # offers must not crowd out a match
    return Calls(calls=calls[:_MOST_CALLS])


def _call_to(db: sa.Connection, row: Row, account: str) -> Call | None:
    def call(why: Why, until: int | None = None) -> Call:
        return Call(why=why, until=until, table=match_view_for(row, account))

    side = matches.side_of(row, account)
    if side is None:
        return call("offered")
    away = (row.first_away, row.second_away)
    if row.status == "open" or away[side] is None or row.terms.get("days"):
        return None
    if row.has_play:
        return call("running", away[side] + CLAIM_AFTER)

    log = fold(match_log.entries_of(db, row.code))
    if log.status != "sealing":
        return call("running", max(away[side], log.since) + 1000 * log.terms["patience"])
    is_opponent_there = away[side.opponent] is None
    has_done_his_part = log.hashes[side] and (log.seeds[side] or not all(log.hashes))
    if has_done_his_part and not is_opponent_there:
        return call("opponent_awaited")
    # A hash follows a player's coming at once, and does not make this feed be read again.
    until = None if has_done_his_part else seeds_due(log, has_anybody_come=True)
    return call("friend_came" if log.is_by_invitation else "paired", until)


CALLS = Feed("account/calls", Calls, own_calls)
