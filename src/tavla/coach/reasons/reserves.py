"""Ideas about the reserve, and about the double that a 1-2 earns."""

from __future__ import annotations

from collections.abc import Iterator

from tavla.engine.handover import handover_after, playable_dice
from tavla.engine.naming import rank_doubles
from tavla.rules import Due, outcome
from tavla.rules.board import HOME
from tavla.rules.steps import DICE_OF_A_DOUBLE

from .comparison import Comparison, Idea
from .sentences import Values

# Weights, in equity
_CHECKER_ENTERED = 0.03
_POINT_AGAINST_THE_RESERVE = 0.015  # of his home board, for each checker that is brought in
_CHECKER_HELD = 0.025
_LAST_CHECKER_HELD = 0.15
_EXTRA_ROLL = 0.2


def entering(plays: Comparison) -> Iterator[Idea]:
    """Yield the checkers that the best play brings in sooner, or holds back."""
    played = plays.played
    best = plays.best
    waiting: Values = {"count": played.reserve, "best": best.reserve}
    if best.reserve < played.reserve:
        each = _CHECKER_ENTERED + _POINT_AGAINST_THE_RESERVE * best.his_home_points
        yield Idea(each * (played.reserve - best.reserve), "enter", waiting)
    elif best.reserve and not played.reserve and best.lead < 0:
        yield Idea(_LAST_CHECKER_HELD, "reserve_waits", {})
    elif best.reserve > played.reserve:
        yield Idea(_CHECKER_HELD * (best.reserve - played.reserve), "hold_reserve", waiting)


def preparing_a_double(plays: Comparison) -> Iterator[Idea]:
    """Yield the double that can be played in full only after the best play of a 1-2."""
    if plays.dice is None or handover_after(plays.situation, plays.dice).owed.due is not Due.NAMING:
        return
    die, best_play = rank_doubles(plays.engine, plays.situation._replace(board=plays.best.board))[0]
    if outcome(plays.variant, best_play.result):
        return
    count = playable_dice(plays.variant, plays.played.board, (die, die))
    if count < playable_dice(plays.variant, plays.best.board, (die, die)) == DICE_OF_A_DOUBLE:
        yield Idea(_EXTRA_ROLL, "prepare_double", {"die": die, "count": count})


def shot_from_his_reserve(plays: Comparison, point: int) -> Values:
    """Return the detail that a blot of the play stands where the opponent's reserve enters."""
    played = plays.played
    may_enter = played.his_reserve and not played.his_on_bar
    return {"reserve_die": point} if may_enter and point <= HOME else {}
