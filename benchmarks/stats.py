"""`tavla stats` on every core beside GNU Backgammon's 2-ply analysis on one, and summing digests.

The matches are the computer's own, to 3, 5 and 7 points. They are kept in `--folder`, so that a
second run need not play them again. gnubg needs over an hour for 300, so by default it analyses
only some, and its time for all is worked out from their share of the actions. Run this on an
idle machine.
"""

from __future__ import annotations

import json
import re
import shutil
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from tempfile import gettempdir

from tavla import native
from tavla.dice import SealedDice
from tavla.native.parallel import cores
from tavla.native.reviews import digest_match
from tavla.records import MatchRecord, Player, Table
from tavla.records.files import Transcript, read_match, write_match
from tavla.rules import Settings
from tests.app.pyodide import in_pyodide

from .digest_sums import date_of, opponent_of, seconds_to_sum, stored_digests
from .report import table

PLAYER = "Player"
LEVEL = "2.3"  # It errs about as often as a club player.
LENGTHS = (3, 5, 7)
DIGEST_COUNTS = (300, 3000)
DISTINCT_DIGESTS = 6

# Pyodide finds in the checkout whatever package the site lacks.
_IN_PYODIDE = """
import json, tavla
tavla.__path__.append("/repo/src/tavla")
from benchmarks.digest_sums import seconds_to_sum
print(seconds_to_sum(json.loads({distinct!r}), {count}))
"""


def own_match(number: int, length: int) -> MatchRecord:
    """Have the computer play itself. The same number gives the same match."""
    random = Random(number)
    computer = native.computer(LEVEL, plies=0)
    players = Player(PLAYER), Player(opponent_of(number))
    settings = Settings("classic", length)
    playing = Table.open(
        settings, SealedDice.draw(random.randbytes), players, started=date_of(number)
    )
    while not playing.match.is_over:
        event = computer.decide(playing.match, random.getrandbits(32))
        playing = playing.apply(event) if event else playing.roll()
    return playing.record()


def write_own_match(path: Path) -> None:
    """Play the match whose number is the file's name, unless it is already there."""
    if path.exists():
        return
    number = int(path.stem)
    record = own_match(number, LENGTHS[number % len(LENGTHS)])
    path.write_text(write_match(Transcript.of(record), ".mat"), encoding="utf-8")


def actions_in(paths: list[Path]) -> int:
    """Count the plays and cube actions of some files."""
    return sum(len(game.acts) for path in paths for game in read_match(path.read_bytes()).games)


def our_seconds(paths: list[Path]) -> float:
    """Time the whole command, from its start to its answer."""
    files = map(str, paths)
    command = [sys.executable, "-m", "tavla", "stats", *files, "--player", PLAYER, "--json"]
    began = time.perf_counter()
    answer = json.loads(subprocess.check_output(command))
    seconds = time.perf_counter() - began
    if answer["matches"] != len(paths):
        raise SystemExit(f"tavla counted {answer['matches']} of {len(paths)} matches")
    return seconds


def gnubg_seconds(paths: list[Path]) -> float:
    """Time one gnubg, on one thread, as it imports and analyses each file."""
    settings = [
        "set threads 1",
        "set confirm new off",
        "set analysis chequerplay evaluation plies 2",
        "set analysis cubedecision evaluation plies 2",
    ]
    analyses = [f'import mat "{path}"\nanalyse match\nshow score' for path in paths]
    gnubg = [shutil.which("gnubg") or "/usr/games/gnubg", "-t", "-q", "-r"]
    began = time.perf_counter()
    output = subprocess.check_output(gnubg, input="\n".join([*settings, *analyses, ""]), text=True)
    seconds = time.perf_counter() - began
    games_read = [int(count) for count in re.findall(r"The score \(after (\d+) game", output)]
    if games_read != [len(read_match(path.read_bytes()).games) for path in paths]:
        raise SystemExit("gnubg did not read every game")
    return seconds


def race(paths: list[Path], gnubg_matches: int) -> Iterator[tuple[str, str]]:
    """Yield both programs' times, and their ratio."""
    actions = actions_in(paths)
    yield "Matches, and their actions", f"{len(paths):,}, {actions:,}"
    ours = our_seconds(paths)
    yield f"`tavla stats` on {cores()} cores", f"{ours:,.1f} s"
    sample = paths[:gnubg_matches]
    theirs = gnubg_seconds(sample)
    yield f"gnubg on one core, for {len(sample)} of them", f"{theirs:,.1f} s"
    if len(sample) < len(paths):
        theirs *= actions / actions_in(sample)
        yield "gnubg for all, at that pace", f"{theirs:,.0f} s"
    yield "How many times faster", f"{theirs / ours:.1f}"


def summing(paths: list[Path]) -> Iterator[tuple[str, ...]]:
    """Yield the size of many digests, and the time to parse and sum them here and in Pyodide."""
    matches = [read_match(path.read_bytes()) for path in paths[:DISTINCT_DIGESTS]]
    distinct = [digest_match(match, "quick") for match in matches]
    for count in DIGEST_COUNTS:
        megabytes = len(stored_digests(distinct, count)) / 1e6
        here = seconds_to_sum(distinct, count)
        there = in_pyodide(_IN_PYODIDE.format(distinct=json.dumps(distinct), count=count))
        yield f"{count:,}", f"{megabytes:.1f}", f"{1000 * here:.0f}", f"{1000 * there:.0f}"


def main() -> None:
    """Play any matches that are missing, and then print both tables."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=300)
    parser.add_argument("--gnubg-matches", type=int, default=9)
    parser.add_argument("--folder", type=Path, default=Path(gettempdir(), "tavla-stats-matches"))
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    paths = [arguments.folder / f"{number}.mat" for number in range(arguments.matches)]
    with ProcessPoolExecutor(cores()) as pool:
        list(pool.map(write_own_match, paths))
    table(("Reviewing", "Result"), race(paths, arguments.gnubg_matches))
    table(("Digests", "MB of JSON", "ms to parse and sum", "The same in Pyodide"), summing(paths))


if __name__ == "__main__":
    main()
