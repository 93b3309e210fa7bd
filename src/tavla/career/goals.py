"""Missions, achievements and levels, each known by the cause under which it is paid."""

from __future__ import annotations

from collections.abc import Callable
from math import isqrt
from typing import Literal

from tavla.rules import VARIANTS, Variant

from .calendar import week_of
from .catalogue import ACHIEVEMENTS, DAILY, WEEKLY, XP_STEP, Goal, Need

Metal = Literal["bronze", "silver", "gold"]

_GEMS_FOR_SILVER = 10
_GEMS_FOR_GOLD = 20
_FULL_SET = 15  # checkers


def _has_usual_set_up(variant: Variant) -> bool:
    """Whether points are made from the first roll, in a game with hitting."""
    return variant.contact == "hit" and variant.checkers == _FULL_SET and not variant.has_reserve


_HAS: dict[Need, Callable[[Variant], bool]] = {
    "hit": lambda variant: variant.contact == "hit",
    "pin": lambda variant: variant.contact == "pin",
    "block": lambda variant: variant.contact == "block",
    "cube": lambda variant: variant.cube,
    "ladder": lambda variant: variant.ladder,
    "one_two": lambda variant: variant.one_two,
    "gammon": lambda variant: variant.scoring == "standard" and variant.highest_value > 1,
    "full_set": lambda variant: variant.checkers == _FULL_SET,
    "set_up": _has_usual_set_up,
}


def missions(day: int) -> dict[str, Goal]:
    """Return a day's missions, and then its week's."""
    return daily_missions(day) | weekly_missions(day)


def daily_missions(day: int) -> dict[str, Goal]:
    """Return the three missions that everybody gets on this day."""
    return {f"daily/{day}/{slot}": row[day % len(row)] for slot, row in enumerate(DAILY)}


def weekly_missions(day: int) -> dict[str, Goal]:
    """Return the one mission that everybody gets in this day's week."""
    week = week_of(day)
    return {f"weekly/{week}": WEEKLY[week % len(WEEKLY)]}


def progress_key(cause: str, goal: Goal) -> str:
    """Return the key under which a mission's progress is stored.

    Another release may have another mission in a day's slot, whose count must not be taken over.
    """
    return f"{cause}/{goal.stat}" if cause.startswith("daily/") else cause


def variants_for(goal: Goal) -> list[str] | None:
    """Return the variants in which a goal can be reached, or None if it can be in all of them."""
    if goal.needs is None:
        return None
    return [key for key, variant in VARIANTS.items() if _HAS[goal.needs](variant)]


def metal_of(achievement: Goal) -> Metal:
    """Return what an achievement's badge is made of. The harder ones pay more gems."""
    if achievement.reward.gems >= _GEMS_FOR_GOLD:
        return "gold"
    return "silver" if achievement.reward.gems >= _GEMS_FOR_SILVER else "bronze"


def achievements() -> dict[str, Goal]:
    """Return every achievement, earned or not."""
    return {f"achievement/{goal.stat}/{goal.target}": goal for goal in ACHIEVEMENTS}


def xp_for(level: int) -> int:
    """Return the XP with which a level begins."""
    return XP_STEP * level * (level - 1) // 2


def level_at(xp: int) -> int:
    """Return the level that so much XP has reached. It is `xp_for`, solved for the level."""
    steps = xp // XP_STEP
    return (1 + isqrt(1 + 8 * steps)) // 2
