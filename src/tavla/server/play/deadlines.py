"""Finding and ending the matches that a deadline or an absence has overtaken."""

from __future__ import annotations

from functools import cache

import sqlalchemy as sa

from tavla.protocol.messages import DAY
from tavla.server.core.schema import matches
from tavla.server.core.transaction import Transaction

from . import match_log, restoring
from .matches import draft_of, save

_MOST_OVERDUE_AT_ONCE = 50


def overdue(db: sa.Connection, now: int) -> list[str]:
    """Return the codes of some running matches that a deadline or an absence should end."""
    codes = (code for query in overdue_queries() for code in db.scalars(query, {"now": now}))
    return list(dict.fromkeys(codes))


@cache
def overdue_queries() -> list[sa.Select[str]]:
    """Return a query for each way of being overdue. Each reads one short range of an index."""
    now = sa.bindparam("now", type_=sa.BigInteger)
    columns = matches.c
    patience = columns.patience  # it is a day once a play has been made, and shorter before
    one_is_gone = (columns.first_away + patience <= now) | (columns.second_away + patience <= now)
    both_are_gone = (columns.first_away <= now - DAY) & (columns.second_away <= now - DAY)
    # `matches.RUNNING` would tempt the database to read every match by the index of statuses.
    running = sa.select(columns.code).where(columns.status != "over").limit(_MOST_OVERDUE_AT_ONCE)
    return [
        running.where(columns.deadline <= now).order_by(columns.deadline),
        running.where(patience == DAY, both_are_gone).order_by(columns.first_away),
        running.where(patience < DAY, one_is_gone).order_by(patience),
    ]


def expire(transaction: Transaction, code: str) -> None:
    """End a match if it is still overdue."""
    row = match_log.row_of(transaction.db, code)
    if row.status != "over":
        draft = draft_of(transaction, code)
        is_late = row.deadline is not None and row.deadline <= transaction.now
        if is_late and restoring.was_left_since(transaction.db, row):
            draft.void()
        else:
            draft.let_time_pass((row.first_away, row.second_away))
        save(transaction, code, draft)
