"""Duels: cubeless single games in pairs, each pair on the same dice with the seats swapped."""

from __future__ import annotations

import math
from collections.abc import Sequence
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from tavla.rules import Board, Variant, outcome

from .neural import Neural
from .situation import Engine, Situation


class DuelResult(NamedTuple):
    """Seen by the first of the two players."""

    games: int
    wins: tuple[int, int]
    draws: int
    points_per_game: float
    standard_error: float

    @classmethod
    def of(cls, points: Sequence[int]) -> DuelResult:
        """Sum up each game's points. The two games of a pair share their luck, so pairs count."""
        pairs = [fmean(points[i : i + 2]) for i in range(0, len(points), 2)]
        error = stdev(pairs) / math.sqrt(len(pairs)) if len(pairs) > 1 else 0.0
        wins = sum(p > 0 for p in points), sum(p < 0 for p in points)
        return cls(len(points), wins, len(points) - sum(wins), fmean(points), error)


def play_games(a: Engine, b: Engine, variant: Variant, seed: int, numbers: range) -> list[int]:
    """The points that `a` wins in each of these games of a duel."""
    points = []
    for number in numbers:
        dice_seed = Random(f"{seed}:{number // 2}").getrandbits(32)
        if number % 2:
            points.append(-_play(b, a, variant, dice_seed))
        else:
            points.append(_play(a, b, variant, dice_seed))
    return points


def _play(first: Engine, second: Engine, variant: Variant, seed: int) -> int:
    situation = Situation(variant, Board.start(variant), mover_started=True)
    if isinstance(first, Neural) and isinstance(second, Neural):
        for engine in (first, second):
            engine.context.forget()  # so that a game does not depend on those before it
            engine.context.set_up(engine.net, situation, engine.effort)
        end = first.context.play_game(second.context, seed).within(variant)
        return round(2 * end.win - 1 + sum(end[1:3]) - sum(end[3:]))
    random = Random(seed)
    dice = random.randint(1, 6), random.randint(1, 6)
    while dice[0] == dice[1] and variant.opening_roll == "play":
        dice = random.randint(1, 6), random.randint(1, 6)
    while True:
        started = situation.mover_started
        result = (first if started else second).rank(situation, dice, random.getrandbits(32))[0]
        if over := outcome(variant, result.result, mover_started=started):
            return over.value if (over.winner == "mover") == started else -over.value
        situation = situation.after(result.result)
        dice = random.randint(1, 6), random.randint(1, 6)
