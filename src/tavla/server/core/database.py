"""Opening SQLite or PostgreSQL, and running queries on it away from the event loop."""

from __future__ import annotations

import json
import random
import sqlite3
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError
from structlog import get_logger

from tavla.records import NewerVersionError
from tavla.rules import SettingsError, TavlaError

from .config import Config
from .isolation import Isolation, is_conflict, is_duplicate
from .lanes import Lanes, RightOfWay, Urgency

T = TypeVar("T")

_READERS = 4  # half of them for tables
# On PostgreSQL there is a writer for each job that cannot wait, and two for each lesser urgency.
_SHARED_WRITERS = 7
_ATTEMPTS_BESIDE_OTHERS = 4
_FIRST_PAUSE_SECONDS = 0.005
# A node must not wait for ever on a database that has gone. The URL may give other values.
_POSTGRES_DEFAULTS = {"connect_timeout": 3, "tcp_user_timeout": 10_000}
# We begin SQLite's transactions ourselves, and wait this many seconds for its lock.
_SQLITE_ARGUMENTS = {"isolation_level": None, "timeout": 20}
_LOCKED_AFTER_SECONDS = 2
_LOG_EVERY_SECONDS = 10


def url_of(config: Config) -> sa.URL:
    """Return the configured database's URL, or else that of a file in the data folder."""
    if not config.database_url:
        config.data.mkdir(mode=0o700, parents=True, exist_ok=True)
        return file_url(config.data / "tavla.db")
    try:
        url = sa.make_url(config.database_url.get_secret_value())
    except (ArgumentError, ValueError):
        raise SettingsError("TAVLA_DATABASE_URL is not a URL") from None
    if url.get_backend_name() not in ("postgres", "postgresql"):
        raise SettingsError("TAVLA_DATABASE_URL must begin with postgresql://")
    if "@" in (url.host or ""):
        raise SettingsError("TAVLA_DATABASE_URL: write an @ in the password as %40")
    return url.set(drivername="postgresql+psycopg")


def file_url(path: Path) -> sa.URL:
    """Return the URL of a SQLite file."""
    return sa.URL.create("sqlite", database=str(path))


def is_among(
    db: sa.Connection, column: sa.ColumnElement[str], values: Iterable[str]
) -> sa.ColumnElement[bool]:
    """Return the condition `column.in_(values)` with one parameter, which suits thousands."""
    if db.dialect.name == "postgresql":
        return column == sa.any_(sa.literal(list(values), sa.ARRAY(sa.String)))
    listed = sa.func.json_each(json.dumps(list(values))).table_valued("value")
    return column.in_(sa.select(listed.c.value))


class Database:
    """A pool of connections, with the threads that use them.

    `is_shared` says that it is PostgreSQL, which other nodes may use too. There, `conflicts`
    counts the writes that had to begin again, and `turns_alone` those that then ran alone.
    """

    def __init__(self, url: sa.URL) -> None:
        self.is_shared = url.get_backend_name() != "sqlite"
        self.conflicts = 0
        self.turns_alone = 0
        writers = _SHARED_WRITERS if self.is_shared else 1
        self.engine = sa.create_engine(
            url,
            hide_parameters=True,  # they include seeds, and errors are logged
            pool_size=_READERS + writers,
            connect_args=_postgres_arguments(url) if self.is_shared else _SQLITE_ARGUMENTS,
        )
        if not self.is_shared:
            sa.event.listen(self.engine, "connect", _make_durable)
        # This one begins no transaction, which saves PostgreSQL two round trips.
        options = {"isolation_level": "AUTOCOMMIT"} if self.is_shared else {}
        self._bare_engine = self.engine.execution_options(**options)
        right_of_way = RightOfWay()
        self._readers = Lanes("read", _READERS, _READERS // 2, right_of_way)
        self._writers = Lanes("write", writers, 2 if self.is_shared else 1, right_of_way)
        self._waiting_since: dict[int, float] = {}  # for the write lock, by thread
        self._logged_at: dict[str, float] = {}

    @property
    def routine_count(self) -> int:
        """How many routine reads and writes are waiting or running."""
        return self._readers.routine_count + self._writers.routine_count

    def revision(self) -> str:
        """Return the schema's revision, or raise TavlaError if this is no database of ours."""
        try:
            with self.engine.connect() as connection:
                return str(connection.scalar(sa.text("SELECT version_num FROM alembic_version")))
        except (DBAPIError, sqlite3.Error) as error:
            cause = _first_line(getattr(error, "orig", error))
            raise TavlaError(f"that is no Tavla Royale database: {cause}") from None

    def migrate(self, revision: str = "head") -> str | None:
        """Bring the schema up to date, or raise TavlaError.

        Return the revision that it had before, or None if it was empty.
        """
        from alembic import command, config, migration, util

        settings = config.Config()
        folder = str(Path(__file__).parents[1] / "migrations")
        settings.set_main_option("script_location", folder.replace("%", "%%"))
        try:
            with self.transaction() as connection:
                settings.attributes["connection"] = connection
                earlier = migration.MigrationContext.configure(connection).get_current_revision()
                command.upgrade(settings, revision)
        except util.CommandError:
            raise NewerVersionError("the database was made by a later release") from None
        except (DBAPIError, sqlite3.Error) as error:
            cause = getattr(error, "orig", error)
            raise TavlaError(f"the database cannot be opened: {cause}") from None
        return earlier

    @contextmanager
    def transaction(self, isolation: Isolation = Isolation.ALONE) -> Iterator[sa.Connection]:
        """Yield a connection in a transaction, which is on disk when the block ends.

        On SQLite every write is alone.
        """
        if isolation is Isolation.ONE_STATEMENT and self.is_shared:
            with self._bare_engine.connect() as connection:
                yield connection
            return
        with self.engine.begin() as connection:
            self._begin(connection, isolation)
            yield connection

    async def read(
        self, query: Callable[[sa.Connection], T], urgency: Urgency = Urgency.ROUTINE
    ) -> T:
        """Run `query` in a reader's thread, and return its result."""

        def run() -> T:
            with self._bare_engine.connect() as connection:
                return query(connection)

        return await self._run_in(self._readers, run, urgency)

    async def write(
        self,
        change: Callable[[sa.Connection], T],
        urgency: Urgency = Urgency.ROUTINE,
        isolation: Isolation = Isolation.SERIALIZABLE,
    ) -> T:
        """Run `change` as one transaction in a writer's thread, and return its result.

        With the usual isolation it behaves as if alone. It may be rolled back and run again,
        so it must have no effect outside its transaction.
        """
        return await self._run_in(self._writers, lambda: self._commit(change, isolation), urgency)

    async def wait_behind_routine_work(self, *, of_writers: bool) -> None:
        """Wait until the routine reads, or writes, that are waiting now have had their turns."""
        lanes = self._writers if of_writers else self._readers
        await lanes.wait_behind_routine_work()

    def report_lock(self) -> None:
        """Log it if a write is being kept waiting, which raises no error for a long time."""
        now = time.monotonic()
        waited = now - min(self._waiting_since.copy().values(), default=now)
        if waited >= _LOCKED_AFTER_SECONDS:
            self._log_now_and_then("the database is locked", f"a write has waited {waited:.0f} s")

    def close(self) -> None:
        """Wait for the reads and writes that have begun, and close every connection."""
        self._writers.close()
        self._readers.close()
        self.engine.dispose()

    def _commit(self, change: Callable[[sa.Connection], T], isolation: Isolation) -> T:
        """A write that keeps meeting others runs alone at last, so that no crowd can starve it."""
        for attempt in range(_ATTEMPTS_BESIDE_OTHERS):
            try:
                with self.transaction(isolation) as connection:
                    return change(connection)
            except DBAPIError as error:
                # A key that stays taken is the caller's mistake, or the answer that he expects.
                is_last = attempt == _ATTEMPTS_BESIDE_OTHERS - 1
                may_find_key_free = isolation is Isolation.SERIALIZABLE and not is_last
                if not (is_conflict(error) or (is_duplicate(error) and may_find_key_free)):
                    raise
            self.conflicts += 1
            time.sleep(random.uniform(0, _FIRST_PAUSE_SECONDS * 2**attempt))
        self.turns_alone += 1
        with self.transaction(Isolation.ALONE) as connection:
            return change(connection)

    def _begin(self, connection: sa.Connection, isolation: Isolation) -> None:
        self._waiting_since[threading.get_ident()] = time.monotonic()
        try:
            connection.exec_driver_sql(isolation.value if self.is_shared else "BEGIN IMMEDIATE")
        finally:
            del self._waiting_since[threading.get_ident()]

    async def _run_in(self, lanes: Lanes, run: Callable[[], T], urgency: Urgency) -> T:
        try:
            return await lanes.run(run, urgency)
        except DBAPIError as error:
            if not isinstance(error, IntegrityError):  # that is how a second writer is refused
                self._log_now_and_then("the database failed", _first_line(error.orig))
            raise

    def _log_now_and_then(self, event: str, cause: str) -> None:
        now = time.monotonic()
        if event not in self._logged_at or now - self._logged_at[event] >= _LOG_EVERY_SECONDS:
            self._logged_at[event] = now
            get_logger().error(event, cause=cause)


def _postgres_arguments(url: sa.URL) -> dict[str, int | None]:
    defaults = {name: value for name, value in _POSTGRES_DEFAULTS.items() if name not in url.query}
    # A prepared statement belongs to a session, and a pooler changes that between transactions.
    return {**defaults, "prepare_threshold": None}


def _first_line(error: object) -> str:
    return str(error).partition("\n")[0]


def _make_durable(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")
