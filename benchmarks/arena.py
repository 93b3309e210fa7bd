"""What the server spends on a full arena after 2,000 games, and on reviewing a rated match.

The arena's times are those of the functions behind the routes, without HTTP, on SQLite. Linux only.
"""

from __future__ import annotations

import json
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import sqlalchemy as sa
from pydantic_core import to_json

from tavla.server.core.database import Database, file_url
from tavla.server.core.feeds import Reading
from tavla.server.core.schema import accounts, matches
from tavla.server.core.transaction import Transaction
from tavla.server.play.shapes import TermsRequest
from tavla.server.tournaments import feeds, queries, revisions, running, views
from tavla.tournaments.model import MOST_PLAYERS, Entrant, Rules

from .report import table
from .stats import own_match

GAMES = 2000
RESULTS_A_BATCH = 10
BATCHES = 9
ORGANISER = "organiser"
PLAYERS = [f"{number:016x}" for number in range(MOST_PLAYERS["arena"])]

_MS_BETWEEN_BATCHES = 60_000

# The process reports on itself, because `getrusage` would count its parent's memory too.
_REVIEW = """
import runpy, time
runpy.run_module("tavla.native.match_losses", run_name="__main__")
print(f"\\n{time.process_time():.2f}")
print(next(line for line in open("/proc/self/status") if "VmHWM" in line).split()[1])
"""


class Arena:
    """An online arena whose matches are given their results without being played."""

    def __init__(self, db: sa.Connection) -> None:
        self._db = db
        self._wall = 0
        self._random = Random(2026)
        names = {account: f"Player {number}" for number, account in enumerate(PLAYERS)}
        for account, name in {**names, ORGANISER: "Club"}.items():
            db.execute(accounts.insert(), {"id": account, "name": name, "created": 0})
        rules = Rules(name="Open", kind="arena", lengths=[1])
        self.code = queries.create(self._transaction(), ORGANISER, rules, TermsRequest().terms())
        with running.directing(self._transaction(), self.code) as (_, director):
            for account, name in names.items():
                director.enter(Entrant(name=name, account=account))
            director.start()

    @property
    def revision(self) -> revisions.Revision:
        """The tournament as it is stored now."""
        return revisions.latest(self._db, self.code)

    def end_matches(self, count: int) -> None:
        """Leave a result in the rows of some running matches, as their tables would."""
        self._wall += _MS_BETWEEN_BATCHES
        for game in self.revision.tournament.running[:count]:
            winner = self._random.randrange(2)
            score = [1 - winner, winner]
            result = {"winner": winner, "score": score, "absent": [], "reason": "played"}
            ending = matches.update().filter_by(code=game.match)
            self._db.execute(ending, {"result": result, "status": "over", "has_play": True})

    def move_on(self) -> None:
        """Take in the results, pair the free players, and open their tables."""
        running.move_on(self._transaction(), self.code)

    def answers(self) -> dict[str, Callable[[], bytes]]:
        """Return what clients ask after a change, in an order that fills each cache in turn."""
        board = partial(feeds.tournament_board, Reading(self._db, self.code, 0, 0))
        own = partial(feeds.own_tournaments, Reading(self._db, PLAYERS[0], 0, 0))
        return {
            "The board, once for each revision": lambda: to_json(board()),
            "`account/tournaments`, the first": lambda: to_json(own()),
            "`account/tournaments`, from the cache": lambda: to_json(own()),
            "`GET tournaments/{code}`, the first": partial(self._view, PLAYERS[0]),
            "`GET tournaments/{code}`, from the cache": partial(self._view, PLAYERS[1]),
            "The organiser's view, once for each revision": partial(self._view, ORGANISER),
        }

    def _view(self, account: str) -> bytes:
        return views.view_json(self._db, self.revision, account)

    def _transaction(self) -> Transaction:
        return Transaction(self._db, self._wall, self._wall)


def arena_rows(arena: Arena) -> Iterator[tuple[str, str, str]]:
    """Yield the median cost of each piece of work, and the size of what it makes."""
    while len(arena.revision.tournament.games) < GAMES:
        arena.end_matches(len(PLAYERS))
        arena.move_on()
    storing = f"Storing {RESULTS_A_BATCH} results, and pairing their players"
    seconds: dict[str, list[float]] = defaultdict(list)
    sizes: dict[str, int] = {}
    for _ in range(BATCHES):
        arena.end_matches(RESULTS_A_BATCH)
        began = time.process_time()
        arena.move_on()
        seconds[storing].append(time.process_time() - began)
        for name, answer in arena.answers().items():
            began = time.process_time()
            sizes[name] = len(answer())
            seconds[name].append(time.process_time() - began)
    sizes[storing] = len(arena.revision.tournament.model_dump_json())
    for name, times in seconds.items():
        yield name, f"{1000 * median(times):.1f}", f"{sizes[name] / 1000:.1f}"


def reviewing_row() -> tuple[int, str, int]:
    """Return a one-point match's decisions, and the CPU seconds and memory of its review."""
    record = own_match(number=0, length=1)
    command = [sys.executable, "-c", _REVIEW]
    output = subprocess.check_output(command, input=record.to_json(), text=True)
    losses, seconds, kilobytes = output.splitlines()
    decisions = sum(map(len, json.loads(losses)))
    return decisions, seconds, int(kilobytes) // 1024


if __name__ == "__main__":
    table(("Decisions", "CPU seconds", "Memory, MB"), [reviewing_row()])
    with (
        TemporaryDirectory() as folder,
        closing(Database(file_url(Path(folder, "arena.db")))) as database,
    ):
        database.migrate()
        with database.transaction() as connection:
            table(("Work", "CPU ms", "Size, kB"), arena_rows(Arena(connection)))
