"""The messages of the library: many imported matches, and the player's names in them."""

from typing import NotRequired, TypedDict

from tavla.app.match.messages import Pair


class MatchFacts(TypedDict):
    """What History shows of a match, and what tells whether another file holds the same one.

    Every whole copy has the same `identity`. A copy that is cut short has the same `opening`,
    and fewer `actions`. `name_keys` are the players' names as they are compared. `faults` counts
    the warnings about its file, such as an illegal play.
    """

    identity: str
    opening: str
    actions: int
    players: tuple[str, str]
    name_keys: tuple[str, str]
    variant: str
    length: int | None
    score: Pair
    winner: int | None
    date: str | None
    event: str | None
    round: str | None
    site: str | None
    faults: NotRequired[int]


class OwnName(TypedDict):
    """A name under which the player appears in match files, and how it is compared."""

    name: str
    key: str


class OwnNames(TypedDict):
    """All his names, at version 1. `changed` is in milliseconds since 1970."""

    version: int
    names: list[OwnName]
    changed: int


class UnpackedFile(TypedDict):
    """A file of a zip. It has its bytes in `base64`, or else the `cause` of its refusal."""

    name: str
    base64: str | None
    cause: str | None
