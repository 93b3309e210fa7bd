"""How long a match may be, and how much play its length stands for."""

from __future__ import annotations

from collections.abc import Iterable

from tavla.rules import Settings, SettingsError

LONGEST_STANDARD_MATCH = 31  # points
LONGEST_COUNTED_MATCH = 51

CHECKERS_FOR_A_POINT = 6
"""About what a game is won by, where checkers are counted. `clock.terms_counted` names it."""


def counts_checkers(settings: Settings) -> bool:
    """Return whether a win is worth the loser's checkers, in every game of the match."""
    return all(game.counts_checkers for game in settings.games)


def longest_match(settings: Settings) -> int:
    """Return the most points that this game, with these house rules, may be played to."""
    return LONGEST_COUNTED_MATCH if counts_checkers(settings) else LONGEST_STANDARD_MATCH


def require_lengths(settings: Settings, lengths: Iterable[int]) -> None:
    """Raise SettingsError if this game may not be played to one of these lengths."""
    longest = longest_match(settings)
    for length in lengths:
        if length > longest:
            raise SettingsError(f"this game is played to {longest} points at most, not {length}")


def standard_length(settings: Settings, length: int) -> int:
    """Return the length of a match with standard scoring that takes about as many games.

    Clocks and ratings go by this. Where checkers are counted, a match to 31 weighs as one to 5.
    """
    if not counts_checkers(settings):
        return length
    return max((length + CHECKERS_FOR_A_POINT // 2) // CHECKERS_FOR_A_POINT, 1)
