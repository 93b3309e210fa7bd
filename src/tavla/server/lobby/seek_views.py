"""Reading seeks for those who look at them."""

from __future__ import annotations

from collections.abc import Collection

import sqlalchemy as sa

from tavla.server.core import conduct
from tavla.server.core.schema import accounts
from tavla.server.core.schema.lobby import seeks
from tavla.server.play.pools import games_with_rules

from . import seek as stored
from .seek import Seek
from .seek_shapes import LobbyPlayer, OwnSeek, SeekView

IS_OPEN = seeks.c.status == "open"


def selection(db: sa.Connection, most: int) -> list[Seek]:
    """Return open seeks: the oldest live and daily one of each game, then the next, and so on.

    So a crowd in one game cannot hide the only seek of another.
    """
    turn = sa.func.row_number().over(
        partition_by=(seeks.c.game, seeks.c.is_daily), order_by=seeks.c.since
    )
    chosen = sa.select(seeks.c.id).where(IS_OPEN).order_by(turn, seeks.c.since).limit(most)
    query = seeks.select().where(seeks.c.id.in_(db.scalars(chosen).all()), IS_OPEN)
    return sorted(stored.read(db, query), key=lambda seek: (seek.is_daily, seek.since))


def open_to(db: sa.Connection, account: str | None, game: str | None, most: int) -> list[Seek]:
    """Return the oldest seeks that an account could accept, perhaps only of one `rules_key`."""
    query = seeks.select().where(IS_OPEN)
    if game:
        query = query.filter_by(game=game)
    if account:
        query = query.where(seeks.c.account.not_in([account, *conduct.blocked_by(db, account)]))
        if conduct.bots_among(db, [account]):
            query = query.where(seeks.c.accepts_bots)
    return stored.read(db, query.order_by(seeks.c.since).limit(most))


def views_of(db: sa.Connection, shown: list[Seek]) -> list[SeekView]:
    """Return seeks as anybody sees them."""
    players = players_by_id(db, {seek.account for seek in shown})
    return [
        SeekView(
            id=seek.id,
            player=players[seek.account],
            rating=round(seek.rating),
            terms=seek.terms,
            lengths=stored.lengths_in(seek.lengths),
            names=games_with_rules(seek.game),
            is_daily=seek.is_daily,
            accepts_bots=seek.accepts_bots,
        )
        for seek in shown
        if seek.account in players  # it may have been deleted since its seek was read
    ]


def own_view(seek: Seek) -> OwnSeek:
    """Return a seek as its owner sees it."""
    return OwnSeek.model_validate(vars(seek) | {"lengths": stored.lengths_in(seek.lengths)})


def players_by_id(db: sa.Connection, ids: Collection[str]) -> dict[str, LobbyPlayer]:
    """Return accounts under their present names."""
    bots = conduct.bots_among(db, ids)
    is_guest = accounts.c.password.is_(None).label("is_guest")
    query = sa.select(accounts.c.id, accounts.c.name, is_guest).where(accounts.c.id.in_(ids))
    return {
        row.id: LobbyPlayer(**row._asdict(), is_bot=row.id in bots) for row in db.execute(query)
    }
