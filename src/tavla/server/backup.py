"""Copying the database to a SQLite file and back, whichever kind the server runs on."""

from __future__ import annotations

import os
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa

from tavla.rules import TavlaError

from . import matches, schema
from .config import Config
from .database import Database, file_url, url_of
from .work import Work

_LEFT_OUT = (schema.seals, schema.seekers, schema.nodes, schema.visits)
_AT_ONCE = 200


def back_up(config: Config, target: Path) -> None:
    """Copy one consistent moment, while the server runs. No running match's seal goes in."""
    if target.exists():
        raise TavlaError(f"{target} already exists")
    url = url_of(config)
    if not config.database_url and not Path(url.database or "").exists():
        raise TavlaError(f"there is no database in {config.data}")
    unfinished = target.with_name(f"{target.name}.part")
    os.close(os.open(unfinished, os.O_CREAT | os.O_WRONLY | os.O_TRUNC, 0o600))
    with closing(Database(url)) as source, closing(Database(file_url(unfinished))) as copy:
        _copy(source, copy, void_running=False)
    unfinished.replace(target)


def restore(config: Config, backup: Path) -> None:
    """Fill an empty database. Matches that were running are void, since their seals are gone."""
    if not backup.is_file():
        raise TavlaError(f"there is no backup at {backup}")
    with closing(Database(file_url(backup))) as source, closing(Database(url_of(config))) as target:
        _copy(source, target, void_running=True)


def _copy(source: Database, target: Database, *, void_running: bool) -> None:
    source.migrate()
    target.migrate()
    with source.engine.connect() as reading, target.transaction() as writing:
        if writing.scalar(sa.select(schema.accounts.c.id).limit(1)):
            raise TavlaError("the database is not empty, and nothing was changed")
        if source.is_shared:
            reading.execution_options(isolation_level="REPEATABLE READ")
        else:
            reading.exec_driver_sql("BEGIN")
        for table in schema.metadata.sorted_tables:
            writing.execute(table.delete())
            if table not in _LEFT_OUT:
                rows = reading.execute(table.select().execution_options(yield_per=_AT_ONCE))
                for part in rows.mappings().partitions():
                    writing.execute(table.insert(), [dict(row) for row in part])
        if void_running:
            for row in writing.execute(schema.matches.select().where(matches.RUNNING)).all():
                matches.call_off(Work(writing, row.changed, row.created), row.code)
