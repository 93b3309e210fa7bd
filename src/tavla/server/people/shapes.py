"""What the routes about players take and give."""

from __future__ import annotations

from typing import Annotated, Literal

from fastapi import Path
from pydantic import BaseModel

from tavla.server.core.shapes import RequestBody
from tavla.server.play.shapes import MatchView

PlayerId = Annotated[str, Path(pattern="^[0-9a-z]{1,32}$")]

Relation = Literal["friends", "asked", "was_asked"]
"""How one player stands to another: he is his friend, has asked to be, or has been asked."""


class Player(BaseModel):
    """An account as anybody sees it. A guest has not claimed his name."""

    id: str
    name: str
    is_guest: bool
    is_bot: bool
    is_online: bool


class FoundPlayers(BaseModel):
    """The players whose names hold a text, the closest first."""

    players: list[Player]


class PlayerRating(BaseModel):
    """A rating in one variant. `matches` are the rated ones, and `rank` is null until listed."""

    variant: str
    rating: float
    matches: int
    is_provisional: bool
    rank: int | None


class Tally(BaseModel):
    """Matches won and lost, without walkovers."""

    won: int
    lost: int


class PlayerPage(BaseModel):
    """A player, with his ratings from the most played. `tally` counts all his matches.

    `head_to_head` and `relation` are the caller's with him, and null without a token.
    """

    player: Player
    joined: int
    ratings: list[PlayerRating]
    tally: Tally
    is_caller: bool
    head_to_head: Tally | None
    relation: Relation | None
    can_befriend: bool
    can_challenge: bool


class RatingPoint(BaseModel):
    """A rating after so many rated `matches`, and the date of the last of them."""

    matches: int
    at: int
    rating: float


class RatingGraph(BaseModel):
    """At most 200 points, the oldest first. They include the highest and the lowest."""

    points: list[RatingPoint]


class PlayedMatch(BaseModel):
    """A match on a player's page. `seat` is his side, and `opponent` an id unless it is deleted."""

    match: MatchView
    seat: int
    opponent: str | None
    is_public: bool


class PlayedMatches(BaseModel):
    """Finished matches, the latest first. Pass `next` as `before` to get the older ones."""

    matches: list[PlayedMatch]
    next: str | None


class Seat(Player):
    """Who has a seat, or is offered it, and his rating in the match's game.

    That is the rating before the match if it has been rated, and otherwise the present one.
    """

    rating: float
    is_provisional: bool
    variant: str  # his own name for the game, in which he is rated


class Seats(BaseModel):
    """Each side of a match. A free seat is null, and so is that of a deleted account."""

    seats: list[Seat | None]


class Friends(BaseModel):
    """The caller's friends, those who are online first, and the requests that have no answer."""

    friends: list[Player]
    received: list[Player]
    sent: list[Player]
    only_friends_challenge: bool


class ChallengeSetting(RequestBody):
    """Whether only the caller's friends may challenge him."""

    only_friends: bool


class Challenges(BaseModel):
    """The latest challenges that the caller has made or been made, which have not been played."""

    challenges: list[MatchView]


class Leader(BaseModel):
    """A row of a leaderboard. `experience` is the sum of the rated lengths of his `matches`."""

    id: str
    name: str
    rating: float
    experience: int
    is_guest: bool
    matches: int


class OwnRating(Leader):
    """The caller's row. It has a `rank` once it needs no more experience and no more opponents.

    A bot never has one.
    """

    is_bot: bool
    rank: int | None
    experience_needed: int
    opponents_needed: int
