"""Carrying on with the running matches of a backup, which may lack their latest entries."""

from __future__ import annotations

import json

import sqlalchemy as sa

from tavla.protocol.entries import RestoredEntry
from tavla.protocol.messages import DAY
from tavla.server.core.schema import entries, matches
from tavla.server.core.schema.daily import restored_matches
from tavla.server.core.transaction import Transaction

from . import daily_seats
from .match_log import Row


def mark(db: sa.Connection, row: Row) -> None:
    """Note that a running match comes from a backup that may lack some of it."""
    take_mark(db, row.code)
    db.execute(restored_matches.insert().values(match=row.code, seq=row.seq))


def take_mark(db: sa.Connection, code: str) -> bool:
    """Remove a match's mark, and return whether it had one."""
    return db.execute(restored_matches.delete().filter_by(match=code)).rowcount > 0


def carry_on(transaction: Transaction, row: Row, *, is_whole: bool) -> None:
    """Prepare a restored match for its players' return. No log is folded, as there may be many.

    Unless the backup `is_whole`, the match is no longer rated. A player may have seen its next
    rolls, or its end and so its seed, and only his own device could tell.
    """
    values: dict[str, object] = {"first_away": transaction.now}
    if row.status != "open":
        values["second_away"] = transaction.now
    if not is_whole:
        values["terms"] = row.terms | {"rated": False}
        if "days" in row.terms:
            values.update(_note_in_log(transaction, row))
    transaction.db.execute(matches.update().filter_by(code=row.code), values)


def was_left_since(db: sa.Connection, row: Row) -> bool:
    """Return whether a live match was restored, and is deserted with nothing played since.

    Its players have then most likely finished it, after the backup was taken.
    """
    if "days" in row.terms or row.first_away is None or row.second_away is None:
        return False
    query = sa.select(restored_matches.c.seq).filter_by(match=row.code)
    return bool(db.scalar(query) == row.seq)


def _note_in_log(transaction: Transaction, row: Row) -> dict[str, int]:
    """Add the entry that lets devices give up what the backup lacks. The wait begins anew."""
    now = transaction.now
    entry = RestoredEntry(seq=row.seq + 1, type="restored", at=now, date=transaction.wall)
    stored = {"match": row.code, "seq": entry["seq"], "body": json.dumps(entry)}
    transaction.db.execute(entries.insert(), stored)
    if row.status == "open":
        return {"seq": entry["seq"]}
    deadline = now + row.terms["days"] * DAY
    daily_seats.move_deadline(transaction, row.code, deadline)
    return {"seq": entry["seq"], "deadline": deadline}
