"""Keeping, for each seat of a daily match, its score and what the match waits for it to do."""

from __future__ import annotations

from typing import Literal

from tavla.protocol.log import Log
from tavla.rules import Phase, Side
from tavla.server.core.schema.daily import daily_seats
from tavla.server.core.transaction import Transaction

from . import alerts, match_log

Task = Literal["seal", "move", "double", "resignation"]
"""To add his seed to the dice, to move, or to answer one of two offers."""

_ANSWERS: dict[Phase, Task] = {Phase.DOUBLED: "double", Phase.RESIGNING: "resignation"}


def update(transaction: Transaction, code: str, log: Log) -> None:
    """Bring a daily match's seats and its planned notifications up to date with its log."""
    if len(log.players) < len(Side):
        return
    db = transaction.db
    row = match_log.row_of(db, code)
    earlier = {seat.side: seat for seat in db.execute(daily_seats.select().filter_by(match=code))}
    for side, account in zip(Side, (row.first, row.second), strict=True):
        task = _task_of(log, side)
        deadline = log.daily_deadline if task else None
        values = {
            "task": task,
            "score": log.match.score[side],
            "deadline": deadline,
            "ended": transaction.wall if log.ended else None,
        }
        key = {"match": code, "side": int(side)}
        if side in earlier:
            db.execute(daily_seats.update().filter_by(**key), values)
        else:
            db.execute(daily_seats.insert(), {**key, "account": account, **values})
        is_same_wait = side in earlier and earlier[side].deadline == deadline
        if not is_same_wait:
            _plan_alerts(transaction, code, side, deadline)


def move_deadline(transaction: Transaction, code: str, deadline: int) -> None:
    """Give the seats that a match waits for a new deadline, and tell their players again."""
    awaited = daily_seats.update().filter_by(match=code).where(daily_seats.c.task.is_not(None))
    sides = transaction.db.scalars(awaited.values(deadline=deadline).returning(daily_seats.c.side))
    for side in sides.all():
        _plan_alerts(transaction, code, side, deadline)


def _task_of(log: Log, side: Side) -> Task | None:
    if side not in log.awaited:
        return None
    return "seal" if log.status == "sealing" else _ANSWERS.get(log.match.phase, "move")


def _plan_alerts(transaction: Transaction, code: str, side: int, deadline: int | None) -> None:
    alerts.cancel(transaction, code, side)
    if deadline is not None:
        alerts.plan_turn(transaction, code, side, deadline)
