"""Every feature's HTTP routes in one router. The page's types are generated from it."""

from __future__ import annotations

from fastapi import APIRouter, Depends

from .accounts import routes as accounts
from .accounts import transfer_routes
from .core.device_use import note_use
from .core.feeds import Feed
from .core.shapes import Failure
from .daily import routes as daily
from .daily.games_feed import DAILY_GAMES
from .live.routes import feed_router
from .lobby import qr, seek_routes
from .lobby import routes as lobby
from .lobby.feeds import LOBBY, OWN_SEEKS
from .moderation import operator_routes
from .moderation import routes as conduct
from .moderation.bans_feed import BANS
from .moderation.notices import NOTICES
from .people import friend_routes, offer_routes, player_routes
from .people.friends import FRIENDS
from .play import routes as play
from .play.calls_feed import CALLS
from .play.tables_feed import TABLES
from .request_checks import PREFIX
from .store import routes as store
from .store.purchases import PURCHASES
from .tournaments import routes as tournaments
from .tournaments.feeds import TOURNAMENT_FEEDS

FEEDS: list[Feed] = [
    TABLES,
    CALLS,
    *TOURNAMENT_FEEDS,
    NOTICES,
    BANS,
    LOBBY,
    OWN_SEEKS,
    FRIENDS,
    DAILY_GAMES,
    PURCHASES,
]
"""All that a live connection may follow. Each is also a route."""

_ROUTE_MODULES = (
    accounts,
    transfer_routes,
    qr,
    lobby,
    seek_routes,
    play,
    tournaments,
    store,
    conduct,
    operator_routes,
    player_routes,
    friend_routes,
    offer_routes,
    daily,
)


def api_router() -> APIRouter:
    """Return the routes under `/api/v1`. Building them needs no database."""
    router = APIRouter(prefix=PREFIX, responses={"4XX": {"model": Failure}})
    router.dependencies.append(Depends(note_use))
    router.include_router(feed_router(FEEDS))
    for feature in _ROUTE_MODULES:
        router.include_router(feature.router)
    return router
