"""When a blunder should come back as a puzzle."""

from __future__ import annotations

_DAYS = (1, 3, 7, 16, 35, 80)
_MINUTES_AFTER_A_MISS = 10


def schedule(streak: int, *, solved: bool) -> tuple[int, int]:
    """The new run of right answers, and the minutes until the puzzle is due again."""
    if not solved:
        return 0, _MINUTES_AFTER_A_MISS
    return streak + 1, 24 * 60 * _DAYS[min(streak, len(_DAYS) - 1)]
