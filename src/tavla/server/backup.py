"""Copying the database to a SQLite file and back, whichever kind the server runs on."""

from __future__ import annotations

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import sqlalchemy as sa
from cryptography.fernet import Fernet

from tavla.rules import TavlaError

from .core import schema
from .core.config import Config
from .core.database import Database, file_url, url_of
from .core.timekeeping import wall_time
from .core.transaction import Transaction
from .daily import locked_seals, push_keys
from .play import matches, restoring

_SECRET = ("seals", "push_keys")
_TRUE_ONLY_WHILE_IT_RUNS = ("seekers", "nodes", "visits", "attendance", "outbox")
_ROWS_AT_ONCE = 200
_OWNER_ONLY = 0o600


class RunningMatches(NamedTuple):
    """How many of a backup's running matches go on after a restore, and how many are void."""

    kept: int
    void: int


def back_up(config: Config, target: Path, *, key_file: Path | None = None) -> RunningMatches:
    """Copy one consistent moment of the database to a new SQLite file, or raise TavlaError.

    The server may be running. The seals of running matches and the VAPID keys are encrypted under
    the key in `key_file`, or without one are left out.
    """
    key = locked_seals.read_key(key_file) if key_file else None
    if target.exists():
        raise TavlaError(f"{target} already exists")
    url = url_of(config)
    if not config.database_url and not Path(url.database or "").exists():
        raise TavlaError(f"there is no database in {config.data}")
    unfinished = target.with_name(f"{target.name}.part")
    os.close(os.open(unfinished, os.O_CREAT | os.O_WRONLY | os.O_TRUNC, _OWNER_ONLY))
    try:
        with closing(Database(url)) as source, closing(Database(file_url(unfinished))) as copy:
            copy.migrate(source.revision())  # an earlier release's server may be running on it
            with copy.transaction() as writing:
                _copy(source, writing, _tables_in(writing), key)
                count = _count_running(writing)
        unfinished.replace(target)
    finally:
        unfinished.unlink(missing_ok=True)
    return RunningMatches(kept=count, void=0) if key else RunningMatches(kept=0, void=count)


def restore(
    config: Config, backup: Path, *, key_file: Path | None = None, void_running: bool = False
) -> RunningMatches:
    """Fill an empty database from a backup, or raise TavlaError.

    Running matches go on if the backup has kept their seals, and it then needs its `key_file`.
    Otherwise, or with `void_running`, they become void.
    """
    key = locked_seals.read_key(key_file) if key_file and not void_running else None
    if not backup.is_file():
        raise TavlaError(f"there is no backup at {backup}")
    with TemporaryDirectory() as folder:
        spare = file_url(_spare_copy(backup, Path(folder, "backup.db")))
        with closing(Database(spare)) as source, closing(Database(url_of(config))) as target:
            source.revision()  # or migrating would turn any SQLite file into an empty backup
            source.migrate()
            with source.engine.connect() as reading:
                secrets = {} if void_running else locked_seals.unlock(reading, key)
                vapid = None if void_running else locked_seals.unlock_push_keys(reading, key)
                vapid = vapid or push_keys.stored(reading)  # a server's own file has them plain
            target.migrate()
            with target.transaction() as writing:
                if writing.scalar(sa.select(schema.accounts.c.id).limit(1)):
                    raise TavlaError("the database is not empty, and nothing was changed")
                _copy(source, writing, schema.metadata.sorted_tables)
                _settle_notifications(writing, vapid)
                return _settle_running_matches(writing, secrets)


def _count_running(db: sa.Connection) -> int:
    query = sa.select(sa.func.count()).select_from(schema.matches).where(matches.RUNNING)
    return db.scalar(query) or 0


def _settle_notifications(db: sa.Connection, vapid: push_keys.KeyPair | None) -> None:
    """A subscription works only with the keys that it was made for. Devices then make new ones."""
    if vapid:
        push_keys.store(db, vapid)
    else:
        db.execute(schema.daily.push_subscriptions.delete())


def _settle_running_matches(db: sa.Connection, secrets: dict[str, bytes]) -> RunningMatches:
    # The clocks' time stands where the backup left it, since the first beat will find downtime.
    stopped_at = db.scalar(sa.select(schema.pulse.c.wall - schema.pulse.c.downtime)) or 0
    db.execute(schema.daily.restored_matches.delete())
    rows = db.execute(schema.matches.select().where(matches.RUNNING)).all()
    for row in rows:
        transaction = Transaction(db, now=max(stopped_at, row.changed), wall=wall_time())
        if row.code in secrets:
            db.execute(schema.seals.insert(), {"match": row.code, "secret": secrets[row.code]})
            restoring.carry_on(transaction, row)
        else:
            matches.call_off(transaction, row.code)
    kept = sum(row.code in secrets for row in rows)
    return RunningMatches(kept=kept, void=len(rows) - kept)


def _spare_copy(backup: Path, spare: Path) -> Path:
    """Copy a backup to `spare`, so that migrating leaves the backup itself unchanged.

    SQLite does the copying, because a server's own file has its latest rows in a second file.
    """
    try:
        with closing(sqlite3.connect(backup)) as source, closing(sqlite3.connect(spare)) as target:
            source.backup(target)
    except sqlite3.Error as error:
        raise TavlaError(f"that is no Tavla Royale database: {error}") from None
    return spare


def _tables_in(db: sa.Connection) -> list[sa.Table]:
    found = sa.MetaData()
    found.reflect(db, only=lambda name, _: name != "alembic_version")
    return found.sorted_tables


def _copy(
    source: Database, writing: sa.Connection, tables: list[sa.Table], key: Fernet | None = None
) -> None:
    with source.engine.connect() as reading:
        if source.is_shared:
            reading.execution_options(isolation_level="REPEATABLE READ")
        else:
            reading.exec_driver_sql("BEGIN")
        for table in tables:
            writing.execute(table.delete())
            if table.name not in (*_SECRET, *_TRUE_ONLY_WHILE_IT_RUNS):
                _copy_rows(reading, writing, table)
        if key:
            locked_seals.lock(reading, writing, key)


def _copy_rows(reading: sa.Connection, writing: sa.Connection, table: sa.Table) -> None:
    at_once = 1 if table.name == schema.profiles.name else _ROWS_AT_ONCE  # a profile may be 32 MB
    rows = reading.execute(table.select().execution_options(yield_per=at_once))
    for part in rows.mappings().partitions():
        writing.execute(table.insert(), [dict(row) for row in part])
