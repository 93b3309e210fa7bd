"""How often each level beats the one below it, in 2,000 games of each variant.

Give it games to play only those, such as `gioul` or `"mahbusa scoring=checkers"`.
"""

from __future__ import annotations

import math
import sys
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import pairwise

from tavla import native
from tavla.engine import LEVELS
from tavla.engine.duel import play_games
from tavla.native.parallel import cores

from .report import LATER_GAMES, LAUNCH_VARIANTS, game_named, table

GAMES = 2000
GAMES_A_BATCH = 50
SEED = 2026  # not one that the noise was calibrated on
USUAL_LENGTHS = {"standard": 5, "checkers": 31}


def batch(name: str, weaker: str, stronger: str, first_game: int) -> list[int]:
    """Return the stronger's points in some games. He starts those with even numbers."""
    game = game_named(name)
    first = native.computer(stronger).engine_for(game)
    second = native.computer(weaker).engine_for(game)
    return play_games(first, second, game, SEED, range(first_game, first_game + GAMES_A_BATCH))


def match_chance(points: Sequence[int], length: int) -> float:
    """Work out from these games the chance of winning a match in which the last winner starts."""
    results = {True: Counter(points[0::2]), False: Counter(points[1::2])}
    for outcomes in results.values():
        del outcomes[0]  # a drawn game is played again

    @cache
    def chance(my_away: int, his_away: int, i_start: bool) -> float:
        if my_away <= 0 or his_away <= 0:
            return 1.0 if my_away <= 0 else 0.0
        total = 0.0
        for won, games in results[i_start].items():
            total += games * chance(my_away - max(won, 0), his_away + min(won, 0), won > 0)
        return total / results[i_start].total()

    return (chance(length, length, True) + chance(length, length, False)) / 2


def win_rate(name: str, weaker: str, stronger: str) -> str:
    """Return the stronger's share of wins, with the binomial error. The true error is smaller."""
    with ProcessPoolExecutor(cores()) as pool:
        batches = pool.map(partial(batch, name, weaker, stronger), range(0, GAMES, GAMES_A_BATCH))
        points = [won for results in batches for won in results]
    rate = len([won for won in points if won > 0]) / GAMES
    cell = f"{rate:.1%} ± {100 * math.sqrt(rate * (1 - rate) / GAMES):.1f}"
    if name not in LATER_GAMES:
        return cell
    length = USUAL_LENGTHS[game_named(name).scoring]
    return f"{cell}; to {length}: {match_chance(points, length):.0%}"


if __name__ == "__main__":
    pairs = list(pairwise(LEVELS))
    table(
        ("Variant", *(f"{stronger} over {weaker}" for weaker, stronger in pairs)),
        (
            (name, *(win_rate(name, *pair) for pair in pairs))
            for name in sys.argv[1:] or (*LAUNCH_VARIANTS, *LATER_GAMES)
        ),
    )
