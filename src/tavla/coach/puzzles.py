"""When a puzzle comes back."""

from __future__ import annotations

_DAYS_BY_STREAK = (1, 3, 7, 16, 35, 80)
_MINUTES_IN_A_DAY = 24 * 60
_MINUTES_AFTER_A_MISS = 10


def schedule(streak: int, *, solved: bool) -> tuple[int, int]:
    """Return the new run of right answers, and the minutes until the puzzle is due again."""
    if not solved:
        return 0, _MINUTES_AFTER_A_MISS
    days = _DAYS_BY_STREAK[min(streak, len(_DAYS_BY_STREAK) - 1)]
    return streak + 1, days * _MINUTES_IN_A_DAY
