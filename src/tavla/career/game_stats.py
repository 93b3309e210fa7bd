"""The ideas that the player carried out in one game, which missions teach. He is White."""

from __future__ import annotations

from collections import Counter

from tavla.coach.facts import Facts
from tavla.rules import Game, Side
from tavla.rules.board import HOME, START, START_QUARTER

_PRIME = 5  # points in a row
_SHORT_PRIME = 4
_STRONG_HOME = 4  # points
_FIVE_POINT = 5
_OPENING_PLAYS = 6
_FOOTHOLD = 3  # points in the quarter from which the opponent starts
_FAR_BEHIND = 20  # pips
_PLAYS_AT_ANCHOR = 3


class GameStats:
    """Follows one game. Each of its stats counts at most once in that game."""

    def __init__(self) -> None:
        self._plays = 0
        self._plays_at_anchor = 0
        self._done: set[str] = set()
        self._done_if_won: set[str] = set()

    def note_play(self, game: Game) -> None:
        """Look at the board that one of the player's plays has left."""
        facts = Facts(game.variant, game.board_for(Side.WHITE))
        self._plays += 1
        self._plays_at_anchor += _has_anchor(facts)
        contact = game.variant.contact
        is_opening = self._plays <= _OPENING_PLAYS
        his_points = [game.variant.across[point] for point in facts.points]
        in_his_start = [point for point in his_points if point >= START_QUARTER]
        at_home = [point for point in facts.points if point <= HOME]
        done = {
            "primes": facts.prime >= _PRIME,
            "short_primes": facts.prime >= _SHORT_PRIME,
            "home_boards": len(at_home) >= _STRONG_HOME,
            "five_points": contact == "hit" and is_opening and _FIVE_POINT in facts.points,
            "footholds": contact == "block" and len(in_his_start) >= _FOOTHOLD,
            "deep_pins": any(point <= HOME for point in facts.pinned),
            "mothers": any(game.variant.across[point] == START for point in facts.pinned),
        }
        self._done.update(stat for stat, holds in done.items() if holds)
        my_pips, his_pips = facts.board.pips
        if my_pips - his_pips >= _FAR_BEHIND:
            self._done_if_won.add("turnarounds")
        if self._plays_at_anchor >= _PLAYS_AT_ANCHOR:
            self._done_if_won.add("anchor_wins")

    def note_double(self) -> None:
        """Note that the player has offered a double."""
        self._done_if_won.add("doubled_wins")

    def total(self, *, won: bool) -> Counter[str]:
        """Return what the game counts for, now that it has ended."""
        return Counter(self._done | self._done_if_won if won else self._done)


def _has_anchor(facts: Facts) -> bool:
    """Say whether he holds a point in the opponent's home that he did not start on."""
    if facts.variant.contact != "hit" or facts.is_race:
        return False
    start = dict(facts.variant.start)
    return any(point >= START_QUARTER and point not in start for point in facts.points)
