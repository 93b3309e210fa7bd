"""What can still be played: how many of some dice, and the rest of a turn that has begun."""

from __future__ import annotations

from typing import NamedTuple

from tavla.engine import Engine, Situation
from tavla.rules import Board, Dice, Variant, outcome
from tavla.rules.owed import Handover, hand_over
from tavla.rules.steps import (
    DICE_OF_A_DOUBLE,
    FACES,
    PartialPlay,
    dice_of,
    next_steps,
    unplayed_roll,
)


class RestOfLadder(NamedTuple):
    """How a ladder goes on after one of its groups, if the engine plays it for both sides.

    The pips are those on the dice, whether or not a checker that bears off needs them all.
    """

    own_pips: int = 0
    passed_pips: int = 0  # that go to the opponent
    his_pips: int = 0  # those of them that he plays
    wins: bool = False


def playable_dice(variant: Variant, board: Board, dice: Dice, steps: int = DICE_OF_A_DOUBLE) -> int:
    """Count the dice of a roll that the mover can play, without listing its plays.

    It does not know Fevga's rules about whole plays, which no game that asks has.
    """
    start = unplayed_roll(variant, board, dice, steps)
    most = 0
    waiting = [start]
    seen: set[PartialPlay] = set()
    while waiting and most < len(start.dice):
        partial = waiting.pop()
        most = max(most, len(start.dice) - len(partial.dice))
        if partial.dice and partial not in seen:
            seen.add(partial)
            waiting += [after for _, after in next_steps(variant, partial)]
    return most


def handover_after(situation: Situation, dice: Dice) -> Handover:
    """Say who acts after any play of these dice, unless it ends the game."""
    variant = situation.variant
    owed = situation.owed
    used = 0
    if variant.has_long_turns:
        used = playable_dice(variant, situation.board, dice, owed.steps)
    return hand_over(variant, owed, dice, used)


def he_rolls_next(situation: Situation, dice: Dice) -> bool:
    """Say whether the opponent rolls against the very board that a play of these dice leaves."""
    handover = handover_after(situation, dice)
    return handover.changes_side and handover.dice is None


def rest_of_ladder(engine: Engine, situation: Situation, dice: Dice, result: Board) -> RestOfLadder:
    """Play a ladder on from the group that has left `result`, until somebody is to roll."""
    rest = RestOfLadder()
    is_mine = True
    while True:
        if outcome(situation.variant, result):
            return rest._replace(wins=is_mine)
        changes_side, next_dice, owed = handover_after(situation, dice)
        if next_dice is None:
            return rest
        dice = next_dice
        die, _ = dice
        situation = situation.after(result) if changes_side else situation._replace(board=result)
        situation = situation.owing(owed)
        if changes_side:
            is_mine = False
            later = sum(DICE_OF_A_DOUBLE * higher for higher in range(die + 1, FACES.stop))
            rest = rest._replace(passed_pips=sum(dice_of(dice, owed.steps)) + later)
        pips = die * playable_dice(situation.variant, situation.board, dice, owed.steps)
        if is_mine:
            rest = rest._replace(own_pips=rest.own_pips + pips)
        else:
            rest = rest._replace(his_pips=rest.his_pips + pips)
        result = engine.rank(situation, dice)[0].result
