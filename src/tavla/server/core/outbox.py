"""Notes that are stored with their write, so that they arrive even if Redis never carries them.

A node removes a row once it has published its notes. Every node reads the rows that stay: those
of a node that died, of a time without Redis, and of a command that ran outside any server.
"""

from __future__ import annotations

import secrets

import sqlalchemy as sa
from cachetools import TTLCache

from .database import Database, is_among
from .lanes import Urgency
from .notes import Note, notes_of
from .schema.outbox import outbox
from .timekeeping import wall_time
from .transaction import Transaction

KEPT_MS = 60_000

_ID_BYTES = 8
_MOST_ANNOUNCED = 10_000


def leave(transaction: Transaction, *, grace_ms: int = 0) -> str | None:
    """Store what a transaction has to announce. Return the row's id, or None if there is nothing.

    Call it last. No node reads the row for `grace_ms`, in which time the writer means to remove it.
    """
    notes = notes_of(transaction)
    if not notes:
        return None
    row_id = secrets.token_hex(_ID_BYTES)
    row = {"id": row_id, "due": wall_time() + grace_ms, "notes": notes}
    transaction.db.execute(outbox.insert(), row)
    return row_id


def remove(db: sa.Connection, published: list[str]) -> None:
    """Remove the rows whose notes have been published, and those that all have had time to read."""
    is_old = outbox.c.due < wall_time() - KEPT_MS
    db.execute(outbox.delete().where(is_among(db, outbox.c.id, published) | is_old))


class OutboxReader:
    """Gives one node the notes that it has not announced itself, each of them once.

    Those include the notes of its own write whose commit went through but was never answered.
    """

    def __init__(self, database: Database) -> None:
        self.has_old_rows = False
        self._database = database
        self._seen: set[str] = set()
        self._announced: TTLCache[str, bool] = TTLCache(_MOST_ANNOUNCED, KEPT_MS / 1000)

    def skip(self, row_id: str) -> None:
        """Note that this node has announced a row."""
        self._announced[row_id] = True

    async def unread(self) -> list[Note]:
        """Return the notes that have fallen due since the last call."""
        wall = wall_time()
        listing = sa.select(outbox.c.id, outbox.c.due).where(outbox.c.due <= wall)
        rows = await self._database.read(lambda db: db.execute(listing).all(), Urgency.TABLE)
        due = {row.id for row in rows}
        unseen = [row_id for row_id in due - self._seen if row_id not in self._announced]

        def notes_in_unseen(db: sa.Connection) -> list[Note]:
            query = sa.select(outbox.c.notes).where(is_among(db, outbox.c.id, unseen))
            return [note for stored in db.scalars(query) for note in stored]

        notes = await self._database.read(notes_in_unseen, Urgency.TABLE) if unseen else []
        self._seen = due
        self.has_old_rows = any(row.due < wall - KEPT_MS for row in rows)
        return notes
