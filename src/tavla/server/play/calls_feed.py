"""The feed from which the app calls a player to a table, wherever he is in it."""

from __future__ import annotations

from operator import attrgetter
from typing import Literal

import sqlalchemy as sa
from pydantic import BaseModel

from tavla.protocol.arrival import seeds_due
from tavla.protocol.log import Log, fold
from tavla.protocol.messages import CLAIM_AFTER
from tavla.rules import Side
from tavla.server.core.feeds import Feed, Reading

from . import match_log, matches
from .match_log import Row
from .shapes import MatchView, match_view_for

Why = Literal["offered", "friend_came", "paired", "opponent_awaited", "running"]
Threat = Literal["clock", "claim", "abort"]
"""His clock runs out, his opponent may claim the win, or the match ends before its first play."""

_MOST_CALLS = 20


class Call(BaseModel):
    """A table at which the player is wanted, and at which none of his devices sits.

    `until` is the time, on the live connection's clock, after which his absence can cost him the
    match, and `threat` says how. Both are null if nothing is counting down.
    """

    why: Why
    until: int | None
    threat: Threat | None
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
    def call(why: Why, until: int | None = None, threat: Threat | None = None) -> Call:
        return Call(why=why, until=until, threat=threat, table=match_view_for(row, account))

    side = matches.side_of(row, account)
    if side is None:
        return call("offered")
    away = (row.first_away, row.second_away)
    if row.status == "open" or away[side] is None or row.terms.get("days"):
        return None

    log = fold(match_log.entries_of(db, row.code))
    if log.status != "sealing":
        return call("running", *_first_threat(log, side, away[side]))
    is_opponent_there = away[side.opponent] is None
    has_done_his_part = log.hashes[side] and (log.seeds[side] or not all(log.hashes))
    if has_done_his_part and not is_opponent_there:
        return call("opponent_awaited")
    why: Why = "friend_came" if log.is_by_invitation else "paired"
    if log.seeds[side]:
        return call(why)
    return call(why, seeds_due(log, has_anybody_come=True), "abort")


def _first_threat(log: Log, side: Side, away_since: int) -> tuple[int, Threat]:
    """Return the earliest time at which an absent player can lose a running match, and how."""
    threats: list[tuple[int, Threat]]
    if log.has_play:
        threats = [(away_since + CLAIM_AFTER, "claim")]
    else:
        threats = [(max(away_since, log.since) + 1000 * log.terms["patience"], "abort")]
    clock = log.clock
    if clock and clock.side == side and clock.deadline is not None:
        threats.append((clock.deadline, "clock"))
    return min(threats)


CALLS = Feed("account/calls", Calls, own_calls)
