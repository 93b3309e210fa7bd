"""Ideas of the games in which doubles climb: finishing a ladder, and breaking the opponent's."""

from __future__ import annotations

from collections.abc import Iterator

from tavla.engine.handover import handover_after, playable_dice
from tavla.rules import Board
from tavla.rules.owed import is_ladder
from tavla.rules.steps import DICE_OF_A_DOUBLE, FACES

from .comparison import Comparison, Idea
from .lookahead import RestOfLadder, rest_of_ladder
from .sentences import Values

_FEWEST_PIPS = 4

# Weights, in equity
_WIN = 1.0
_PIP = 0.008
_HIS_DOUBLE_BLOCKED = 0.05
_EACH_LADDER_THROUGH_IT = 0.015  # every lower double climbs to the blocked one too
_SHARE_FOR_OWN_DOUBLES = 0.6  # he moves first, and may block them anyway
_PASSED_DIE_PLAYABLE = 0.015


def climbing(plays: Comparison) -> Iterator[Idea]:
    """Yield how the best play of a group gets more from the rest of its ladder."""
    situation = plays.situation
    dice = plays.dice
    if dice is None or not is_ladder(plays.variant, situation.owed, dice):
        return
    rest = rest_of_ladder(plays.engine, situation, dice, plays.played.board)
    best_rest = rest_of_ladder(plays.engine, situation, dice, plays.best.board)
    if best_rest.wins and not rest.wins:
        yield Idea(_WIN, "ladder_wins", {})
    if rest.wins or best_rest.wins:
        return
    more_for_me = best_rest.own_pips - rest.own_pips
    less_for_him = rest.his_pips - best_rest.his_pips
    weight = _PIP * (more_for_me + less_for_him)
    if more_for_me >= _FEWEST_PIPS:
        own_pips: Values = {"count": rest.own_pips, "best": best_rest.own_pips}
        passed = _passed_pips(rest, best_rest)
        if next_group := _next_group(plays):
            yield Idea(weight, "next_group", next_group | passed)
        else:
            yield Idea(weight, "longer_ladder", own_pips | passed)
    elif less_for_him >= _FEWEST_PIPS and best_rest.passed_pips:
        yield Idea(weight, "block_passed", {"count": rest.his_pips, "best": best_rest.his_pips})


def next_doubles(plays: Comparison) -> Iterator[Idea]:
    """Yield what the best play does to the doubles that either side may roll next."""
    if not (plays.variant.ladder and plays.he_rolls_next):
        return
    sides = (*plays.played.board[:2], *plays.best.board[:2])
    if min(map(sum, sides)) <= DICE_OF_A_DOUBLE:  # A double could end the game first.
        return
    his_plain_rolls, my_plain_rolls = plays.situation.owed.after_turn().plain_rolls
    if not his_plain_rolls:
        yield from _his_doubles(plays)
    if not my_plain_rolls:
        yield from _own_doubles(plays)


def _next_group(plays: Comparison) -> Values:
    """The group that comes next, if only the best play can finish it."""
    assert plays.dice is not None
    changes_side, dice, _ = handover_after(plays.situation, plays.dice)
    if changes_side or dice is None:
        return {}
    count = playable_dice(plays.variant, plays.played.board, dice)
    if count < playable_dice(plays.variant, plays.best.board, dice) == DICE_OF_A_DOUBLE:
        return {"die": dice[0], "count": count}
    return {}


def _passed_pips(rest: RestOfLadder, best_rest: RestOfLadder) -> Values:
    if rest.passed_pips <= best_rest.passed_pips:
        return {}
    return {"passed_pips": rest.passed_pips, "best_passed": best_rest.passed_pips}


def _his_doubles(plays: Comparison) -> Iterator[Idea]:
    his = _playable_doubles(plays, plays.played.board.flipped())
    his_after_best = _playable_doubles(plays, plays.best.board.flipped())
    if die := _only_finished(his, his_after_best):
        weight = _HIS_DOUBLE_BLOCKED + _EACH_LADDER_THROUGH_IT * die
        yield Idea(weight, "block_double", {"die": die, "best": his_after_best[die]})
    for die in FACES:
        if his[die] or his_after_best[die]:
            continue
        count = playable_dice(plays.variant, plays.played.board, (die, die))
        more = playable_dice(plays.variant, plays.best.board, (die, die))
        if more > count:
            weight = (more - count) * _PASSED_DIE_PLAYABLE + _EACH_LADDER_THROUGH_IT * die
            yield Idea(weight, "take_passed", {"die": die, "count": count, "best": more})


def _own_doubles(plays: Comparison) -> Iterator[Idea]:
    mine = _playable_doubles(plays, plays.played.board)
    if die := _only_finished(_playable_doubles(plays, plays.best.board), mine):
        weight = _SHARE_FOR_OWN_DOUBLES * (_HIS_DOUBLE_BLOCKED + _EACH_LADDER_THROUGH_IT * die)
        yield Idea(weight, "keep_double", {"die": die, "count": mine[die]})


def _playable_doubles(plays: Comparison, board: Board) -> dict[int, int]:
    """How many dice of each double the mover can play."""
    return {die: playable_dice(plays.variant, board, (die, die)) for die in FACES}


def _only_finished(freer: dict[int, int], other: dict[int, int]) -> int | None:
    """The highest double that only the freer board finishes, if it finishes more doubles."""
    finished = {die for die in FACES if freer[die] == DICE_OF_A_DOUBLE}
    finished_by_other = {die for die in FACES if other[die] == DICE_OF_A_DOUBLE}
    return max(finished - finished_by_other) if len(finished) > len(finished_by_other) else None
