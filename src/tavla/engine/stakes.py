"""What each ending of the game is worth, given the variant, the cube and the score."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from tavla.rules import SettingsError, Variant

from . import counted
from .janowski import DOUBLINGS, GAME_VALUES, SINGLE, Payoff
from .match_equity import match_equity, within_table
from .situation import Chances, CubeState, Owner, Score, Situation


class Stakes(NamedTuple):
    """Levels from the present cube upwards, scaled so that a single game now is worth ±1."""

    levels: tuple[Payoff, ...]
    owner: Owner
    is_for_points: bool = False
    beavers: bool = False

    @property
    def present(self) -> Payoff:
        """What the game is worth with the cube where it is now."""
        return self.levels[0]

    @property
    def is_cubeless(self) -> bool:
        """Whether the cube can never be turned again."""
        return not (self.present.i_may_double or self.present.he_may_double)

    @property
    def may_double(self) -> bool:
        """Whether the mover may double now."""
        return self.present.i_may_double and self.owner != "opponent"

    def with_dead_cube(self) -> Stakes:
        """Return the same stakes in a game where nobody doubles."""
        dead = (level._replace(i_may_double=False, he_may_double=False) for level in self.levels)
        return self._replace(levels=tuple(dead))


def chances_of_win(variant: Variant, value: int) -> Chances:
    """Return the chances of a side that has won a game of this value."""
    if variant.counts_checkers:
        return counted.chances_of_win(value)
    return Chances(1, win_gammon=1 if value >= 2 else 0, win_backgammon=1 if value >= 3 else 0)


def stakes_of(situation: Situation) -> Stakes:
    """Return the stakes of the side to move."""
    return _stakes(situation.variant, situation.cube, situation.score)


@lru_cache(maxsize=64)
def _stakes(variant: Variant, cube: CubeState | None, score: Score | None) -> Stakes:
    value, owner = cube or CubeState()
    if score and min(value, score.mover_away, score.opponent_away) < 1:
        raise SettingsError("the cube's value and the points that each side needs must be positive")
    if variant.counts_checkers:
        return _for_checkers(score)
    if score is None:
        levels = _for_points(has_cube=cube is not None)
    else:
        table = match_equity(variant, cube=cube is not None)
        levels = table.levels(within_table(score), value)
    single_win = levels[0].win[SINGLE]
    single_loss = levels[0].lose[SINGLE]

    def scaled(worth: tuple[float, ...], highest_value: int) -> tuple[float, ...]:
        paid = (worth[min(game_value, highest_value) - 1] for game_value in GAME_VALUES)
        return tuple(2 * (x - single_loss) / (single_win - single_loss) - 1 for x in paid)

    jacoby = variant.jacoby and score is None and cube is not None and owner == "centre"
    for index, level in enumerate(levels):
        highest = 1 if jacoby and index == 0 else variant.highest_value
        levels[index] = level._replace(
            win=scaled(level.win, highest), lose=scaled(level.lose, highest)
        )
    is_for_points = score is None
    return Stakes(tuple(levels), owner, is_for_points, beavers=is_for_points and variant.beavers)


def _for_checkers(score: Score | None) -> Stakes:
    """These games have no cube, so every level is the same."""
    worth = counted.payoff(score)
    won = worth.win[counted.MIDDLE]
    lost = worth.lose[counted.MIDDLE]

    def scaled(endings: tuple[float, ...]) -> tuple[float, ...]:
        return tuple(2 * (x - lost) / (won - lost) - 1 for x in endings)

    level = Payoff(scaled(worth.win), scaled(worth.lose))
    return Stakes((level,) * DOUBLINGS, "centre", is_for_points=score is None)


def _for_points(*, has_cube: bool) -> list[Payoff]:
    levels = []
    for level in range(DOUBLINGS):
        wins = tuple(float(value << level) for value in GAME_VALUES)
        is_live = has_cube and level < DOUBLINGS - 1
        levels.append(Payoff(wins, tuple(-win for win in wins), is_live, is_live))
    return levels
