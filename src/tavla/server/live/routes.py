"""A GET route for each feed, for a client that would rather ask than follow."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable

from fastapi import APIRouter, Response

from tavla.server.core.dependencies import LoginDep, NodeDep, SnapshotsDep
from tavla.server.core.feeds import Feed
from tavla.server.core.shapes import Code
from tavla.server.core.snapshots import Snapshot, read_feed


def feed_router(feeds: Iterable[Feed]) -> APIRouter:
    """Return the routes of these feeds."""
    router = APIRouter(tags=["feeds"])
    for feed in feeds:
        router.add_api_route(
            f"/{feed.route}",
            _endpoint_of(feed),
            response_model=feed.shape,
            name=feed.read.__name__,
            description=feed.read.__doc__,
        )
    return router


def _endpoint_of(feed: Feed) -> Callable[..., Awaitable[Response]]:
    # A personal feed is not cached here, so that a caller sees at once what he has just done.
    async def personal(node: NodeDep, login: LoginDep) -> Response:
        return _answer(await read_feed(node, feed, login.person.id))

    async def by_code(snapshots: SnapshotsDep, code: Code) -> Response:
        return _answer(await snapshots.current(feed, code))

    async def shared(snapshots: SnapshotsDep) -> Response:
        return _answer(await snapshots.current(feed))

    if feed.is_personal:
        return personal
    return by_code if feed.has_code else shared


def _answer(snapshot: Snapshot) -> Response:
    return Response(snapshot.text, media_type="application/json")
