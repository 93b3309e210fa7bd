"""Cubeful equity from cubeless chances, by Janowski's method. kernel/cube.c is its fast twin."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from .situation import Chances, Owner

DOUBLINGS = 6
"""How many doublings from the present cube are told apart."""

EFFICIENCY = 0.68
"""The part of a fully live cube's value that its owner realises, in a typical position."""

_Corner = tuple[float, float]  # a chance of winning, and the equity there


class Payoff(NamedTuple):
    """What a game is worth to the mover at one value of the cube."""

    win: tuple[float, ...]  # after a single, a gammon and a backgammon
    lose: tuple[float, ...]
    i_may_double: bool = False  # given access to the cube
    he_may_double: bool = False

    def dead_equity(self, chances: Chances) -> float:
        """The equity if nobody could double again."""
        return _weighed(self.win, *chances[:3]) + _weighed(self.lose, *chances.inverted()[:3])

    def averages(self, chances: Chances) -> tuple[float, float]:
        """The mean worth of a win, and of a loss."""
        return _average(self.win, *chances[:3]), _average(self.lose, *chances.inverted()[:3])


def cubeful_equity(
    levels: Sequence[Payoff], owner: Owner, chances: Chances, efficiency: float = EFFICIENCY
) -> float:
    """The mover's equity with the cube at `levels[0]`, if he does not double now."""
    lost, passed, cashed, won = (0.0, 0.0), (0.0, 0.0), (1.0, 0.0), (1.0, 0.0)
    for level in reversed(levels):
        my_cash = _crossing(passed, won, level.win[0])
        his_cash = _crossing(lost, cashed, level.lose[0])
        mean_win, mean_loss = level.averages(chances)
        lost, won = (0.0, mean_loss), (1.0, mean_win)
        cashed = my_cash if level.i_may_double else won
        passed = his_cash if level.he_may_double else lost
    corners = (
        lost,
        lost if owner == "mover" else passed,
        won if owner == "opponent" else cashed,
        won,
    )
    live = next(
        (_between(a, b, chances.win) for a, b in pairwise(corners) if chances.win < b[0]), won[1]
    )
    return efficiency * live + (1 - efficiency) * levels[0].dead_equity(chances)


def _weighed(values: tuple[float, ...], total: float, gammons: float, backgammons: float) -> float:
    single, gammon, backgammon = values
    return total * single + gammons * (gammon - single) + backgammons * (backgammon - gammon)


def _average(values: tuple[float, ...], total: float, gammons: float, backgammons: float) -> float:
    return _weighed(values, total, gammons, backgammons) / total if total > 1e-6 else values[0]


def _between(a: _Corner, b: _Corner, chance: float) -> float:
    return a[1] + (b[1] - a[1]) * (chance - a[0]) / max(b[0] - a[0], 1e-9)


def _crossing(a: _Corner, b: _Corner, equity: float) -> _Corner:
    part = min(max((equity - a[1]) / (b[1] - a[1]), 0), 1) if b[1] > a[1] else 1
    return a[0] + part * (b[0] - a[0]), equity
