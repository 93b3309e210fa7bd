"""Duels: cubeless single games in pairs, each pair on the same dice with the seats swapped."""

from __future__ import annotations

import math
from collections.abc import Sequence
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from tavla.rules import Board, Dice, Due, Variant, outcome
from tavla.rules.owed import owed_at_the_start

from .counted import expected_points
from .handover import handover_after, situation_after
from .naming import choose_double
from .neural import Neural
from .situation import Engine, Situation


class DuelResult(NamedTuple):
    """The result of a duel, as the first of the two players sees it."""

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
        won = len([game for game in points if game > 0])
        lost = len([game for game in points if game < 0])
        return cls(len(points), (won, lost), points.count(0), fmean(points), error)


def play_games(a: Engine, b: Engine, variant: Variant, seed: int, numbers: range) -> list[int]:
    """Play these games of a duel, and return the points that `a` wins in each."""
    points = []
    for number in numbers:
        dice_seed = Random(f"{seed}:{number // 2}").getrandbits(32)
        if number % 2:
            points.append(-_play(b, a, variant, dice_seed))
        else:
            points.append(_play(a, b, variant, dice_seed))
    return points


def _play(first: Engine, second: Engine, variant: Variant, seed: int) -> int:
    """The points that `first` wins in one game, in which he starts."""
    start = Situation(variant, Board.start(variant), mover_started=True)
    start = start.owing(owed_at_the_start(variant))
    if isinstance(first, Neural) and isinstance(second, Neural):
        return _play_in_kernel(first, second, start, seed)
    return _play_in_python(first, second, start, seed)


def _play_in_kernel(first: Neural, second: Neural, start: Situation, seed: int) -> int:
    for engine in (first, second):
        engine.context.forget()  # so that a game does not depend on those before it
        engine.context.set_up(engine.net, start, engine.effort)
    end = first.context.play_game(second.context, seed).within(start.variant)
    if start.variant.counts_checkers:
        return round(expected_points(end))
    won = end.win + end.win_gammon + end.win_backgammon
    lost = (1 - end.win) + end.lose_gammon + end.lose_backgammon
    return round(won - lost)


def _play_in_python(first: Engine, second: Engine, situation: Situation, seed: int) -> int:
    variant = situation.variant
    random = Random(seed)
    dice = _roll(random)
    while dice[0] == dice[1] and variant.opening_roll == "play":
        dice = _roll(random)
    while True:
        is_firsts_turn = situation.mover_started
        mover = first if is_firsts_turn else second
        result = mover.rank(situation, dice, random.getrandbits(32))[0].result
        if end := outcome(variant, result, mover_started=is_firsts_turn):
            movers_points = end.value if end.winner == "mover" else -end.value
            return movers_points if is_firsts_turn else -movers_points
        situation, owed_dice = next_turn(mover, situation, dice, result, random)
        dice = owed_dice or _roll(random)


def next_turn(
    mover: Engine, situation: Situation, dice: Dice, result: Board, random: Random
) -> tuple[Situation, Dice | None]:
    """Return the situation of whoever acts after this play, and his dice unless he is to roll.

    If the play has earned the mover a double, he names it.
    """
    handover = handover_after(situation, dice)
    situation = situation_after(situation, handover, result)
    if handover.owed.due is Due.NAMING:
        die = choose_double(mover, situation, random.getrandbits(32))
        return situation.owing(handover.owed._replace(due=Due.NAMED)), (die, die)
    return situation, handover.dice


def _roll(random: Random) -> Dice:
    return random.randint(1, 6), random.randint(1, 6)
