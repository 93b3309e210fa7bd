"""What is still to be played in a turn that has begun."""

from __future__ import annotations

from typing import NamedTuple

from tavla.engine import Engine, Situation
from tavla.engine.handover import handover_after, playable_dice, situation_after
from tavla.rules import Board, Dice, outcome
from tavla.rules.steps import (
    DICE_OF_A_DOUBLE,
    FACES,
    dice_of,
)


class RestOfLadder(NamedTuple):
    """How a ladder goes on after one of its groups, if the engine plays it for both sides.

    The pips are those on the dice, whether or not a checker that bears off needs them all.
    """

    own_pips: int = 0
    passed_pips: int = 0  # that go to the opponent
    his_pips: int = 0  # those of them that he plays
    wins: bool = False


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
        handover = handover_after(situation, dice)
        changes_side, next_dice, owed = handover
        if next_dice is None:
            return rest
        dice = next_dice
        die, _ = dice
        situation = situation_after(situation, handover, result)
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
