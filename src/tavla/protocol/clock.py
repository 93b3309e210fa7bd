"""A match clock: a free delay for each turn, and then the side's bank runs down."""

from __future__ import annotations

from typing import NamedTuple

from tavla.rules import Side


class Clock(NamedTuple):
    """Both sides' time, in milliseconds. The turn of `side` began at `since`."""

    banks: tuple[int, int]
    delay: int
    side: Side | None = None
    since: int = 0

    @property
    def deadline(self) -> int | None:
        """The time at which the running side's bank is empty, or None if the clock is stopped."""
        return None if self.side is None else self.since + self.delay + self.banks[self.side]

    def passed_to(self, side: Side | None, at: int, grace: int = 0) -> Clock:
        """Return the clock once `side` is to act. Rolling and playing share one turn's delay."""
        return self if side is self.side else self.restarted(side, at, grace)

    def restarted(self, side: Side | None, at: int, grace: int = 0) -> Clock:
        """Return the clock with a new delay for `side`, even if it was running for him already."""
        banks = list(self.banks)
        if self.side is not None:
            spent = max(at - self.since - self.delay, 0)
            banks[self.side] = max(banks[self.side] - spent, 0)
        return Clock((banks[Side.WHITE], banks[Side.BLACK]), self.delay, side, at + grace)
