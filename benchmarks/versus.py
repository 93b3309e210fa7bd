"""Direct play against GNU Backgammon: cubeless money games on mirrored dice, with luck removed.

Needs ../shared and Debian's gnubg. Give it `bare` or `master` to play only that duel.
"""

from __future__ import annotations

import json
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from itertools import chain, combinations_with_replacement
from random import Random
from statistics import fmean

from tavla import native
from tavla.engine import Engine, Situation
from tavla.native.parallel import cores
from tavla.rules import VARIANTS, Board, Dice, legal_plays, outcome

from .report import table, with_error
from .strength import ENGINES

CLASSIC = VARIANTS["classic"]
ROLLS = [(high, low) for low, high in combinations_with_replacement(range(1, 7), 2)]
# Our depth, the peer, and the pairs of games. The counts are fixed, so no result picks its own end.
DUELS = {"bare": (0, "gnubg 0-ply", 2000), "master": (None, "gnubg 2-ply", 1000)}

Player = Callable[[Board, Dice], Board]


@contextmanager
def peer(name: str) -> Iterator[Player]:
    """GNU Backgammon, in a process of its own."""
    pipe = subprocess.PIPE
    with subprocess.Popen(shlex.split(ENGINES[name]), stdin=pipe, stdout=pipe, text=True) as gnubg:

        def choose(board: Board, dice: Dice) -> Board:
            assert gnubg.stdin is not None
            assert gnubg.stdout is not None
            request = {"variant": CLASSIC.key, "board": str(board), "dice": dice}
            print(json.dumps(request), file=gnubg.stdin, flush=True)
            return Board.parse(CLASSIC, json.loads(gnubg.stdout.readline())["plays"][0]["result"])

        yield choose


def luck(judge: Engine, board: Board, dice: Dice, *, is_opening: bool) -> float:
    """What a roll gains over the average one. Its mean is zero, whatever the judge gets wrong."""
    rolls = [roll for roll in ROLLS if roll[0] != roll[1] or not is_opening]
    worth = [judge.rank(Situation(CLASSIC, board), roll)[0].equity for roll in rolls]
    return worth[rolls.index(dice)] - fmean(worth, [1 + (a != b) for a, b in rolls])


def game(players: tuple[Player, Player], judge: Engine, seed: str) -> tuple[int, float]:
    """The points that the first to roll wins, and his luck less the other's."""
    random, board, turn, fortune = Random(seed), Board.start(CLASSIC), 0, 0.0
    while True:
        low, high = sorted((random.randint(1, 6), random.randint(1, 6)))
        if low == high and not turn:
            continue
        sign, dice = (-1) ** turn, (high, low)
        fortune += sign * luck(judge, board, dice, is_opening=not turn)
        legal = [play.result for play in legal_plays(CLASSIC, board, dice)] or [board]
        result = players[turn % 2](board, dice) if len(legal) > 1 else legal[0]
        if result not in legal:
            raise SystemExit(f"{result} is no legal play of {dice} in {board}")
        if over := outcome(CLASSIC, result):
            return sign * over.value, fortune
        board, turn = result.flipped(), turn + 1


def mirrored(key: str, pairs: range) -> list[tuple[float, float]]:
    """Our points and our luck a game, in each of these pairs of games."""
    plies, opponent, _ = DUELS[key]
    engine, judge = native.computer("master", plies=plies), native.computer("master", plies=0)

    def ours(board: Board, dice: Dice) -> Board:
        return engine.rank(Situation(CLASSIC, board), dice)[0].result

    results = []
    with peer(opponent) as theirs:
        for pair in pairs:
            first = game((ours, theirs), judge, f"{key}:{pair}")
            second = game((theirs, ours), judge, f"{key}:{pair}")
            results.append(((first[0] - second[0]) / 2, (first[1] - second[1]) / 2))
    return results


def duel(key: str) -> tuple[str, str, str, str]:
    """Our points a game, as they fell and without luck. Errors are taken over pairs."""
    _, opponent, pairs = DUELS[key]
    count = cores()
    with ProcessPoolExecutor(count) as pool:
        shares = pool.map(mirrored, [key] * count, (range(n, pairs, count) for n in range(count)))
        points, fortunes = zip(*chain.from_iterable(shares), strict=True)
    skill = [won - fortune for won, fortune in zip(points, fortunes, strict=True)]
    return (
        f"{key} against {opponent}",
        f"{2 * pairs:,}",
        with_error(points, 3),
        with_error(skill, 4),
    )


if __name__ == "__main__":
    table(("Duel", "Games", "Points a game", "Without luck"), map(duel, sys.argv[1:] or DUELS))
