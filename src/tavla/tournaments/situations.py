"""Where each player stands at this moment: at a table, waiting, out, or done."""

from __future__ import annotations

from typing import Literal

from . import knockout, leagues
from .model import Entrant, Game, Model, Tournament

State = Literal[
    "entered", "to_check_in",
    "playing", "at_board",
    "waiting", "bye", "resting", "to_consolation", "pairing", "paused",
    "eliminated", "played_all",
    "withdrawn", "missed", "removed", "left_out",
    "finished", "cancelled",
]  # fmt: skip


class Situation(Model):
    """What is true for one player now.

    `game` is the one that he is to play, or else his latest. He is `resting` in a round that has
    no game for him, was withdrawn for a game that he `missed`, is `removed` by the organiser, and
    was `left_out` of the draw if he had not checked in.
    """

    state: State
    game: Game | None


def situations(tournament: Tournament) -> list[Situation]:
    """Return each player's situation, by his index."""
    latest = {player: game for game in tournament.games for player in game.players}
    # A cleared result can leave him an earlier game to play again.
    latest |= {player: game for game in tournament.running for player in game.players}
    free = _FreePlayers(tournament)
    result = []
    for index, player in enumerate(tournament.players):
        game = latest.get(index)
        state = _state_apart_from_the_format(tournament, player, game) or free.state_of(index, game)
        result.append(Situation(state=state, game=game))
    return result


def withdrawal_of(tournament: Tournament, player: Entrant) -> State | None:
    """Return how a player came to be withdrawn, or None if he is not."""
    if not player.is_withdrawn:
        return None
    if player.is_removed:
        return "removed"
    if player.missed_game is not None:
        return "missed"
    was_awaited = tournament.has_started and tournament.rules.needs_check_in
    return "left_out" if was_awaited and not player.is_checked_in else "withdrawn"


def _state_apart_from_the_format(
    tournament: Tournament, player: Entrant, game: Game | None
) -> State | None:
    if tournament.status == "cancelled":
        return "cancelled"
    if withdrawal := withdrawal_of(tournament, player):
        return withdrawal
    if tournament.status == "finished":
        return "finished"
    if not tournament.has_started:
        is_awaited = tournament.rules.needs_check_in and not player.is_checked_in
        return "to_check_in" if is_awaited else "entered"
    if game and game.result is None:
        return "playing" if game.match else "at_board"
    return None


class _FreePlayers:
    """Says what lies ahead for those who are in a running tournament, and have no game to play."""

    def __init__(self, tournament: Tournament) -> None:
        self._tournament = tournament
        self._round = tournament.round
        self._out = knockout.players_out(tournament)
        self._done = _players_with_no_game_to_come(tournament)

    def state_of(self, index: int, latest: Game | None) -> State:
        kind = self._tournament.rules.kind
        if index in self._out:
            return "eliminated"
        if index in self._done:
            return "played_all"
        if self._tournament.status == "paused":
            return "paused"
        if kind == "arena":
            return "pairing"
        if kind == "round_robin" and (latest is None or latest.round < self._round):
            return "resting"
        if latest is None or latest.result is None:
            return "waiting"
        if kind == "knockout" and latest.result.winner != index:
            return "to_consolation"
        has_bye_now = latest.is_bye and (kind == "knockout" or latest.round == self._round)
        return "bye" if has_bye_now else "waiting"


def _players_with_no_game_to_come(tournament: Tournament) -> set[int]:
    active = set(tournament.active)
    match tournament.rules.kind:
        case "knockout":
            return knockout.winners_of_finals(tournament)
        case "swiss":
            return set() if leagues.is_swiss_with_rounds_left(tournament) else active
        case "round_robin":
            return active - _owed_a_game_in_a_round_robin(tournament, active)
        case "arena":
            return active if tournament.has_stopped_pairing else set()


def _owed_a_game_in_a_round_robin(tournament: Tournament, active: set[int]) -> set[int]:
    """Those who have not met everybody. A walkover that is still to come is no game to play."""
    met = {player: {player} for player in active}
    for game in tournament.games:
        for player in active.intersection(game.players):
            met[player].update(game.players)
    return {player for player in active if not active <= met[player]}
