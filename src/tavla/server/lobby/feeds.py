"""The lobby's feeds: what is going on, which is the same for all, and a player's own seeks."""

from __future__ import annotations

import sqlalchemy as sa

from tavla.server.core import attendance, conduct
from tavla.server.core.feeds import Feed, Reading
from tavla.server.core.schema.lobby import seeks
from tavla.server.play.match_log import Row
from tavla.server.play.shapes import match_view_for

from . import queries, seek_views
from . import seek as stored
from .seek_shapes import LobbyMatch, LobbyPlayer, LobbyView, OwnSeeks

_MOST_SEEKS = 24
_MOST_PLAYERS = 18
_MOST_TO_WATCH = 5
_MOST_RESULTS = 4


def lobby(reading: Reading) -> LobbyView:
    """Show who is online, open seeks, matches to watch and the latest results."""
    db = reading.db
    online = seek_views.players_by_id(db, queries.some_online(db, _MOST_PLAYERS))
    live_first = sorted(queries.matches_to_watch(db), key=lambda row: "days" in row.terms)
    count_seeks = sa.select(sa.func.count()).select_from(seeks).where(seek_views.IS_OPEN)
    return LobbyView(
        online_count=attendance.online_count(db),
        playing_count=queries.playing_count(db),
        seek_count=db.execute(count_seeks).scalar_one(),
        online=sorted(online.values(), key=lambda player: (player.is_bot, player.name.casefold())),
        seeks=seek_views.views_of(db, seek_views.selection(db, _MOST_SEEKS)),
        watch=_listed(db, live_first[:_MOST_TO_WATCH]),
        results=_listed(db, queries.latest_results(db)[:_MOST_RESULTS]),
    )


def own_seeks(reading: Reading) -> OwnSeeks:
    """List the caller's seeks, with those that were paired in the last ten minutes."""
    return OwnSeeks(
        account=reading.key,
        seeks=[seek_views.own_view(seek) for seek in stored.owned_by(reading.db, reading.key)],
        hidden=sorted(conduct.blocked_by(reading.db, reading.key)),
    )


def _listed(db: sa.Connection, rows: list[Row]) -> list[LobbyMatch]:
    seated = {account for row in rows for account in (row.first, row.second) if account}
    bots = conduct.bots_among(db, seated)
    return [_lobby_match(row, bots) for row in rows]


def _lobby_match(row: Row, bots: set[str]) -> LobbyMatch:
    view = match_view_for(row, None)
    players = [
        LobbyPlayer(id=account, name=name, is_guest=is_guest, is_bot=account in bots)
        for account, name, is_guest in zip(
            (row.first, row.second), view.players, view.guests, strict=True
        )
    ]
    return LobbyMatch(
        code=view.code,
        terms=view.terms,
        players=players,
        winner=view.ending.winner if view.ending else None,
        score=view.ending.score if view.ending else None,
    )


# A match's first roll and a player's arrival at a table touch nothing, so it is renewed often.
LOBBY = Feed("lobby", LobbyView, lobby, pause_seconds=2, renew_seconds=5)
OWN_SEEKS = Feed("account/seeks", OwnSeeks, own_seeks)
