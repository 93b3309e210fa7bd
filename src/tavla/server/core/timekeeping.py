"""The time that clocks run on: the date, less all the time during which no node was serving.

Every node records a beat in the database each second. A long gap between two beats is downtime.
"""

from __future__ import annotations

import time
from typing import NamedTuple

import sqlalchemy as sa

from .schema import pulse

BEAT_SECONDS = 1.0
DAY_MS = 86_400_000

_LONGEST_GAP_MS = 3000  # after this long without a beat from any node, the service counts as down
_TIME_TO_RECONNECT_MS = 3000  # players are given this on top of each outage
_NANOSECONDS_IN_MS = 1_000_000


class Beat(NamedTuple):
    """The date of a beat, and all the downtime before it, in milliseconds."""

    wall: int
    downtime: int


def wall_time() -> int:
    """Return the date, in milliseconds since 1970."""
    return time.time_ns() // _NANOSECONDS_IN_MS


class Timekeeper:
    """Tells a node the time that clocks run on.

    That time stands still when the beats stop. The next beat counts the whole gap as downtime.
    """

    def __init__(self) -> None:
        self.last_beat = Beat(wall=0, downtime=0)

    @property
    def now(self) -> int:
        """The time that clocks run on, in milliseconds."""
        last = self.last_beat
        return min(wall_time(), last.wall + _LONGEST_GAP_MS) - last.downtime

    @property
    def is_beating(self) -> bool:
        """Whether this node has recorded a beat lately, which shows that the database answers."""
        return wall_time() - self.last_beat.wall <= _LONGEST_GAP_MS


def beat(db: sa.Connection) -> Beat:
    """Record that the service is up, and return the new `Timekeeper.last_beat`."""
    last = db.execute(sa.select(pulse).with_for_update()).first()
    wall = wall_time()
    if last is None:
        db.execute(pulse.insert().values(id=1, wall=wall, downtime=0))
        return Beat(wall, downtime=0)
    gap = wall - last.wall
    downtime = last.downtime
    if gap > _LONGEST_GAP_MS:
        downtime += gap + _TIME_TO_RECONNECT_MS
    db.execute(pulse.update().values(wall=max(wall, last.wall), downtime=downtime))
    return Beat(wall, downtime)
