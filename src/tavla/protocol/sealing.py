"""How far the players have come in adding their seeds to the dice. See docs/dice.md."""

from __future__ import annotations

import hmac
from typing import NamedTuple

from tavla.rules import Side

MOST_RESEALS = 3
"""How often each side may begin the sealing again. With the house's help, each is a new draw."""

BytesBySide = tuple[bytes | None, bytes | None]


class Reseals(NamedTuple):
    """What lets a player of a daily match go on from a device that lacks his seed."""

    counts: tuple[int, int] = (0, 0)
    spares: BytesBySide = (None, None)  # each side's hash for the next round, given with its seed

    @property
    def round(self) -> int:
        """How often the sealing has begun again. Every round needs new seeds from both sides."""
        return sum(self.counts)

    def allows(self, side: Side) -> bool:
        """Return whether a side may still begin the sealing again."""
        return self.counts[side] < MOST_RESEALS

    def after_one_by(self, side: Side) -> Reseals:
        """Return the state in the next round, for which nobody has a spare yet."""
        white, black = self.counts
        return Reseals((white + 1, black) if side is Side.WHITE else (white, black + 1))


def seed_of_round(secret: bytes, number: int) -> bytes:
    """Return a device's seed for one round. It tells nothing about those of the other rounds."""
    return hmac.digest(secret, f"tavla-daily-seed-{number}".encode(), "sha256")


def with_side(pair: BytesBySide, side: Side, value: bytes | None) -> BytesBySide:
    """Return the pair with one side's value replaced."""
    white, black = pair
    return (value, black) if side is Side.WHITE else (white, value)
