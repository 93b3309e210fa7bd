"""Who owns the turn: what is owed after a play, and by whom. kernel/owed.h is its twin."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from .steps import DICE_OF_A_DOUBLE, FACES, Dice, dice_of
from .variants import Variant

_HIGHEST_FACE = FACES[-1]


class Due(StrEnum):
    """Where the dice of the side to act come from."""

    ROLL = "roll"  # his own roll, or a later group of the ladder that it began
    PASSED = "passed"  # a ladder that the opponent could not finish
    NAMING = "naming"  # he has played a 1-2, and has still to name his double
    NAMED = "named"  # the double that he has named


class Owed(NamedTuple):
    """All that decides how a turn goes on, beside the board and the numbers on the dice."""

    due: Due = Due.ROLL
    steps: int = DICE_OF_A_DOUBLE  # that a double gives; fewer only in the first passed group
    plain_rolls: tuple[int, int] = (0, 0)  # left to him and to his opponent before doubles climb

    def flipped(self) -> Owed:
        """Return the same, seen by the other side."""
        mine, his = self.plain_rolls
        return self._replace(plain_rolls=(his, mine))

    def after_turn(self) -> Owed:
        """Return what the opponent owes once this side's turn is over."""
        mine, his = self.plain_rolls
        return Owed(plain_rolls=(his, max(mine - 1, 0)))


ONE_ROLL = Owed()
"""What is owed at every turn of a game with no ladder and no 1-2."""


class Handover(NamedTuple):
    """Who acts after a play. With no `dice` he rolls, or names a double if that is due."""

    changes_side: bool
    dice: Dice | None
    owed: Owed  # seen by the side that acts


_NEXT_TURN = Handover(changes_side=True, dice=None, owed=ONE_ROLL)


def owed_at_the_start(variant: Variant) -> Owed:
    """Return what is owed before a game's first roll."""
    return Owed(plain_rolls=(variant.plain_rolls, variant.plain_rolls))


def hand_over(variant: Variant, owed: Owed, dice: Dice, used: int) -> Handover:
    """Say who acts next, and with which dice, after a play that used `used` of these dice."""
    if not variant.has_long_turns:
        return _NEXT_TURN
    unused = len(dice_of(dice, owed.steps)) - used
    if is_ladder(variant, owed, dice):
        return _after_group(owed, dice[0], unused)
    if not unused and owed.due is Due.NAMED:
        return Handover(changes_side=False, dice=None, owed=ONE_ROLL)
    if not unused and is_one_two(variant, dice):
        return Handover(changes_side=False, dice=None, owed=Owed(Due.NAMING))
    return Handover(changes_side=True, dice=None, owed=owed.after_turn())


def is_ladder(variant: Variant, owed: Owed, dice: Dice) -> bool:
    """Say whether these dice are a group of a ladder, the side's own or one passed to him."""
    first, second = dice
    climbs = owed.due is Due.PASSED or not owed.plain_rolls[0]
    return variant.ladder and first == second and climbs


def is_one_two(variant: Variant, dice: Dice) -> bool:
    """Say whether this roll, once played in full, lets its side name a double."""
    return variant.one_two and sorted(dice) == [1, 2]


def is_whole_turn(variant: Variant, owed: Owed, dice: Dice) -> bool:
    """Say whether the opponent is sure to roll as soon as these dice have been played."""
    if not variant.has_long_turns:
        return True
    goes_on = is_ladder(variant, owed, dice) or is_one_two(variant, dice)
    return owed.due is Due.ROLL and not goes_on


def later_groups(variant: Variant, owed: Owed, dice: Dice) -> tuple[int, ...]:
    """Return the number on the four dice of each group that follows these in a ladder."""
    if not is_ladder(variant, owed, dice):
        return ()
    return tuple(range(dice[0] + 1, _HIGHEST_FACE + 1))


def _after_group(owed: Owed, die: int, unused: int) -> Handover:
    if not unused and die < _HIGHEST_FACE:
        next_group = owed._replace(steps=DICE_OF_A_DOUBLE)
        return Handover(changes_side=False, dice=(die + 1, die + 1), owed=next_group)
    if owed.due is Due.PASSED:
        # Passed dice never pass back, and they do not cost their player his own roll.
        return Handover(changes_side=False, dice=None, owed=Owed(plain_rolls=owed.plain_rolls))
    if unused:
        passed = Owed(Due.PASSED, unused, owed.plain_rolls)
        return Handover(changes_side=True, dice=(die, die), owed=passed.flipped())
    return Handover(changes_side=True, dice=None, owed=owed.after_turn())
