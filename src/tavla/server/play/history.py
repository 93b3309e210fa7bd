"""Finding the finished matches that have a winner."""

from __future__ import annotations

import sqlalchemy as sa

from tavla.server.core.schema import matches

from .match_log import Row, row_of


def page_of(
    db: sa.Connection, account: str, before: str | None, size: int, *only: sa.ColumnElement[bool]
) -> list[Row]:
    """Return an account's matches, the latest first, from the one after the code `before`.

    Each seat is read in the order of its index, so the cost does not grow with the account's age.
    """
    query = matches.select().filter_by(has_winner=True).where(*only)
    if before is not None:
        last = row_of(db, before)
        query = query.where(sa.tuple_(matches.c.created, matches.c.code) < (last.created, before))
    query = query.order_by(matches.c.created.desc(), matches.c.code.desc()).limit(size)
    rows = [
        *db.execute(query.filter_by(first=account)),
        *db.execute(query.filter_by(second=account)),
    ]
    return sorted(rows, key=lambda row: (row.created, row.code), reverse=True)[:size]


def with_commitment(db: sa.Connection, commitment: str) -> Row | None:
    """Return the finished match whose dice had this commitment, if it was played here."""
    return db.execute(matches.select().filter_by(commitment=commitment, has_winner=True)).first()
