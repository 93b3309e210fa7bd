"""Version 1 of the messages on a match's socket. docs/network.md describes them."""

from typing import Any, Literal, NotRequired, TypedDict

VERSION = 1

PHRASES = ("hello", "good_luck", "well_played", "what_a_roll", "moment", "thanks")
CLOCKS = {"fast": (20, 8), "normal": (60, 10), "slow": (120, 12)}
"""Seconds of bank for each point of the match, and of delay for each turn."""

PATIENCE = 60  # the seconds to come to a table, unless a tournament says otherwise
LONGEST_MATCH = 25
LONGEST_NAME = 24
DELETED = "(deleted)"
CLAIM_AFTER = 90_000

Reason = Literal["played", "resigned", "timeout", "abandoned", "aborted", "void"]


class Terms(TypedDict):
    """What the players agree. Times are in seconds."""

    variant: str
    length: int
    options: dict[str, bool | str]
    clock: tuple[int, int] | None
    rated: bool
    patience: int


class Entry(TypedDict):
    """One numbered line of a match's log. `at` is the server's time, in milliseconds."""

    seq: int
    type: Literal["opened", "seated", "hash", "seed", "event", "ended"]
    at: int
    id: NotRequired[str]  # of the command that caused it
    side: NotRequired[int]  # who gave that command
    terms: NotRequired[Terms]
    commitment: NotRequired[str]
    tournament: NotRequired[str | None]
    players: NotRequired[list[str]]
    hash: NotRequired[str]
    seed: NotRequired[str | None]
    salt: NotRequired[str | None]
    event: NotRequired[dict[str, Any]]
    reason: NotRequired[Reason]
    absent: NotRequired[list[int]]
    ratings: NotRequired[list[tuple[float, float]] | None]


class Command(TypedDict):
    """A player's act, on the log as it stood at `seq`. Sending it again is safe."""

    type: Literal[
        "hash", "seed", "roll", "move", "double", "take", "pass",
        "resign", "accept", "refuse", "forfeit", "claim",
    ]  # fmt: skip
    id: str
    seq: int
    hash: NotRequired[str]  # of the state at `seq`, or for "hash", of the player's seed
    seed: NotRequired[str]
    play: NotRequired[str]
    value: NotRequired[int]
