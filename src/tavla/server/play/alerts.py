"""Planning the notifications about a match. They are rows, so a move never waits for one."""

from __future__ import annotations

from typing import Literal

from tavla.protocol.messages import DAY
from tavla.rules import Side
from tavla.server.core.schema.daily import alerts
from tavla.server.core.transaction import Transaction

Kind = Literal["turn", "challenge", "time"]

_SETTLING_MS = 3000  # in which a player who is on his way to the table arrives there
_WARNING_SHARE = 4  # the warning comes when a quarter of the time is left
_EARLIEST_WARNING_MS = DAY


def plan_turn(transaction: Transaction, code: str, side: int, deadline: int) -> None:
    """Plan to tell a side that a daily match waits for it, and later that its time is short."""
    warning_ms = min((deadline - transaction.now) // _WARNING_SHARE, _EARLIEST_WARNING_MS)
    _plan(transaction, code, side, "turn", transaction.now + _SETTLING_MS)
    _plan(transaction, code, side, "time", deadline - warning_ms)


def plan_challenge(transaction: Transaction, code: str) -> None:
    """Plan to tell the player for whom a new table is kept, if it turns out to be kept for one."""
    _plan(transaction, code, Side.BLACK, "challenge", transaction.now + _SETTLING_MS)


def cancel(transaction: Transaction, code: str, side: int) -> None:
    """Drop all that was planned for one side of a match."""
    transaction.db.execute(alerts.delete().filter_by(match=code, side=int(side)))


def _plan(transaction: Transaction, code: str, side: int, kind: Kind, due: int) -> None:
    row = {"match": code, "side": int(side), "kind": kind, "due": due, "was_postponed": False}
    transaction.db.execute(alerts.insert(), row)
