"""A match clock: a free delay for each turn, and then the side's bank runs down."""

from __future__ import annotations

from typing import NamedTuple

from tavla.rules import Side


class Clock(NamedTuple):
    """Times are in milliseconds. The turn of `side` began at `since`."""

    banks: tuple[int, int]
    delay: int
    side: Side | None = None
    since: int = 0

    @property
    def deadline(self) -> int | None:
        """When the running side's bank is empty."""
        return None if self.side is None else self.since + self.delay + self.banks[self.side]

    def passed_to(self, side: Side | None, at: int, grace: int = 0) -> Clock:
        """The clock once `side` is to act. Rolling and playing share one turn's delay."""
        if side is self.side:
            return self
        spent = max(at - self.since - self.delay, 0)
        white, black = (max(self.banks[s] - spent * (s is self.side), 0) for s in Side)
        return Clock((white, black), self.delay, side, at + grace)
