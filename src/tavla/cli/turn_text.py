"""Words for a turn that is more than one play: a ladder, passed dice, or a named double."""

from __future__ import annotations

from tavla.rules import Dice, Due, Owed, Variant
from tavla.rules.owed import later_groups
from tavla.rules.steps import DICE_OF_A_DOUBLE

_COUNTS = {1: "one", 2: "two", 3: "three"}


def dice_text(dice: Dice, owed: Owed) -> str:
    """Name the dice of one play, such as "6-5", "the passed 4-4" or "two passed 4s"."""
    first, second = dice
    if owed.due is not Due.PASSED:
        return f"{first}-{second}"
    if owed.steps == DICE_OF_A_DOUBLE:
        return f"the passed {first}-{second}"
    return f"{_COUNTS[owed.steps]} passed {first}{'' if owed.steps == 1 else 's'}"


def groups_text(variant: Variant, dice: Dice, owed: Owed) -> str:
    """Name a ladder's later groups, such as "then 5-5, 6-6". Other dice give empty text."""
    groups = ", ".join(f"{die}-{die}" for die in later_groups(variant, owed, dice))
    return groups and f"then {groups}"
