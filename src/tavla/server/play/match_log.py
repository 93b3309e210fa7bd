"""Reading and appending to the logs of matches."""

from __future__ import annotations

import json
from collections.abc import Sequence
from operator import itemgetter
from typing import Any

import sqlalchemy as sa

from tavla.dice import Seal
from tavla.dice.seal import SEED_BYTES
from tavla.protocol.entries import Entry
from tavla.protocol.messages import Terms
from tavla.server.core.refusals import RefusalError
from tavla.server.core.schema import entries, matches, seals

from .referee import Draft, deadline_of, patience_of

Row = sa.Row[Any]

# Building a statement takes several times as long as running it, so the common ones are built once.
_CODE = sa.bindparam("code", type_=sa.String)
_ROW = matches.select().where(matches.c.code == _CODE)
_SEAL = sa.select(seals.c.secret).where(seals.c.match == _CODE)
_ENTRIES = (
    sa.select(entries.c.body)
    .where(entries.c.match == _CODE, entries.c.seq > sa.bindparam("since"))
    .order_by(entries.c.seq)
)
_INSERT_ENTRY = entries.insert()
_UPDATE_MATCH = matches.update().where(matches.c.code == sa.bindparam("match"))


def row_of(db: sa.Connection, code: str) -> Row:
    """Return a match's row, or raise RefusalError if there is no such match."""
    row = db.execute(_ROW, {"code": code}).first()
    if row is None:
        raise RefusalError("not_found", "there is no match with that code")
    return row


def terms_of(db: sa.Connection, code: str) -> Terms | None:
    """Return a match's terms, or None if there is no such match."""
    terms: Terms | None = db.scalar(sa.select(matches.c.terms).where(matches.c.code == code))
    return terms


def entries_of(db: sa.Connection, code: str, since: int = 0) -> list[Entry]:
    """Return the entries of a match that come after the number `since`, in order."""
    return [json.loads(body) for body in db.scalars(_ENTRIES, {"code": code, "since": since})]


def seal_of(db: sa.Connection, code: str) -> Seal | None:
    """Return the secret behind a running match's dice, or None if it is no longer stored."""
    secret = db.scalar(_SEAL, {"code": code})
    return Seal(secret[:SEED_BYTES], secret[SEED_BYTES:]) if secret else None


def append(db: sa.Connection, drafts: Sequence[tuple[str, Draft]], now: int) -> None:
    """Store drafts, each with its match's code, and bring the matches' rows up to date.

    If another writer has stored an entry of the same number, this raises IntegrityError.
    """
    entry_rows, match_rows = rows_of(drafts, now)
    db.execute(_INSERT_ENTRY, entry_rows)
    db.execute(_UPDATE_MATCH, match_rows)


def update_row(db: sa.Connection, code: str, **values: object) -> None:
    """Set some columns of a match's row."""
    db.execute(_UPDATE_MATCH, {"match": code, **values})


def rows_of(
    drafts: Sequence[tuple[str, Draft]], now: int
) -> tuple[list[dict[str, Any]], list[dict[str, Any]]]:
    """Return the new entries' rows, and the new values in the rows of their matches."""
    by_code = itemgetter(0)
    drafts = sorted(drafts, key=by_code)  # rows that are locked in one order cannot deadlock
    entry_rows = [
        {"match": code, "seq": entry["seq"], "body": json.dumps(entry)}
        for code, draft in drafts
        for entry in draft.entries
    ]
    match_rows = [
        {
            "match": code,
            "seq": draft.log.seq,
            "status": draft.log.status,
            "deadline": deadline_of(draft.log),
            "patience": patience_of(draft.log),
            "has_play": draft.log.has_play,
            "changed": now,
        }
        for code, draft in drafts
    ]
    return entry_rows, match_rows
