"""Days and weeks by the player's own clock, and choices that are the same for everyone."""

from __future__ import annotations

from collections.abc import Sequence
from hashlib import sha256
from typing import TypedDict, TypeVar

T = TypeVar("T")

DAY = 86_400_000  # milliseconds
_MINUTE = 60_000
_DAYS_SINCE_MONDAY_AT_EPOCH = 3  # 1 January 1970 was a Thursday
_WIDEST_ZONES = 2  # the most that two places' dates can differ


class Moment(TypedDict):
    """Milliseconds since 1970, and the minutes by which local time is ahead of UTC."""

    time: int
    offset: int


def day_of(time: int, offset: int) -> int:
    """Return the local date, as days since 1970."""
    return (time + offset * _MINUTE) // DAY


def start_of(day: int, offset: int) -> int:
    """Return the local midnight with which a day begins, in milliseconds since 1970."""
    return day * DAY - offset * _MINUTE


def week_of(day: int) -> int:
    """Return the number of a day's week. Weeks begin on Monday."""
    return (day + _DAYS_SINCE_MONDAY_AT_EPOCH) // 7


def next_day(today: int, last_seen: int, local: int) -> int:
    """Return the career's day, which a journey west or a clock set back does not turn back.

    If a whole date then passes on the earlier clock, it was the later one that was wrong.
    """
    was_wrong = last_seen < local < today - _WIDEST_ZONES
    return local if was_wrong else max(today, local)


def follows(earlier: Moment, later: Moment) -> bool:
    """Say whether no day was missed between two moments, each read in the time zone of either."""
    offsets = earlier["offset"], later["offset"]
    return day_of(later["time"], min(offsets)) - day_of(earlier["time"], max(offsets)) <= 1


def pick(choices: Sequence[T], *key: object) -> T:
    """Return one of `choices`. The same `key` gives the same one on every device."""
    digest = sha256(repr(key).encode()).digest()
    return choices[int.from_bytes(digest[:4]) % len(choices)]
