"""Missions, achievements and levels, each known by the cause under which it is paid."""

from __future__ import annotations

from math import isqrt

from .calendar import pick, week_of
from .catalogue import ACHIEVEMENTS, DAILY, WEEKLY, XP_STEP, Goal


def missions(day: int) -> dict[str, Goal]:
    """That day's three and that week's one."""
    week = week_of(day)
    daily = {f"daily/{day}/{slot}": pick(row, "daily", day, slot) for slot, row in enumerate(DAILY)}
    return daily | {f"weekly/{week}": WEEKLY[week % len(WEEKLY)]}


def achievements() -> dict[str, Goal]:
    """All of them."""
    return {f"achievement/{goal.deed}/{goal.target}": goal for goal in ACHIEVEMENTS}


def xp_for(level: int) -> int:
    """The XP with which a level begins."""
    return XP_STEP * level * (level - 1) // 2


def level_at(xp: int) -> int:
    """The level of so much XP, from 1."""
    return (1 + isqrt(1 + 8 * (xp // XP_STEP))) // 2
