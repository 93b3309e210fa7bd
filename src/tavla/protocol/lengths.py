"""How long a match may be, and how much play its length stands for."""

from __future__ import annotations

from tavla.rules import Settings

LONGEST_STANDARD_MATCH = 31  # points
LONGEST_COUNTED_MATCH = 51

_CHECKERS_FOR_A_POINT = 6  # about what one game is won by, where checkers are counted


def counts_checkers(settings: Settings) -> bool:
    """Return whether a win is worth the loser's checkers, in every game of the match."""
    return all(game.scoring == "checkers" for game in settings.games)


def longest_match(settings: Settings) -> int:
    """Return the most points that this game, with these house rules, may be played to."""
    return LONGEST_COUNTED_MATCH if counts_checkers(settings) else LONGEST_STANDARD_MATCH


def standard_length(settings: Settings, length: int) -> int:
    """Return the length of a match with standard scoring that takes about as many games.

    Clocks and ratings go by this. Where checkers are counted, a match to 31 weighs as one to 5.
    """
    if not counts_checkers(settings):
        return length
    return max((length + _CHECKERS_FOR_A_POINT // 2) // _CHECKERS_FOR_A_POINT, 1)
