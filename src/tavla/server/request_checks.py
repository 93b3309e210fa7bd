"""The checks that every request to the API passes first: its rate, origin, size and turn."""

from __future__ import annotations

import re
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware.cors import CORSMiddleware
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tavla.protocol import features
from tavla.rules import TavlaError

from .core.node import Node
from .core.refusals import RefusalError, status_of
from .poll_queues import PollQueues

PREFIX = "/api/v1"
_LARGEST_BODY_BYTES = 8000
_LARGER_BODY_BYTES = {f"{PREFIX}/account/profile": 32_000_000, f"{PREFIX}/store/webhook": 512_000}
# What a full database refuses. All else finishes something that has begun, or takes no room.
_NEEDS_ROOM = re.compile(
    r"POST /(accounts|matches|matches/\w+/rematch|tournaments)|PUT /pairing"
    r"|POST /seeks(/\w+/accept)?|POST /players/\w+/challenge"
    r"|PUT /account/friends/\w+|PUT /account/push"
)
_RETRY_AFTER_SECONDS = 5
_PREFLIGHT_SECONDS = 7200  # the longest that Chromium remembers one


def refusal_response(error: TavlaError) -> JSONResponse:
    """Return the answer for an error, in the one form that every refusal takes."""
    detail = str(error).encode(errors="replace").decode()  # it may quote half a surrogate pair
    body = {"error": {"code": error.code, "detail": detail}}
    headers = {"Retry-After": str(_RETRY_AFTER_SECONDS)} if error.code == "busy" else None
    return JSONResponse(body, status_of(error.code), headers)


class RequestChecks:
    """ASGI middleware that checks each request to the API, and keeps its answer out of caches."""

    def __init__(self, app: ASGIApp, node: Node) -> None:
        self._app = app
        self._node = node
        self._poll_queues = PollQueues(node.database)
        self._other_origins = node.config.other_origins
        # This comes before the checks, or an exported site could not read why it was refused.
        self._pass_with_cors = CORSMiddleware(
            self._check_and_pass,
            allow_origins=self._other_origins,
            allow_methods=("GET", "POST", "PUT", "DELETE"),
            allow_headers=("Authorization", features.HEADER),
            expose_headers=("X-Revision", "Retry-After", "Content-Disposition", "ETag"),
            max_age=_PREFLIGHT_SECONDS,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Refuse a request, or pass it on."""
        if not scope.get("path", "").startswith(PREFIX):
            await self._app(scope, receive, send)
        elif self._other_origins:
            await self._pass_with_cors(scope, receive, send)
        else:
            await self._check_and_pass(scope, receive, send)

    async def _check_and_pass(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self._check(scope)
        except RefusalError as error:
            self._node.metrics.refusals.labels(error.code).inc()
            await refusal_response(error)(scope, receive, send)
            return

        async def send_uncached(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.setdefault("cache-control", "no-store")
                headers["x-content-type-options"] = "nosniff"
            await send(message)

        await self._app(scope, receive, send_uncached if scope["type"] == "http" else send)

    async def _check(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        self._node.limits.spend_from("requests", scope.get("client"))
        if headers.get("origin") not in self._other_origins:
            _require_own_origin(headers, self._node.config.public_url)
        _require_small_body(headers, scope["path"])
        route = f"{scope.get('method')} {scope['path'].removeprefix(PREFIX)}"
        if _NEEDS_ROOM.fullmatch(route):
            self._node.quota.require_room()
        await self._poll_queues.wait_for_turn(route, headers.get("authorization", ""))


def _require_own_origin(headers: Headers, public_url: str) -> None:
    if "origin" not in headers:
        return
    _, _, origin_host = headers["origin"].partition("://")
    public_host = urlsplit(public_url).netloc or None
    if origin_host not in (headers.get("host"), public_host):
        raise RefusalError("bad_origin", "pages of other sites may not use this server")


def _require_small_body(headers: Headers, path: str) -> None:
    if "transfer-encoding" in headers:
        raise RefusalError("bad_request", "a body needs a Content-Length")
    limit = _LARGER_BODY_BYTES.get(path, _LARGEST_BODY_BYTES)
    if int(headers.get("content-length", 0)) > limit:
        raise RefusalError("too_large", f"this body may have at most {limit:,} bytes")
