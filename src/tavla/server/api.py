"""Every feature's HTTP routes in one router. The page's types are generated from it."""

from __future__ import annotations

from fastapi import APIRouter

from .accounts import routes as accounts
from .accounts import transfer_routes
from .core.feeds import Feed
from .core.shapes import Failure
from .daily import routes as daily
from .daily.games_feed import DAILY_GAMES
from .live.routes import feed_router
from .lobby import qr
from .lobby import routes as lobby
from .play import routes as play
from .play.tables_feed import TABLES
from .request_checks import PREFIX
from .store import routes as store
from .tournaments import routes as tournaments

FEEDS: list[Feed] = [
    TABLES,
    DAILY_GAMES,
]
"""All that a live connection may follow. Each is also a route."""


def api_router() -> APIRouter:
    """Return the routes under `/api/v1`. Building them needs no database."""
    router = APIRouter(prefix=PREFIX, responses={"4XX": {"model": Failure}})
    router.include_router(feed_router(FEEDS))
    for feature in (accounts, transfer_routes, qr, lobby, play, tournaments, store):
        router.include_router(feature.router)
    router.include_router(daily.router)
    return router
