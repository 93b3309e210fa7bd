"""Copying the database to a SQLite file and back, whichever kind the server runs on."""

from __future__ import annotations

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa

from tavla.rules import TavlaError

from .core import schema
from .core.config import Config
from .core.database import Database, file_url, url_of
from .core.transaction import Transaction
from .play import matches

# The dice secrets of running matches, and what is true only while the server runs.
_LEFT_OUT = ("seals", "seekers", "nodes", "visits", "attendance", "outbox")
_ROWS_AT_ONCE = 200
_OWNER_ONLY = 0o600


def back_up(config: Config, target: Path) -> None:
    """Copy one consistent moment of the database to a new SQLite file, or raise TavlaError.

    The server may be running. The seals of running matches are left out.
    """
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
                _copy(source, writing, _tables_in(writing))
        unfinished.replace(target)
    finally:
        unfinished.unlink(missing_ok=True)


def restore(config: Config, backup: Path) -> None:
    """Fill an empty database from a backup, or raise TavlaError.

    Matches that were running become void, since their seals are gone.
    """
    if not backup.is_file():
        raise TavlaError(f"there is no backup at {backup}")
    with TemporaryDirectory() as folder:
        spare = file_url(_spare_copy(backup, Path(folder, "backup.db")))
        with closing(Database(spare)) as source, closing(Database(url_of(config))) as target:
            source.revision()  # or migrating would turn any SQLite file into an empty backup
            source.migrate()
            target.migrate()
            with target.transaction() as writing:
                if writing.scalar(sa.select(schema.accounts.c.id).limit(1)):
                    raise TavlaError("the database is not empty, and nothing was changed")
                _copy(source, writing, schema.metadata.sorted_tables)
                _void_running_matches(writing)


def _void_running_matches(db: sa.Connection) -> None:
    for row in db.execute(schema.matches.select().where(matches.RUNNING)).all():
        matches.call_off(Transaction(db, now=row.changed, wall=row.created), row.code)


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


def _copy(source: Database, writing: sa.Connection, tables: list[sa.Table]) -> None:
    with source.engine.connect() as reading:
        if source.is_shared:
            reading.execution_options(isolation_level="REPEATABLE READ")
        else:
            reading.exec_driver_sql("BEGIN")
        for table in tables:
            writing.execute(table.delete())
            if table.name not in _LEFT_OUT:
                _copy_rows(reading, writing, table)


def _copy_rows(reading: sa.Connection, writing: sa.Connection, table: sa.Table) -> None:
    at_once = 1 if table.name == schema.profiles.name else _ROWS_AT_ONCE  # a profile may be 32 MB
    rows = reading.execute(table.select().execution_options(yield_per=at_once))
    for part in rows.mappings().partitions():
        writing.execute(table.insert(), [dict(row) for row in part])
