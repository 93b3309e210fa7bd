"""One server core under load from another, on loopback, beside a bare handler. Linux only."""

from __future__ import annotations

import asyncio
import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from typing import Any

from websockets.asyncio.client import connect

from tavla.cli.process import new_loop
from tests.support.server_process import Server

from .report import table
from .usage import greatest_megabytes

SECONDS = 60
PEAK_SECONDS = 15
PEAK_TABLES = 100
SERVER_CORE, LOAD_CORE = sorted(os.sched_getaffinity(0))[:2]


def pinned(module: str) -> Server:
    """Return a server that may use one core."""
    return Server([shutil.which("taskset"), "-c", str(SERVER_CORE), sys.executable, "-m", module])


def load_test(tables: int, seconds: int, pace: int) -> tuple[dict[str, Any], int]:
    """Run a load test, and return its figures and the server's greatest memory in MB."""
    with pinned("tavla") as server:
        given = f"--json --tables {tables} --seconds {seconds} --pace {pace}".split()
        output = subprocess.check_output(
            [sys.executable, "-m", "tavla", "loadtest", server.url, *given]
        )
        return json.loads(output), greatest_megabytes(server.process.pid)


async def bare_peak(url: str) -> float:
    """Measure frames a second, from as many senders as there are tables."""

    async def send() -> int:
        sent = 0
        async with connect(url.replace("http", "ws"), compression=None, proxy=None) as socket:
            while time.monotonic() < ends:
                await socket.send("x" * 160)
                await socket.recv()
                sent += 1
        return sent

    ends = time.monotonic() + PEAK_SECONDS
    return sum(await asyncio.gather(*(send() for _ in range(PEAK_TABLES)))) / PEAK_SECONDS


def paced() -> Iterator[tuple[object, ...]]:
    """Yield the figures of tables that each make one action every two seconds."""
    for tables in (100, 1000):
        figures, memory = load_test(tables, SECONDS, 2)
        yield (
            tables,
            figures["timed"] // SECONDS,
            figures["p50_ms"],
            figures["p99_ms"],
            memory,
            figures["lost"],
        )


def peaks() -> Iterator[tuple[str, int]]:
    """Yield the actions a second of our server and of the bare handler, with no pauses."""
    figures, _memory = load_test(PEAK_TABLES, PEAK_SECONDS, pace=0)
    yield "Tavla Royale", figures["timed"] // PEAK_SECONDS
    with (
        pinned("benchmarks.bare_server") as server,
        asyncio.Runner(loop_factory=new_loop) as runner,
    ):
        yield "Bare handler", round(runner.run(bare_peak(server.url)))


if __name__ == "__main__":
    os.sched_setaffinity(0, {LOAD_CORE})
    table(("Tables", "Actions a second", "p50, ms", "p99, ms", "Memory, MB", "Lost"), paced())
    table(("Peak", "Actions a second"), peaks())
