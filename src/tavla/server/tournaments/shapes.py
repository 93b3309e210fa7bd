"""What the routes of tournaments take and give."""

from __future__ import annotations

from typing import Annotated

from pydantic import BaseModel, Field

from tavla.protocol.messages import Terms
from tavla.server.core.shapes import SHARED_TYPE, Name, RequestBody
from tavla.server.play.shapes import Length, TermsRequest
from tavla.tournaments.actions import Action, Actions
from tavla.tournaments.model import Game, Kind, Model, Rules, Status
from tavla.tournaments.situations import Situation
from tavla.tournaments.standings import Standing

_Lengths = Annotated[list[Length], Field(min_length=1, max_length=32)]
_Points = Annotated[int, Field(ge=0, le=999)]


class TournamentRequest(RequestBody):
    """A new tournament's rules, and the terms of its matches.

    `starts` is in milliseconds since 1970. `patience` is the seconds that a player has to come to
    his table. `rounds` is for a Swiss, and `minutes` for an arena.
    """

    name: Annotated[str, Field(max_length=60)]
    kind: Kind
    terms: TermsRequest = TermsRequest(clock="normal")
    lengths: _Lengths = Field([3])
    rounds: Annotated[int, Field(ge=1, le=15)] | None = None
    minutes: Annotated[int, Field(ge=1, le=720)] = 60
    patience: Annotated[int, Field(ge=5, le=3600)] = 180
    has_consolation: bool = False
    needs_check_in: bool = False
    allows_late_entry: bool = True
    is_public: bool = False
    is_on_boards: bool = False
    starts: Annotated[int, Field(ge=1, lt=2**45)] | None = None


class StepRequest(RequestBody):
    """One step. A player may enter, check in and withdraw himself. The rest is the organiser's."""

    action: Action
    player: int | None = Field(None, description="For the organiser: whom, or who won")
    name: Name = Field("", description="Of a player who plays on a real board, to add or rename")
    lengths: _Lengths = Field([3])
    game: int = Field(0, description="The number of a game")
    score: Annotated[list[_Points], Field(min_length=2, max_length=2)] = Field([0, 0])
    may_end: Annotated[list[int], Field(max_length=512)] | None = Field(
        None,
        description="The running games that the step may end, as its preview lists them. "
        "If it would end another, it is refused with `unconfirmed`",
    )


class TournamentSummary(Model):
    """A tournament as a list shows it. `entered` counts the players who have not withdrawn."""

    code: str
    rules: Rules
    terms: Annotated[Terms, SHARED_TYPE]
    status: Status
    entered: int
    organiser_id: str | None = Field(description="Null once his account is gone")
    is_removed: bool = Field(description="By the operator, who has erased its title")


class EntrantView(BaseModel):
    """A player, as anybody may see him. His name is numbered if it looks like another's."""

    name: str
    rating: float
    is_checked_in: bool
    is_withdrawn: bool
    has_account: bool
    is_guest: bool
    is_bot: bool


class OrganiserName(BaseModel):
    """The account that organises a tournament, under its present name."""

    name: str
    is_guest: bool
    is_bot: bool


class OrganiserView(BaseModel):
    """The steps that the organiser can take: for the whole event, each player and each game."""

    tournament: Actions
    players: list[Actions] = Field(description="By the player's index")
    games: dict[int, Actions] = Field(description="By the game's number")
    left_out: list[int] = Field(description="Who would be left out if the draw were made now")


class OwnPart(Model):
    """One caller's part in a tournament."""

    you: int | None = Field(description="The caller's index, if he has entered")
    are_you_out: bool = Field(description="He has lost in a knockout, and has no match to come")
    is_organiser: bool
    own_actions: Actions = Field(Actions(), description="What the caller can do for himself")
    situation: Situation | None = Field(description="What is true for him, if he has entered")


class TournamentView(TournamentSummary, OwnPart):
    """A whole tournament, as one caller sees it. Games and standings name players by index."""

    revision: int = Field(description="It grows with each change")
    organised_by: OrganiserName | None = Field(description="Null once his account is gone")
    players: list[EntrantView]
    games: list[Game]
    standings: list[Standing]
    rounds: int
    ends: int | None
    organising: OrganiserView | None = Field(None, description="Only the organiser gets this")


class Board(TournamentSummary):
    """How a tournament stands. It has an arena's last 30 games, or up to 128 of the last rounds."""

    revision: int
    organised_by: OrganiserName | None
    games: list[Game]
    games_left_out: int
    standings: list[tuple[int, int, int, int, int, int, int]] = Field(
        description="Each row is player, place, points, losses, buchholz, berger and difference"
    )
    rounds: int
    ends: int | None
    visitor_actions: Actions = Field(description="What somebody who has not entered can do")


class Entrants(BaseModel):
    """A tournament's players, by their index."""

    players: list[EntrantView]


class OwnTournament(OwnPart):
    """A tournament of the caller's. `opponent` is his opponent in the game of his `situation`."""

    code: str
    name: str
    kind: Kind
    opponent: str | None


class OwnTournaments(BaseModel):
    """The tournaments that the caller has entered or organises, the latest first."""

    tournaments: list[OwnTournament]


class PublicTournaments(BaseModel):
    """Public tournaments, the latest first."""

    tournaments: list[TournamentSummary]
