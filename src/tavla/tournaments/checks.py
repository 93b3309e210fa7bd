"""When each step is allowed. A check changes nothing, and raises TournamentError to refuse.

The director runs a step's check before he takes the step. `actions` runs the same checks to say
which steps are on offer.
"""

from __future__ import annotations

from collections.abc import Iterable

from . import corrections, knockout, leagues
from .model import MOST_PLAYERS, Entrant, Game, Status, Tournament, TournamentError

FEWEST_PLAYERS = 2


def check_enter(tournament: Tournament, entrant: Entrant) -> None:
    """Check that a player may register, enter late, or come back after withdrawing."""
    _require_not_ended(tournament)
    index = tournament.index_of(entrant)
    if index in tournament.active:
        return
    _require_room(tournament, index)
    is_newcomer = index == len(tournament.players)
    if entrant.account and not is_newcomer and tournament.players[index].is_removed:
        raise TournamentError("forbidden", "the organiser has taken you out")
    if not tournament.has_started:
        return
    is_added_by_organiser = not entrant.account
    was_paired = any(index in game.players for game in tournament.games)
    if not (tournament.rules.allows_late_entry or is_added_by_organiser or was_paired):
        raise TournamentError("too_late", "it takes no late entries")
    _require_place_in_draw(tournament, index)


def check_reinstate(tournament: Tournament, index: int) -> None:
    """Check that the organiser may bring a player back, if need be to a Swiss that ended early."""
    index = tournament.index_of(player_at(tournament, index))
    if not (tournament.status == "finished" and leagues.is_swiss_with_rounds_left(tournament)):
        _require_not_ended(tournament)
    if index in tournament.active:
        return
    _require_room(tournament, index)
    if tournament.has_started:
        _require_place_in_draw(tournament, index)


def check_rename(tournament: Tournament, index: int) -> None:
    """Check that the organiser may change a player's name."""
    if player_at(tournament, index).account:
        raise TournamentError("forbidden", "a player with an account chooses his own name")


def check_check_in(tournament: Tournament, index: int) -> None:
    """Check that a player may be marked as here."""
    _require_status(tournament, "registration")
    player_at(tournament, index)


def check_withdraw(tournament: Tournament, index: int) -> None:
    """Check that a player may be taken out."""
    _require_not_ended(tournament)
    player_at(tournament, index)


def check_start(tournament: Tournament) -> None:
    """Check that the draw can be made."""
    _require_status(tournament, "registration")
    if len(tournament.present) < FEWEST_PLAYERS:
        raise TournamentError("too_few_players", "it needs two players who are here")


def check_pause(tournament: Tournament) -> None:
    """Check that pairing can be paused."""
    _require_status(tournament, "running")


def check_resume(tournament: Tournament) -> None:
    """Check that pairing can be resumed."""
    _require_status(tournament, "paused")


def check_cancel(tournament: Tournament) -> None:
    """Check that the tournament can be cancelled."""
    _require_not_ended(tournament)


def check_result(tournament: Tournament, game: Game) -> None:
    """Check that the organiser may decide a game. The director checks the winner and the score."""
    _require_drawn(tournament)
    if game.is_bye:
        raise TournamentError("bad_result", "there is no such game")


def check_clear(tournament: Tournament, game: Game) -> None:
    """Check that a game's result can be undone."""
    check_result(tournament, game)
    if game.result is None:
        return
    for index in game.players:
        player = tournament.players[index]
        if player.is_removed or (player.is_withdrawn and not game.result.is_by_absence):
            raise TournamentError(
                "player_gone", "one of its players has left: bring him back first"
            )
    require_unplayed(corrections.each_game_following(tournament, game))


def check_board(tournament: Tournament, game: Game) -> None:
    """Check that a game can be moved to a real board."""
    check_result(tournament, game)
    if game.result:
        raise TournamentError("wrong_moment", "that game has its result")


def require_unplayed(games: Iterable[Game]) -> None:
    """Refuse a correction that would drop one of these games after it has been played."""
    if any(game.was_played for game in games):
        raise TournamentError("played_on", "a later match depends on that result")


def player_at(tournament: Tournament, index: int) -> Entrant:
    """Return the player with this index, and refuse if there is none."""
    if not 0 <= index < len(tournament.players):
        raise TournamentError("not_found", "there is no such player")
    return tournament.players[index]


def game_numbered(tournament: Tournament, number: int) -> Game:
    """Return the game with this number, and refuse if there is none."""
    _require_drawn(tournament)
    for game in tournament.games:
        if game.number == number:
            return game
    raise TournamentError("bad_result", "there is no such game")


def _require_room(tournament: Tournament, index: int) -> None:
    most = MOST_PLAYERS[tournament.rules.kind]
    # Those who have withdrawn keep their indices, so the whole list has a limit too.
    if len(tournament.active) >= most or index >= 2 * most:
        raise TournamentError("tournament_full", f"it takes {most} players")


def _require_place_in_draw(tournament: Tournament, index: int) -> None:
    needs_place = tournament.rules.kind == "knockout" and index not in tournament.draw
    if needs_place and knockout.draw_with_latecomer(tournament, index) is None:
        raise TournamentError("too_late", "the draw has no place left")


def _require_not_ended(tournament: Tournament) -> None:
    _require_status(tournament, "registration", "running", "paused")


def _require_drawn(tournament: Tournament) -> None:
    _require_status(tournament, "running", "paused", "finished")


def _require_status(tournament: Tournament, *statuses: Status) -> None:
    if tournament.status not in statuses:
        raise TournamentError("wrong_moment", f"its status is {tournament.status}")
