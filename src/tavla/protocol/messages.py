"""The terms of an online match, and the fixed values that a server and its clients share."""

from typing import Literal, NotRequired, TypedDict

VERSION = 1

PHRASES = ("hello", "good_luck", "well_played", "what_a_roll", "moment", "thanks")
CLOCKS = {"fast": (20, 8), "normal": (60, 10), "slow": (120, 12)}
"""Seconds of bank for each point of the match, and of delay for each turn."""

DAYS = (1, 3, 7)
"""The days for each move that a daily match may allow."""

DAY = 86_400_000  # milliseconds
PATIENCE = 60  # the seconds to come to a table, unless a tournament says otherwise
LONGEST_MATCH = 25  # points, in version 1; `lengths.longest_match` gives the present limit
LONGEST_NAME = 24  # characters
SHORTEST_PASSWORD = 8  # characters
DELETED = "(deleted)"  # stands in a log for the name of a deleted account
CLAIM_AFTER = 90_000  # the milliseconds that a player must be away before his opponent may claim
PAUSE_AFTER_A_GAME = 8000  # the most milliseconds that a screen holds a game's result

Reason = Literal["played", "resigned", "timeout", "abandoned", "aborted", "void"]
"""Why a match has ended, as its last entry says."""


class Terms(TypedDict):
    """What the players agree before a match. Times are in seconds."""

    variant: str
    length: int
    options: dict[str, bool | str]
    clock: tuple[int, int] | None
    rated: bool
    patience: int
    days: NotRequired[int]  # for each move. Only a daily match has the key, and it has no clock.
