"""The entries of an online match's log, as they are stored and sent. See docs/network.md."""

from typing import Any, Literal, NotRequired, TypedDict

from .messages import Reason, Terms


class _Numbered(TypedDict):
    seq: int  # the entry's number, from 1
    at: int  # the server's time, in milliseconds


class OpenedEntry(_Numbered):
    """The first entry, in which the house commits to its dice. `players` holds the host alone."""

    type: Literal["opened"]
    terms: Terms
    players: list[str]
    renamed: NotRequired[list[int]]  # the sides whose names the operator has since replaced
    commitment: str
    tournament: str | None


class SeatedEntry(_Numbered):
    """The second seat has been taken. `players` holds both names, side 0 first."""

    type: Literal["seated"]
    players: list[str]
    renamed: NotRequired[list[int]]


class HashEntry(_Numbered):
    """A side has given the SHA-256 of its seed, in the command `id`."""

    type: Literal["hash"]
    side: int
    hash: str
    id: str


class SeedEntry(_Numbered):
    """A side has given its seed, in the command `id`."""

    type: Literal["seed"]
    side: int
    seed: str
    id: str
    spare: NotRequired[str]  # in a daily match, the hash of its seed for the next round


class ResealEntry(_Numbered):
    """A side of a daily match has begun a new round of the sealing, with a new seed's hash."""

    type: Literal["reseal"]
    side: int
    hash: str
    id: str


class RestoredEntry(_Numbered):
    """A daily match has been restored from a backup, which ended with the entry before."""

    type: Literal["restored"]
    date: int  # of the restore, in milliseconds since 1970


class EventEntry(_Numbered):
    """An event, with the match's hash after it. `id` and `side` name a command that caused it."""

    type: Literal["event"]
    event: dict[str, Any]  # as a match record writes it
    hash: str
    id: NotRequired[str]
    side: NotRequired[int]


class EndedEntry(_Numbered):
    """The last entry, in which the house reveals its seed and its salt."""

    type: Literal["ended"]
    reason: Reason
    absent: list[int]  # the sides that failed to come
    ratings: list[tuple[float, float]] | None  # each side's, before and after
    seed: str | None  # a match that was restored from a backup has lost its seed and salt
    salt: str | None
    is_withdrawal: NotRequired[bool]  # the loser was taken out, and did not give up by himself


Entry = (
    OpenedEntry
    | SeatedEntry
    | HashEntry
    | SeedEntry
    | ResealEntry
    | EventEntry
    | RestoredEntry
    | EndedEntry
)


def acknowledges(entry: Entry, side: int | None, command_id: str) -> bool:
    """Return whether `entry` is the one that a side's command caused."""
    return entry.get("id") == command_id and entry.get("side") == side
