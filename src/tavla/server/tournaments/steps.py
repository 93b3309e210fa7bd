"""Who may take which step in a tournament, and how a request reaches the director."""

from __future__ import annotations

from collections.abc import Callable

import sqlalchemy as sa

from tavla.protocol.lengths import require_lengths
from tavla.protocol.log import settings_of
from tavla.server.core import conduct, name_list
from tavla.server.core.identity import Person
from tavla.server.core.names import checked_name
from tavla.server.core.refusals import RefusalError
from tavla.server.play import ratings
from tavla.server.play.match_log import Row
from tavla.server.play.pools import pool_of
from tavla.tournaments.actions import Action
from tavla.tournaments.director import Director
from tavla.tournaments.ended_games import EndedGame, ended_games
from tavla.tournaments.model import Entrant, Tournament, TournamentError

from .shapes import StepRequest

_NOBODY = -1  # an index that the director refuses with `not_found`


def take(
    db: sa.Connection, row: Row, director: Director, caller: Person, step: StepRequest
) -> None:
    """Have the director take a step, unless it is the organiser's and the caller is not he."""
    own_index = director.tournament.index_of_account(caller.id)
    if own_index is None:
        own_index = _NOBODY
    if step.action == "enter":
        conduct.require_may_enter(db, caller.id, row.organiser, is_public=row.is_listed)
        rating, _ = ratings.standing(db, caller.id, pool_of(row.terms["variant"]))
        director.enter(Entrant(name=caller.name, account=caller.id, rating=rating))
    elif step.action == "check_in" and step.player is None:
        director.check_in(own_index)
    elif step.action == "withdraw" and step.player is None:
        director.withdraw(own_index)
    elif row.organiser == caller.id:
        require_lengths(settings_of(row.terms), step.lengths)
        if step.name:
            name_list.require_allowed(db, step.name)
        own_match = _own_match_under_way(director, own_index) if row.terms["rated"] else None
        _take_as_organiser(director, step)
        if own_match and not director.tournament.players[own_index].is_withdrawn:
            _require_to_go_on(director.tournament, own_match)
    else:
        raise RefusalError("forbidden", "only the organiser may do that")


def take_and_list_ended_games(
    db: sa.Connection, row: Row, director: Director, caller: Person, step: StepRequest
) -> list[EndedGame]:
    """Take a step even if it voids matches that are under way, and list the games that it ends."""
    running = [game.model_copy() for game in director.tournament.running]
    director.may_void_later_matches = True
    take(db, row, director, caller, step)
    director.settle_withdrawals()
    return ended_games(director, running)


def _own_match_under_way(director: Director, own_index: int) -> str | None:
    for game in director.tournament.running:
        if own_index in game.players and game.match in director.under_way:
            return game.match
    return None


def _require_to_go_on(tournament: Tournament, match: str) -> None:
    """Or an organiser who was losing could void his rated match, or withdraw his opponent."""
    game = next((game for game in tournament.running if game.match == match), None)
    if game is None or any(tournament.players[index].is_withdrawn for index in game.players):
        raise TournamentError("own_match", "that would end your own rated match: finish it first")


def _take_as_organiser(director: Director, step: StepRequest) -> None:
    player = _NOBODY if step.player is None else step.player
    first, second = step.score
    steps: dict[Action, Callable[[], None]] = {
        "add": lambda: director.enter(Entrant(name=checked_name(step.name), is_checked_in=True)),
        "rename": lambda: director.rename(player, checked_name(step.name)),
        "check_in": lambda: director.check_in(player),
        "withdraw": lambda: director.withdraw(player, for_good=True),
        "reinstate": lambda: director.reinstate(player),
        "start": director.start,
        "pause": director.pause,
        "resume": director.resume,
        "cancel": director.cancel,
        "lengths": lambda: director.set_lengths(step.lengths),
        "result": lambda: director.enter_result(step.game, step.player, (first, second)),
        "clear": lambda: director.clear_result(step.game),
        "board": lambda: director.move_to_a_board(step.game),
    }
    steps[step.action]()
