"""The ASGI application: the API, the operator's endpoints, and the site behind them."""

from __future__ import annotations

from http import HTTPStatus
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from sqlalchemy.exc import DBAPIError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from structlog import get_logger

from tavla import __version__
from tavla.editions import site_folder
from tavla.rules import TavlaError

from . import housekeeping
from .accounts.password_attempts import PasswordAttempts
from .accounts.transfers import Transfers
from .api import FEEDS, api_router
from .core.config import Config
from .core.database import Database
from .core.device_use import DeviceUse
from .core.node import Node
from .core.refusals import RefusalError
from .core.snapshots import Snapshots
from .invitation_pages import InvitationPages
from .live import sockets as live_sockets
from .live.devices import Devices
from .lobby.upkeep import SeekUpkeep
from .play import sockets
from .play.frames import first_fault
from .play.open_rooms import OpenRooms
from .request_checks import PREFIX, RequestChecks, refusal_response
from .site import Site
from .store.store import open_store


def create_app(site: Path | None = None, config: Config | None = None) -> FastAPI:
    """Open and migrate the database, and return the ASGI application.

    By default `site` is the built site in the package, and `config` comes from the environment.
    """
    config = config or Config.read()
    files = Site(site or site_folder(), config)
    node = Node(config)
    _migrate(node.database)
    rooms = OpenRooms(node)
    snapshots = Snapshots(node)
    devices = Devices(node, FEEDS)
    seek_upkeep = SeekUpkeep(node)
    app = FastAPI(
        title="Tavla Royale",
        version=__version__,
        openapi_url=f"{PREFIX}/openapi.json",
        docs_url=None,
        redoc_url=None,
        lifespan=lambda _: housekeeping.running(node, rooms, snapshots, devices, seek_upkeep),
    )
    app.state.node = node
    app.state.rooms = rooms
    app.state.snapshots = snapshots
    app.state.devices = devices
    app.state.seek_upkeep = seek_upkeep
    app.state.password_attempts = PasswordAttempts(node.limits)
    app.state.device_use = DeviceUse(node)
    app.state.transfers = Transfers(config)
    app.state.store = open_store(node)
    app.include_router(api_router())
    app.router.add_websocket_route(PREFIX + "/matches/{code}/socket", sockets.serve)
    app.router.add_websocket_route(PREFIX + "/live", live_sockets.serve)
    for kind in (TavlaError, DBAPIError, RequestValidationError, HTTPException, ClientDisconnect):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(RequestChecks, node=node)

    @app.get("/health", include_in_schema=False)
    async def health() -> Response:
        """Say whether this node can serve, for a load balancer."""
        return _health_of(node)

    @app.get("/metrics", include_in_schema=False)
    async def metrics() -> Response:
        """Return the Prometheus metrics of this node."""
        return Response(generate_latest(node.metrics.registry), media_type=CONTENT_TYPE_LATEST)

    InvitationPages(node, site or site_folder()).add_to(app)
    app.mount("/", files)
    return app


def _health_of(node: Node) -> Response:
    state: dict[str, object] = {
        "database": node.time.is_beating,
        "redis": node.bus.is_up if node.bus else None,
    }
    if stopped := node.job_health.stopped():
        state["stopped"] = stopped
    # One bad row can make a job fail on every node, and that must not take them all out of service.
    if failing := node.job_health.failing():
        state["failing"] = failing
    is_healthy = node.time.is_beating and not stopped
    return JSONResponse(state, HTTPStatus.OK if is_healthy else HTTPStatus.SERVICE_UNAVAILABLE)


async def _refuse(request: Request, error: Exception) -> Response:
    cause = _cause_of(error)
    request.app.state.node.metrics.refusals.labels(cause.code).inc()
    return refusal_response(cause)


def _cause_of(error: Exception) -> TavlaError:
    if isinstance(error, RequestValidationError):
        return RefusalError("bad_request", first_fault(list(error.errors())))
    if isinstance(error, HTTPException):
        has_no_route = error.status_code in (HTTPStatus.NOT_FOUND, HTTPStatus.METHOD_NOT_ALLOWED)
        return RefusalError("not_found" if has_no_route else "bad_request", error.detail)
    if isinstance(error, ClientDisconnect):
        return RefusalError("bad_request", "the connection closed before the body had arrived")
    if isinstance(error, TavlaError):
        return error
    return RefusalError("unavailable", "the database is down: try again")


def _migrate(database: Database) -> None:
    earlier = database.migrate()
    current = database.revision()
    if earlier not in (None, current):
        get_logger().warning(
            "the database was migrated, and earlier releases cannot open it",
            from_revision=earlier,
            to_revision=current,
        )
