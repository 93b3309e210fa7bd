"""How a write on PostgreSQL is kept apart from those of other threads and nodes."""

from __future__ import annotations

from enum import Enum

from sqlalchemy.exc import DBAPIError

# A node that hangs must not keep its locks. This is set for each transaction, because a pooler
# refuses start-up options and shares its sessions. An operator's own value stands.
_LIMIT_IDLING = (
    "SELECT set_config('idle_in_transaction_session_timeout', '30s', true)"
    " WHERE current_setting('idle_in_transaction_session_timeout') = '0'"
)
# Scanning a small table would count as reading all of it, and so conflict with any write to it.
# A scan that cannot be avoided then looks so costly that PostgreSQL would compile it first.
_PREFER_INDEXES = "SET LOCAL enable_seqscan = off; SET LOCAL jit = off"

_SERIALIZATION_FAILURE = "40001"
_DEADLOCK = "40P01"
_DUPLICATE_KEY = "23505"


class Isolation(Enum):
    """The ways to begin a write. Each value is the SQL that does it, in one round trip.

    A write that runs alone shuts the serializable ones out with a lock on a table that nothing
    else writes. An advisory lock would not do: the query that waits for one has already taken its
    snapshot, and would miss what the holder then commits.
    """

    ONE_STATEMENT = ""
    """With no transaction at all. On PostgreSQL the write must be a single statement."""

    OWN_LOCKS = _LIMIT_IDLING
    """Beside any other write. It relies on a key, or locks each row before it reads it."""

    SERIALIZABLE = (
        "SET TRANSACTION ISOLATION LEVEL SERIALIZABLE;"
        f" LOCK TABLE alembic_version IN ROW SHARE MODE; {_PREFER_INDEXES}; {_LIMIT_IDLING}"
    )
    """Beside any other write, and as if alone. It fails if that cannot be."""

    ALONE = (
        f"{_LIMIT_IDLING}; SELECT pg_advisory_xact_lock(8400);"
        " DO $$ BEGIN IF to_regclass('alembic_version') IS NOT NULL"
        " THEN LOCK TABLE alembic_version IN EXCLUSIVE MODE; END IF; END $$"
    )
    """Beside only the writes that take their own locks. It works on an empty database too."""


def is_conflict(error: DBAPIError) -> bool:
    """Return whether a write failed only because of another, so that it may succeed if repeated."""
    return _state_of(error) in (_SERIALIZATION_FAILURE, _DEADLOCK)


def is_duplicate(error: DBAPIError) -> bool:
    """Return whether a write failed on a key that was taken, as an entry's is by a move."""
    return _state_of(error) == _DUPLICATE_KEY


def _state_of(error: DBAPIError) -> str | None:
    return getattr(error.orig, "sqlstate", None)
