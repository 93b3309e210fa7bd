"""Countable facts about the board that a play leaves. Every number is exact."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from tavla.engine.features import blots_of, is_race, longest_run, made_points, rear
from tavla.rules import BAR, Board, Variant
from tavla.rules.board import HOME, START, WAITING


class Stack(NamedTuple):
    """The checkers on one point."""

    height: int
    point: int


@dataclass(frozen=True)
class Facts:
    """The facts about a board, as the side that has just played sees it.

    In the names and docstrings, "I" am that side and "he" is the opponent.
    """

    variant: Variant
    board: Board

    @cached_property
    def his_rear(self) -> int:
        """His last checker's point, in his numbering."""
        return rear(self.board.his)

    @cached_property
    def is_race(self) -> bool:
        """Whether the sides have passed each other for good."""
        return is_race(self.variant, self.board)

    @cached_property
    def closed(self) -> frozenset[int]:
        """My points that he may not land on, wherever his checkers are."""
        return frozenset(made_points(self.variant, self.board))

    @cached_property
    def points(self) -> frozenset[int]:
        """The closed points that he has still to pass. A hit brings some back into his way."""
        across = self.variant.across
        return frozenset(point for point in self.closed if across[point] < self.his_rear)

    def has_made(self, point: int) -> bool:
        """Whether my checkers close a point by their number, and not only by pinning."""
        needed = 1 if self.variant.contact == "block" else 2
        return self.board.mine[point] >= needed

    @property
    def blots(self) -> int:
        """My lone checkers that he has still to pass."""
        return len(blots_of(self.variant, self.board))

    @cached_property
    def prime(self) -> int:
        """The most closed points in a row that he has still to pass."""
        return self._longest_row(self.points)

    @cached_property
    def row(self) -> int:
        """The most closed points in a row along his path, passed or not."""
        return self._longest_row(self.closed)

    @cached_property
    def pinned(self) -> frozenset[int]:
        """My points on which I pin him."""
        his = (point for point in range(1, START + 1) if _has_point(self.board.his_pinned, point))
        return frozenset(self.variant.across[point] for point in his)

    @property
    def his_on_bar(self) -> int:
        """His checkers on the bar."""
        return self.board.his[BAR]

    @property
    def reserve(self) -> int:
        """My checkers that have yet to enter the game."""
        return self.board.mine[WAITING]

    @property
    def his_reserve(self) -> int:
        """His checkers that have yet to enter the game."""
        return self.board.his[WAITING]

    @cached_property
    def by_distance(self) -> tuple[int, ...]:
        """My checkers by the pips that they have to go. The reserve is as far away as the bar."""
        mine = self.board.mine
        return (0, *mine[1:BAR], mine[BAR] + self.reserve)

    @property
    def pips(self) -> int:
        """My pip count."""
        pips, _ = self.board.pips
        return pips

    @cached_property
    def pips_he_needs(self) -> int:
        """His pip count, which a hit raises."""
        _, his_pips = self.board.pips
        return his_pips

    @property
    def back(self) -> int:
        """My checkers in my first quarter."""
        return sum(self.board.mine[START - HOME + 1 : BAR])

    @cached_property
    def tallest(self) -> Stack:
        """My tallest stack, the start point aside."""
        return max(Stack(self.board.mine[point], point) for point in range(1, START))

    @cached_property
    def pips_to_get_home(self) -> int:
        """How far my checkers are from all being home."""
        return sum(count * max(point - HOME, 0) for point, count in enumerate(self.by_distance))

    @property
    def off(self) -> int:
        """My checkers that are borne off."""
        return self.variant.checkers - sum(self.board.mine)

    def _longest_row(self, points: Iterable[int]) -> int:
        return longest_run(self.variant.across[point] for point in points)


def _has_point(points_as_bits: int, point: int) -> bool:
    return bool(points_as_bits & (1 << point))
