"""Keeping a tournament in step with the online matches that its games are played as."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from tavla.protocol.log import fold
from tavla.protocol.messages import DELETED
from tavla.server.core.database import is_among
from tavla.server.core.identity import Person
from tavla.server.core.schema import matches as match_rows
from tavla.server.core.transaction import Transaction
from tavla.server.play import match_log, matches
from tavla.server.play.match_log import Row
from tavla.tournaments.director import Director
from tavla.tournaments.model import EarlyEnd, Game, Tournament

from . import queries
from .entrant_names import shown_names

_EARLY_ENDS: dict[str, EarlyEnd] = {
    "resigned": "resigned",
    "timeout": "timeout",
    "abandoned": "left",
}


def director_of(db: sa.Connection, code: str, wall: int) -> tuple[Row, Director]:
    """Return a tournament's row, and a director who knows how its matches stand."""
    row, tournament = queries.read(db, code)
    director = Director(tournament, wall)
    director.score_of = lambda game: fold(match_log.entries_of(db, game.match or "")).match.score
    _take_in_results(db, director)
    return row, director


@contextmanager
def directing(transaction: Transaction, code: str) -> Iterator[tuple[Row, Director]]:
    """Lend out a tournament's director. Then pair, end and begin matches, and store it all."""
    row, director = director_of(transaction.db, code, transaction.wall)
    tournament = director.tournament
    accounts_before = tournament.accounts
    playing_before = {game.match: game for game in tournament.running if game.match}
    yield row, director
    director.move_on()
    _call_off_matches(transaction, row, tournament, playing_before)
    _begin_matches(transaction, row, tournament)
    queries.save(transaction, code, tournament, accounts_before)


def move_on(transaction: Transaction, code: str) -> None:
    """See to a start, a result or a pairing that is due."""
    with directing(transaction, code):
        pass


def forget(transaction: Transaction, account: str) -> None:
    """Withdraw a deleted account, take its name out, and cancel what cannot go on without it."""
    for code in queries.codes_of(transaction.db, account):
        with directing(transaction, code) as (row, director):
            tournament = director.tournament
            if row.organiser == account and needs_its_organiser(tournament):
                director.cancel()
            index = tournament.index_of_account(account)
            if index is not None:
                tournament.players[index].name = DELETED
                tournament.players[index].account = None
                if not tournament.has_ended:
                    director.withdraw(index, for_good=True)
    queries.forget_organiser(transaction, account)


def needs_its_organiser(tournament: Tournament) -> bool:
    """Return whether a tournament could not reach its end with nobody to direct it."""
    is_all_online = not tournament.rules.is_on_boards and all(
        player.account for player in tournament.players
    )
    runs_itself = tournament.status == "running" and is_all_online
    return not (runs_itself or tournament.has_ended)


def _take_in_results(db: sa.Connection, director: Director) -> None:
    games = {game.match: game for game in director.tournament.running if game.match}
    columns = match_rows.c
    # Moves wait for each row that a write reads, so those of matches under way are left unread.
    query = sa.select(columns.code, columns.has_play, columns.result).where(
        is_among(db, columns.code, games), ~columns.has_play | columns.result.is_not(None)
    )
    rows = {row.code: row for row in db.execute(query)}
    for code, game in games.items():
        row = rows.get(code)
        if row is None or row.has_play:
            director.under_way.add(code)
        if row and (result := row.result):
            director.report(
                game,
                result["winner"],
                tuple(result["score"]),
                result["absent"],
                is_withdrawal=result.get("is_withdrawal", False),
                early_end=_EARLY_ENDS.get(result["reason"]),
            )
            director.under_way.discard(code)


def _call_off_matches(
    transaction: Transaction, row: Row, tournament: Tournament, playing_before: dict[str, Game]
) -> None:
    """End the online match of each game that has been decided, dropped or moved to a board."""
    still_playing = {game.match for game in tournament.running}
    for match, game in playing_before.items():
        if match in still_playing:
            continue
        players = [tournament.players[index] for index in game.players]
        gone = [player for player in players if player.is_withdrawn]
        if len(gone) != 1:
            matches.call_off(transaction, match)
            continue
        [loser] = gone
        # Anybody may organise a tournament, so he must not be able to take a player's rating.
        is_own_choice = not loser.is_removed or loser.account == row.organiser
        matches.call_off(transaction, match, against=loser.account, may_rate=is_own_choice)


def _begin_matches(transaction: Transaction, row: Row, tournament: Tournament) -> None:
    """Open a table for each pair that plays online and has none."""
    waiting = [
        game
        for game in tournament.running
        if not (game.match or game.is_on_board or tournament.rules.is_on_boards)
        and all(tournament.players[index].account for index in game.players)
    ]
    if not waiting:
        return
    names = shown_names(transaction.db, tournament)
    for game in waiting:
        host, joiner = (
            Person(tournament.players[index].account or "", names[index].name)
            for index in game.players
        )
        terms = row.terms | {"length": tournament.length_of(game)}
        game.match = matches.open_table(
            transaction, host, terms, is_listed=tournament.rules.is_public, tournament=row.code
        )
        matches.join(transaction, game.match, joiner)
