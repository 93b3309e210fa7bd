"""Notes that are stored with their write, so that they arrive even if Redis never carries them.

A node removes a row once it has published its notes. Every node reads the rows that stay: those
of a node that died, of a time without Redis, and of a command that ran outside any server.
"""

from __future__ import annotations

import secrets

import sqlalchemy as sa

from .database import is_among
from .notes import Note, notes_of
from .schema.outbox import outbox
from .timekeeping import wall_time
from .transaction import Transaction

KEPT_MS = 60_000

_ID_BYTES = 8


def leave(transaction: Transaction, node: str | None = None, *, grace_ms: int = 0) -> str | None:
    """Store what a transaction has to announce. Return the row's id, or None if there is nothing.

    Call it last. No node reads the row for `grace_ms`, in which time `node` means to remove it.
    """
    notes = notes_of(transaction)
    if not notes:
        return None
    row_id = secrets.token_hex(_ID_BYTES)
    row = {"id": row_id, "node": node, "due": wall_time() + grace_ms, "notes": notes}
    transaction.db.execute(outbox.insert(), row)
    return row_id


def remove(db: sa.Connection, published: list[str]) -> None:
    """Remove the rows whose notes have been published, and those that all have had time to read."""
    is_old = outbox.c.due < wall_time() - KEPT_MS
    db.execute(outbox.delete().where(is_among(db, outbox.c.id, published) | is_old))


class OutboxReader:
    """Gives one node the notes that others have left, each of them once."""

    def __init__(self, node: str) -> None:
        self.has_old_rows = False
        self._node = node
        self._seen: set[str] = set()

    def unread(self, db: sa.Connection) -> list[Note]:
        """Return the notes that have fallen due since the last call."""
        wall = wall_time()
        listing = sa.select(outbox.c.id, outbox.c.node, outbox.c.due).where(outbox.c.due <= wall)
        rows = db.execute(listing).all()
        from_others = {row.id for row in rows if row.node != self._node}
        notes: list[Note] = []
        if unseen := from_others - self._seen:
            for stored in db.scalars(
                sa.select(outbox.c.notes).where(is_among(db, outbox.c.id, unseen))
            ):
                notes += stored
        self._seen = from_others
        self.has_old_rows = any(row.due < wall - KEPT_MS for row in rows)
        return notes
