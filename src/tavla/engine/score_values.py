"""What a score makes things worth: match-winning chances, take points and gammon values."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tavla.rules import Variant

from . import counted
from .janowski import SINGLE, Payoff
from .match_equity import match_equity, within_table
from .situation import CubeState, Score, Situation
from .stakes import stakes_of

_DOUBLES_AHEAD = 2  # the next double, and the redouble after it


class TakePoint(NamedTuple):
    """The chance of winning that a player needs to take a double, if there are no gammons."""

    dead: float  # if he could never redouble
    live: float  # if he could redouble exactly at his opponent's take point


class TakePoints(NamedTuple):
    """Each side's take point when it is doubled to `cube`, or None if nobody would offer that."""

    cube: int
    mover: TakePoint | None
    opponent: TakePoint | None


class GammonValues(NamedTuple):
    """What a gammon adds to each side's win, as a share of the gap from a loss to a win."""

    cube: int
    mover: float
    opponent: float


def is_post_crawford(situation: Situation) -> bool:
    """Whether one side alone needs a single point, and the cube is back in play."""
    score = situation.score
    if score is None or score.crawford or situation.cube is None:
        return False
    return (score.mover_away == 1) != (score.opponent_away == 1)


def match_winning_chance(situation: Situation, equity: float) -> float | None:
    """Return the mover's chance of the match at this equity, or None in money play."""
    if situation.score is None:
        return None
    present = _in_match_chances(situation.variant, situation.cube, situation.score)
    unit = counted.MIDDLE if situation.variant.counts_checkers else SINGLE
    after_loss = present.lose[unit]
    after_win = present.win[unit]
    chance = after_loss + (equity + 1) / 2 * (after_win - after_loss)
    return min(max(chance, 0.0), 1.0)


def take_points(situation: Situation) -> list[TakePoints]:
    """Return the take points of the next two doubles, as far as those can be offered."""
    owner = situation.cube.owner if situation.cube else "centre"
    mover_has_access = owner != "opponent"
    opponent_has_access = owner != "mover"
    rows = []
    for doublings, level in enumerate(stakes_of(situation).levels[:_DOUBLES_AHEAD]):
        mover_doubles = mover_has_access and level.i_may_double
        opponent_doubles = opponent_has_access and level.he_may_double
        if not (mover_doubles or opponent_doubles):
            break
        cube = _cube_value(situation) << doublings
        at_cube = situation._replace(cube=CubeState(cube))
        movers = _movers_take_point(at_cube) if opponent_doubles else None
        opponents = _movers_take_point(at_cube.after(situation.board)) if mover_doubles else None
        rows.append(TakePoints(2 * cube, movers, opponents))
        # Only a side that has taken the cube can redouble.
        mover_has_access = opponent_doubles
        opponent_has_access = mover_doubles
    return rows


def gammon_values(situation: Situation) -> list[GammonValues]:
    """Return the gammon values at the present cube, and after each double in `take_points`."""
    if situation.variant.counts_checkers:
        return []
    levels = stakes_of(situation).levels[: len(take_points(situation)) + 1]
    rows = []
    for doublings, level in enumerate(levels):
        single_win, gammon_win, _ = level.win
        single_loss, gammon_loss, _ = level.lose
        gap = single_win - single_loss
        movers = (gammon_win - single_win) / gap
        opponents = (single_loss - gammon_loss) / gap
        rows.append(GammonValues(_cube_value(situation) << doublings, movers, opponents))
    return rows


@lru_cache(maxsize=64)
def _in_match_chances(variant: Variant, cube: CubeState | None, score: Score) -> Payoff:
    if variant.counts_checkers:
        return counted.payoff(score)
    table = match_equity(variant, cube=cube is not None)
    return table.levels(within_table(score), cube.value if cube else 1)[0]


def _cube_value(situation: Situation) -> int:
    return situation.cube.value if situation.cube else 1


def _movers_take_point(situation: Situation) -> TakePoint | None:
    stakes = stakes_of(situation)
    if not stakes.present.he_may_double:
        return None
    dead = _dead_take_point(stakes.levels)
    if situation.score is None:
        # For money every cube has the same take point, so live = dead * (1 - live).
        return TakePoint(dead, dead / (1 + dead))
    return TakePoint(dead, _live_take_point(stakes.levels))


def _dead_take_point(levels: Sequence[Payoff]) -> float:
    """What a take risks, as a share of the risk and the gain together."""
    present, doubled, *_ = levels
    risk = present.lose[SINGLE] - doubled.lose[SINGLE]
    return risk / (doubled.win[SINGLE] - doubled.lose[SINGLE])


def _live_take_point(levels: Sequence[Payoff]) -> float:
    """A taker who can redouble need not win the game, but only reach the point where he cashes."""
    cash_point = 1.0
    if levels[1].i_may_double:
        cash_point -= _live_take_point([_for_opponent(level) for level in levels[1:]])
    return _dead_take_point(levels) * cash_point


def _for_opponent(level: Payoff) -> Payoff:
    return Payoff(
        win=tuple(-worth for worth in level.lose),
        lose=tuple(-worth for worth in level.win),
        i_may_double=level.he_may_double,
        he_may_double=level.i_may_double,
    )
