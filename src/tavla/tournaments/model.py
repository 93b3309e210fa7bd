"""A tournament as it is stored: `tavla-tournament`, version 1. Players are known by their index."""

from __future__ import annotations

from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from tavla.rules.errors import CodedError

Kind = Literal["knockout", "swiss", "round_robin", "arena"]
Status = Literal["registration", "running", "paused", "finished", "cancelled"]

FIRST_RATING = 1500.0
MOST_PLAYERS = {"knockout": 256, "swiss": 128, "round_robin": 32, "arena": 256}


class Model(BaseModel):
    """The base of a tournament's parts. Their JSON has every key, even one with a default."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


class TournamentError(CodedError):
    """The tournament, as it stands, does not allow a step."""


class Entrant(Model):
    """A player who has entered. One whom the organiser added by name has no account."""

    name: str
    account: str | None = None
    rating: float = FIRST_RATING
    is_checked_in: bool = False
    is_withdrawn: bool = False
    is_removed: bool = False  # by the organiser, who alone can bring him back
    missed_game: int | None = None  # the number of the game that he was withdrawn for missing


class ShownName(NamedTuple):
    """A player's name, numbered if it looks like another's, and whether he is a guest or a bot."""

    name: str
    is_guest: bool = False
    is_bot: bool = False


class Result(Model):
    """How a game was decided. `winner` is a player's index, or null if neither came or both left.

    `at` is in milliseconds since 1970.
    """

    winner: int | None
    how: Literal["played", "entered", "bye", "no_show", "abandoned"]
    score: tuple[int, int] = (0, 0)  # for tie-breaks: the winner has the match's length
    at: int = 0
    full_score: tuple[int, int] | None = None  # if the winner went past the length
    is_retirement: bool = False  # the loser was withdrawn in the middle of the match
    is_withdrawal: bool = False  # a walkover whose loser was not late, but had been withdrawn

    @property
    def was_played(self) -> bool:
        """Whether the game was played, online or on a real board."""
        return self.how in ("played", "entered")

    @property
    def is_by_absence(self) -> bool:
        """Whether it came about because a player did not come, or did not stay."""
        return self.how in ("no_show", "abandoned") or self.is_retirement


class Game(Model):
    """A pairing of two players, or a bye for one. `match` is the code of its online match."""

    number: int = 0  # from 1, and 0 until the director has added it to the tournament
    round: int
    players: tuple[int, ...]
    is_consolation: bool = False
    slot: int = 0  # its place in a knockout's round
    match: str | None = None
    result: Result | None = None
    length: int | None = None  # fixed when it is paired
    table: int | None = None  # its board in the room: the lowest number that was free then
    is_on_board: bool = False  # moved to a real board by the organiser

    @property
    def is_bye(self) -> bool:
        """Whether its player has no opponent."""
        return len(self.players) == 1

    @property
    def was_played(self) -> bool:
        """Whether it has a result that came from play."""
        return self.result is not None and self.result.was_played


class Rules(Model):
    """What the organiser chooses. `lengths` are by round, and the last stands for the rest."""

    name: str
    kind: Kind
    lengths: list[int]
    rounds: int | None = None  # of a Swiss; by default, enough to leave one player unbeaten
    minutes: int = 60  # of an arena
    has_consolation: bool = False
    needs_check_in: bool = False
    allows_late_entry: bool = True
    is_public: bool = False
    is_on_boards: bool = False
    starts: int | None = None  # in milliseconds since 1970


class Tournament(Model):
    """A whole tournament. Its times are in milliseconds since 1970."""

    format: Literal["tavla-tournament"] = "tavla-tournament"
    version: Literal[1] = 1
    rules: Rules
    status: Status = "registration"
    players: list[Entrant] = []
    draw: list[int | None] = []  # the players in the order drawn, with None for an empty place
    games: list[Game] = []
    games_made: int = 0
    ends: int | None = None  # when an arena stops pairing
    paused_at: int = 0
    has_stopped_pairing: bool = False  # an arena's time is up, though its last games may run on

    @property
    def has_started(self) -> bool:
        """Whether registration is over."""
        return self.status != "registration"

    @property
    def has_ended(self) -> bool:
        """Whether it is finished or cancelled."""
        return self.status in ("finished", "cancelled")

    @property
    def accounts(self) -> set[str]:
        """The accounts of all who have entered."""
        return {player.account for player in self.players if player.account}

    @property
    def active(self) -> list[int]:
        """The players who have not been withdrawn."""
        return [index for index, player in enumerate(self.players) if not player.is_withdrawn]

    @property
    def present(self) -> list[int]:
        """The active players who have checked in, or all of them if they need not."""
        if not self.rules.needs_check_in:
            return self.active
        return [index for index in self.active if self.players[index].is_checked_in]

    @property
    def running(self) -> list[Game]:
        """The games that have no result yet."""
        return [game for game in self.games if game.result is None]

    @property
    def busy(self) -> set[int]:
        """The players who are in a running game."""
        return {player for game in self.running for player in game.players}

    @property
    def round(self) -> int:
        """The latest round that has been paired, counted from 1. It is 0 before the start."""
        return max((game.round for game in self.games), default=0)

    def length_of(self, game: Game) -> int:
        """Return the points that a game is played to."""
        lengths = self.rules.lengths
        return game.length or lengths[min(game.round, len(lengths)) - 1]

    def index_of(self, entrant: Entrant) -> int:
        """Return an entrant's index, or for a newcomer the index that he would get.

        He is known by his account or, if he has none, by his name.
        """
        for index, player in enumerate(self.players):
            if (player.account or player.name) == (entrant.account or entrant.name):
                return index
        return len(self.players)

    def index_of_account(self, account: str) -> int | None:
        """Return the index under which an account has entered, or None if it has not."""
        accounts = [player.account for player in self.players]
        return accounts.index(account) if account in accounts else None

    def drop(self, games: list[Game]) -> None:
        """Take games out, as if they had never been paired."""
        numbers = {game.number for game in games}
        self.games = [game for game in self.games if game.number not in numbers]

    def reopen(self) -> None:
        """Let it run again if it has finished. It will finish anew once nothing is left to play."""
        if self.status == "finished":
            self.status = "running"
