"""One server core with 1,000 tables, beside a crowd and beside idle daily games. Linux only.

Name `feeds`, `polls` or `daily` to run only that. A number after it runs that percentage of it.
"""

from __future__ import annotations

import asyncio
import os
import sqlite3
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
from websockets.asyncio.client import ClientConnection

from tavla.cli.process import new_loop, tune_for_many_sockets
from tavla.client import Client
from tavla.client.loadtest import LoadTest
from tests.support.server_process import Server

from .crowd_players import PERSONAL_FEEDS, frames_of, go_live
from .load import LOAD_CORE, pinned
from .report import table
from .usage import Usage, greatest_megabytes, processor_seconds, run_and_watch, watch

TABLES = 1000
IN_LOBBY = 2000
IN_ARENA = 256
SECONDS = 60
DAILY_GAMES = 100_000
TABLES_BESIDE_DAILY_GAMES = 100
IDLE_SECONDS = 20

_HOUR_MS = 3_600_000


class LiveTables(LoadTest):
    """Tables whose players each keep a live connection too, as the app does."""

    def __init__(self, url: str, tables: int, seconds: int) -> None:
        super().__init__([url], tables, seconds)
        self.listening: dict[Client, asyncio.Task[None]] = {}
        self._url = url

    async def begin_match(self, number: int, host: Client, joiner: Client) -> str:
        """Connect the players, if they are new, and seat them."""
        for player in (host, joiner):
            if player not in self.listening:
                socket = await go_live(player, self._url, PERSONAL_FEEDS)
                self.listening[player] = asyncio.create_task(_drain(socket))
        return await super().begin_match(number, host, joiner)


async def _drain(socket: ClientConnection) -> None:
    async for _ in frames_of(socket):
        pass


async def _play_beside(
    crowd: subprocess.Popen[str], server: Server, test: LiveTables
) -> tuple[Usage, list[int]]:
    """Set the crowd going while the tables are timed. Return the usage, and `/health`'s answers."""
    assert crowd.stdin
    playing = asyncio.create_task(test.run())
    watching = asyncio.create_task(watch(test, [[server.process.pid]]))
    while test.ends == float("inf") and not playing.done():
        await asyncio.sleep(0.05)
    print("go", file=crowd.stdin, flush=True)
    statuses = []
    async with httpx.AsyncClient(trust_env=False, timeout=60) as http:
        while time.monotonic() < test.ends and not playing.done():
            statuses.append((await http.get(f"{server.url}health")).status_code)
            await asyncio.sleep(0.5)
    crowd.stdin.close()
    await playing
    return await watching, statuses


def beside_a_crowd(manner: str, share: float) -> tuple[object, ...]:
    """Return the figures of the tables while a crowd follows feeds, or polls."""
    sizes = [str(round(size * share)) for size in (IN_LOBBY, IN_ARENA)]
    with pinned("tavla") as server:
        command = [sys.executable, "-m", "benchmarks.crowd_players", server.url, *sizes, manner]
        with subprocess.Popen(
            ["nice", *command], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        ) as crowd:
            assert crowd.stdout
            assert crowd.stdout.readline() == "ready\n"
            test = LiveTables(server.url, round(TABLES * share), SECONDS)
            with asyncio.Runner(loop_factory=new_loop) as runner:
                usage, statuses = runner.run(_play_beside(crowd, server, test))
            counted = crowd.stdout.readline().strip()
        memory = greatest_megabytes(server.process.pid)
    figures = test.tally.summary()
    return (
        manner,
        round(usage.actions / usage.seconds),
        figures["p50_ms"],
        figures["p99_ms"],
        f"{usage.processor_seconds[0] / usage.seconds:.0%}",
        memory,
        figures["lost"],
        f"{statuses.count(httpx.codes.OK)} of {len(statuses)}",
        counted,
    )


async def _one_daily_game(url: str) -> None:
    async with Client(url) as host, Client(url) as joiner:
        await asyncio.gather(host.become_guest("Host"), joiner.become_guest("Guest"))
        code = await host.open_table(days=7, rated=True)
        await joiner.join(code)
        async with host.sit(code) as one, joiner.sit(code) as other:
            turns = [asyncio.create_task(seat.turn()) for seat in (one, other)]
            await asyncio.wait(turns, return_when=asyncio.FIRST_COMPLETED)


def multiply(db: sqlite3.Connection, games: int) -> None:
    """Copy every row of the one match, among a fifth as many accounts."""
    accounts = max(games // 5, 2)
    # An idle game told its player of his turn long ago. Only the later reminder is still to come.
    db.execute("DELETE FROM alerts WHERE due < (SELECT changed + ? FROM matches)", [_HOUR_MS])
    db.executescript(f"""
        CREATE TEMP TABLE n AS WITH RECURSIVE c(i) AS
            (SELECT 1 UNION ALL SELECT i + 1 FROM c WHERE i < {games}) SELECT i FROM c;
        INSERT INTO accounts (id, name, created) SELECT 'a' || (i - 1), 'P' || i, 0
            FROM n LIMIT {accounts};
    """)
    code = "printf('%08d', i)"
    host = f"'a' || (i % {accounts})"
    replaced = {"code": code, "match": code, "first": host, "account": host}
    replaced["second"] = f"'a' || ((i + 1) % {accounts})"
    for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
        columns = [row[0] for row in db.execute("SELECT name FROM pragma_table_info(?)", [name])]
        if name == "matches" or ("match" in columns and name != "visits"):
            values = ", ".join(replaced.get(column, f'"{column}"') for column in columns)
            db.execute(f"INSERT OR IGNORE INTO {name} SELECT {values} FROM n CROSS JOIN {name}")
    db.commit()


def beside_daily_games(games: int) -> tuple[object, ...]:
    """Return what a server with so many daily games uses when idle, and then for some tables."""
    with pinned("tavla") as server:
        if games:
            asyncio.run(_one_daily_game(server.url))
            server.stop()
            with closing(sqlite3.connect(server.data / "tavla.db")) as db:
                multiply(db, games)
            server.port = 0
            server.start()
        pid = server.process.pid
        httpx.get(f"{server.url}health", trust_env=False, timeout=60)
        before = processor_seconds(pid)
        time.sleep(IDLE_SECONDS)
        idle = (processor_seconds(pid) - before) / IDLE_SECONDS
        test = LoadTest([server.url], TABLES_BESIDE_DAILY_GAMES, SECONDS // 2)
        with httpx.Client(trust_env=False) as http, ThreadPoolExecutor(1) as visitor:
            visitor.submit(_visit_the_lobby, http, server.url, test)
            usage = run_and_watch(test, [pid])
        memory = greatest_megabytes(pid)
    cost = usage.milliseconds_an_action()
    return f"{games:,}", f"{idle:.1%}", f"{cost:.2f}", test.tally.summary()["p99_ms"], memory


def _visit_the_lobby(http: httpx.Client, url: str, test: LoadTest) -> None:
    """The lobby counts and lists running matches, so its cost could grow with the idle ones."""
    give_up = time.monotonic() + 5 * SECONDS
    while time.monotonic() < min(test.ends, give_up):
        http.get(f"{url}api/v1/lobby")
        time.sleep(2)


def crowds(manners: list[str], share: float) -> Iterator[tuple[object, ...]]:
    """Yield a row for each manner of crowd."""
    for manner in manners:
        yield beside_a_crowd(manner, share)


if __name__ == "__main__":
    os.sched_setaffinity(0, {LOAD_CORE})
    tune_for_many_sockets()
    parts = sys.argv[1:2] or ["feeds", "polls", "daily"]
    size = int(sys.argv[2]) / 100 if sys.argv[2:] else 1
    if manners := [part for part in parts if part != "daily"]:
        timings = ("Actions a second", "p50, ms", "p99, ms", "Core in use", "Memory, MB", "Lost")
        table(("Crowd", *timings, "Healthy", "The crowd, each second"), crowds(manners, size))
    if "daily" in parts:
        headings = ("Daily games", "Idle core in use", "ms an action", "p99, ms", "Memory, MB")
        table(headings, map(beside_daily_games, (0, round(DAILY_GAMES * size))))
