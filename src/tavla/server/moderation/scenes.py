"""Finding the accounts behind the names at a match or in a tournament."""

from __future__ import annotations

import sqlalchemy as sa

from tavla.server.core.identity import Person
from tavla.server.core.refusals import RefusalError
from tavla.server.core.schema import accounts
from tavla.server.play import match_log
from tavla.server.tournaments import queries as tournaments
from tavla.server.tournaments.entrant_names import shown_names

from .shapes import Scene


def person_with_id(db: sa.Connection, account: str) -> Person:
    """Return an account under its present name, or raise RefusalError."""
    name = db.scalar(sa.select(accounts.c.name).filter_by(id=account))
    if name is None:
        raise RefusalError("not_found", "there is no such player")
    return Person(account, name)


def people_at(db: sa.Connection, scene: Scene) -> list[Person]:
    """Return those who have a seat, or have entered, under the names that are shown there."""
    if scene.match:
        row = match_log.row_of(db, scene.match)
        seats = zip((row.first, row.second), row.players, strict=False)
        return [Person(account, name) for account, name in seats if account]
    if scene.tournament:
        _, tournament = tournaments.read(db, scene.tournament)
        entrants = zip(tournament.players, shown_names(db, tournament), strict=True)
        return [Person(player.account, shown.name) for player, shown in entrants if player.account]
    if scene.player:
        return [person_with_id(db, scene.player)]
    raise RefusalError("bad_request", "name a player, a match or a tournament")
