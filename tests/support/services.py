"""PostgreSQL and Redis on loopback, for tests and benchmarks."""

import os
import shutil
import signal
import socket
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory

import psycopg
import pytest
from redis import Redis

from tests.support.online_players import eventually
from tests.support.server_process import free_port

PATIENCE_SECONDS = 60
# PostgreSQL and PgBouncer refuse to run as root.
UNPRIVILEGED = {"user": "nobody"} if os.geteuid() == 0 else {}


class Service:
    """A program that runs until it is stopped. `connect` raises until the program is ready."""

    def __init__(self, command, connect, stop_signal, **process_options):
        self._command = command
        self._connect = connect
        self._stop_signal = stop_signal
        self._process_options = process_options
        self._start()

    def _start(self):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self._process = subprocess.Popen(self._command, **quiet, **self._process_options)
        eventually(self._answers, PATIENCE_SECONDS)

    @property
    def pid(self):
        return self._process.pid

    def _answers(self):
        with suppress(OSError, psycopg.OperationalError), self._connect():
            return True
        return False

    def stop(self):
        self._process.send_signal(self._stop_signal)
        self._process.wait(PATIENCE_SECONDS)

    def restart(self):
        """Stop it without a clean shutdown, and start it again."""
        self.stop()
        self._start()

    def start_if_stopped(self):
        if self._process.poll() is not None:
            self._start()


class Cluster:
    """One PostgreSQL and one Redis, which tests use one after another."""

    def __init__(self, postgres, postgres_port, redis, redis_port):
        self.postgres = postgres
        self.redis = redis
        self._postgres_port = postgres_port
        self._redis_url = f"redis://127.0.0.1:{redis_port}"

    def fresh_settings(self):
        """Return the settings that put a server on a new database and an empty Redis."""
        self.postgres.start_if_stopped()
        self.redis.start_if_stopped()
        name = f"test_{token_hex(4)}"
        with psycopg.connect(_database_url(self._postgres_port), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        with Redis.from_url(self._redis_url) as redis:
            redis.flushall()
        return {
            "database_url": _database_url(self._postgres_port, name),
            "redis_url": self._redis_url,
        }


@contextmanager
def running_cluster():
    """Start a `Cluster`, or skip the test where its programs are not installed."""
    debian_programs = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    initdb = shutil.which("initdb") or max(debian_programs, default=None)
    if not (initdb and shutil.which("redis-server")):
        pytest.skip("PostgreSQL or Redis is not installed")
    with TemporaryDirectory() as folder, ExitStack() as stack:
        postgres_port = free_port()
        postgres = _start_postgres(initdb, folder, postgres_port)
        stack.callback(postgres.stop)
        redis_port = free_port()
        redis = _start_redis(redis_port)
        stack.callback(redis.stop)
        yield Cluster(postgres, postgres_port, redis, redis_port)


def _database_url(port, name="postgres"):
    return f"postgresql://tavla@127.0.0.1:{port}/{name}"


def _start_postgres(initdb, folder, port):
    if UNPRIVILEGED:
        shutil.chown(folder, UNPRIVILEGED["user"])
    options = ["--username=tavla", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
    subprocess.run(
        [initdb, *options, folder], check=True, capture_output=True, cwd=folder, **UNPRIVILEGED
    )
    postgres = Path(initdb).resolve().with_name("postgres")
    return Service(
        [postgres, "-D", folder, "-k", folder, "-h", "127.0.0.1", "-p", str(port)],
        lambda: psycopg.connect(_database_url(port)),
        signal.SIGQUIT,
        cwd=folder,
        **UNPRIVILEGED,
    )


def _start_redis(port):
    return Service(
        ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""],
        lambda: socket.create_connection(("127.0.0.1", port)),
        signal.SIGKILL,
    )
