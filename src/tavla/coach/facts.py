"""Countable facts about the board that a play leaves. Every number is exact."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from tavla.engine.features import ROLLS, blots_of, is_race, longest_run, made_points, rear
from tavla.rules import BAR, Board, Variant, legal_plays
from tavla.rules.board import HOME, START


@dataclass(frozen=True)
class Facts:
    """`board` is seen by the side that has just played."""

    variant: Variant
    board: Board

    @cached_property
    def his_rear(self) -> int:
        """His last checker's point, in his numbering."""
        return rear(self.board.his)

    @cached_property
    def points(self) -> frozenset[int]:
        """My points that he may not land on and has still to pass."""
        made = made_points(self.variant, self.board)
        return frozenset(point for point in made if self.variant.across[point] < self.his_rear)

    @property
    def blots(self) -> int:
        """My lone checkers that he has still to pass."""
        return len(blots_of(self.variant, self.board))

    @property
    def prime(self) -> int:
        """The most of those points in a row on his path."""
        return longest_run(self.variant.across[point] for point in self.points)

    @cached_property
    def shots(self) -> tuple[int, int]:
        """Of his 36 rolls: how many can hit or pin, and how many can pin my mother."""
        if not self.blots:
            return 0, 0
        before, hits, mothers = self.board.flipped(), 0, 0
        for roll in ROLLS:
            results = [play.result for play in legal_plays(self.variant, before, roll)]
            pins = [result.his_pinned & ~before.his_pinned for result in results]
            ways = 1 if roll[0] == roll[1] else 2
            hits += ways * (any(pins) or any(r.his[BAR] > before.his[BAR] for r in results))
            mothers += ways * any(pin >> START & 1 for pin in pins)
        return hits, mothers

    @property
    def pinned(self) -> frozenset[int]:
        """My points on which I pin him."""
        his = (point for point in range(1, START + 1) if self.board.his_pinned >> point & 1)
        return frozenset(self.variant.across[point] for point in his)

    @property
    def pips_he_needs(self) -> int:
        """His pip count, which a hit raises."""
        return self.board.pips[1]

    @property
    def back(self) -> int:
        """My checkers in my first quarter or on the bar."""
        return sum(self.board.mine[START - HOME + 1 :])

    @property
    def buried(self) -> int:
        """My checkers on the three lowest points, while there is still contact."""
        return 0 if is_race(self.variant, self.board) else sum(self.board.mine[1:4])

    @property
    def tallest(self) -> tuple[int, int]:
        """The height and point of my tallest stack, the start point aside."""
        return max((self.board.mine[point], point) for point in range(1, START))

    @property
    def pips_to_get_home(self) -> int:
        """How far my checkers are from all being home."""
        return sum(count * max(point - HOME, 0) for point, count in enumerate(self.board.mine))

    @property
    def off(self) -> int:
        """My checkers that are borne off."""
        return self.variant.checkers - sum(self.board.mine)
