"""Days and weeks by the player's own clock, and choices that are the same for everyone."""

from __future__ import annotations

from collections.abc import Sequence
from hashlib import sha256
from typing import TypedDict, TypeVar

T = TypeVar("T")

DAY = 86_400_000
_MINUTE = 60_000
_WIDEST_ZONES = 2  # the most that two places' dates can differ


class Moment(TypedDict):
    """Milliseconds since 1970, and the minutes by which local time is ahead of UTC."""

    time: int
    offset: int


def day_of(time: int, offset: int) -> int:
    """The local date, as days since 1970."""
    return (time + offset * _MINUTE) // DAY


def week_of(day: int) -> int:
    """Weeks begin on Monday."""
    return (day + 3) // 7


def next_day(today: int, last_seen: int, local: int) -> int:
    """The career's day, which a journey west or a clock set back does not turn back.

    If a whole date then passes on the earlier clock, it was the later one that was wrong.
    """
    was_wrong = last_seen < local < today - _WIDEST_ZONES
    return local if was_wrong else max(today, local)


def follows(earlier: Moment, later: Moment) -> bool:
    """Whether no day was missed between two moments, each read in the time zone of either."""
    offsets = earlier["offset"], later["offset"]
    return day_of(later["time"], min(offsets)) - day_of(earlier["time"], max(offsets)) <= 1


def pick(choices: Sequence[T], *key: object) -> T:
    """One of `choices`, fixed by `key` on every device."""
    return choices[int.from_bytes(sha256(repr(key).encode()).digest()[:4]) % len(choices)]
