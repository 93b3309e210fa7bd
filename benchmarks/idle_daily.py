"""What idle daily games cost a server on SQLite: its CPU and memory, with none and with many.

The games are copies of one that was really played. It reads /proc, and so needs Linux.
"""

import os
import time
from pathlib import Path

from tests.support.daily_players import DailyTable
from tests.support.online_players import query
from tests.support.server_process import Server, free_port

GAMES = 100_000
SETTLING_SECONDS = 4
MEASURED_SECONDS = 15


def report(label: str, pid: int) -> None:
    """Print what a process uses while it is left alone."""
    time.sleep(SETTLING_SECONDS)
    before = _cpu_seconds(pid)
    time.sleep(MEASURED_SECONDS)
    share = (_cpu_seconds(pid) - before) / MEASURED_SECONDS
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    print(f"{label}: {share:.1%} of a core, {pages * os.sysconf('SC_PAGE_SIZE') / 1e6:.0f} MB")


def _cpu_seconds(pid: int) -> float:
    user_ticks, system_ticks = Path(f"/proc/{pid}/stat").read_text().split()[13:15]
    return (int(user_ticks) + int(system_ticks)) / os.sysconf("SC_CLK_TCK")


def main() -> None:
    """Measure one server with one daily game, and again once that has been copied."""
    with Server(port=free_port()) as server:
        DailyTable(server).sealed().move()
        report("1 daily game", server.process.pid)
        for table, key in (("matches", "code"), ("daily_seats", "match"), ("alerts", "match")):
            names = [row[1] for row in query(server, f"PRAGMA table_info({table})")]
            columns = ", ".join("n" if name == key else f'"{name}"' for name in names)
            numbers = "numbers(n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM numbers WHERE n < ?)"
            copy = f"INSERT INTO {table} SELECT {columns} FROM numbers CROSS JOIN {table}"
            query(server, f"WITH RECURSIVE {numbers} {copy}", GAMES)
        report(f"{GAMES:,} more", server.process.pid)


if __name__ == "__main__":
    main()
