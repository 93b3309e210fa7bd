"""Sending notifications to the browsers' push services, apart from everything else."""

from __future__ import annotations

import asyncio
import json
import time
from functools import partial
from http import HTTPStatus
from urllib.parse import urlsplit

import httpx
from structlog import get_logger

from tavla.server.core.node import Node

from . import due_alerts, push_keys, subscriptions
from .due_alerts import Message
from .push_services import is_push_service

_MOST_UNDER_WAY = 1000
_MOST_CONNECTIONS = 20
_TIMEOUT_SECONDS = 10
_PAUSES_BEFORE_TRIES_SECONDS = (0, 2, 60)
_SIGNATURE_LASTS_SECONDS = 12 * 3600
_DEAD = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)


class PushSender:
    """Sends the alerts that are due. One that is under way when its node dies is lost."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._under_way: set[asyncio.Task[None]] = set()
        self._connections = asyncio.Semaphore(_MOST_CONNECTIONS)
        self._encrypting = asyncio.Lock()  # so that a burst takes one thread, not all of them
        self._http: httpx.AsyncClient | None = None

    async def send_due(self) -> None:
        """Take the alerts that are due, and start to send them. It waits for no push service."""
        node = self._node
        if len(self._under_way) >= _MOST_UNDER_WAY:
            return
        found = await node.read(lambda db: due_alerts.find(db, node.time.now))
        if not found:
            return
        for message in await node.write(partial(due_alerts.take, found=found)):
            task = node.spawn(self._deliver(message))
            self._under_way.add(task)
            task.add_done_callback(self._under_way.discard)

    async def _deliver(self, message: Message) -> None:
        node = self._node
        endpoint = message.subscription.endpoint
        keys = await node.read(push_keys.stored)
        # A restored database may come from a server that allowed other addresses.
        if not keys or not is_push_service(endpoint, node.config.push_test_origin):
            return
        contact = _contact_of(node.config.public_url)
        async with self._encrypting:
            headers, body = await asyncio.to_thread(_sealed, message, keys.private, contact)
        for pause in _PAUSES_BEFORE_TRIES_SECONDS:
            await asyncio.sleep(pause)
            status = await self._post(endpoint, headers, body)
            if not _is_passing(status):
                break
        if status in _DEAD:
            await node.write(lambda change: subscriptions.remove_endpoint(change.db, endpoint))
        elif not httpx.codes.is_success(status):
            service = urlsplit(endpoint).hostname  # the rest of the address is a secret
            get_logger().warning("a notification was not taken", service=service, status=status)

    async def _post(self, endpoint: str, headers: dict[str, str], body: bytes) -> int:
        """Return the answer's status. Its body is not read, and a redirect is not followed."""
        self._http = self._http or httpx.AsyncClient(trust_env=False, follow_redirects=False)
        try:
            async with (
                self._connections,
                asyncio.timeout(_TIMEOUT_SECONDS),
                self._http.stream("POST", endpoint, headers=headers, content=body) as answer,
            ):
                return answer.status_code
        except (httpx.HTTPError, TimeoutError):
            return int(HTTPStatus.GATEWAY_TIMEOUT)


def _is_passing(status: int) -> bool:
    return status == HTTPStatus.TOO_MANY_REQUESTS or httpx.codes.is_server_error(status)


def _contact_of(public_url: str) -> str:
    """VAPID asks for a way to reach the operator."""
    address = urlsplit(public_url)
    is_public = address.scheme == "https" and "." in (address.hostname or "")
    return f"https://{address.hostname}" if is_public else "mailto:operator@example.com"


def _sealed(message: Message, private_key: str, contact: str) -> tuple[dict[str, str], bytes]:
    """Return the headers and the encrypted body of a message."""
    from py_vapid import Vapid  # a server whose players ask for none need not load these
    from pywebpush import WebPusher

    device = message.subscription
    keys = {"p256dh": device.p256dh, "auth": device.auth}
    pusher = WebPusher({"endpoint": device.endpoint, "keys": keys})
    body: bytes = pusher.encode(json.dumps(message.values).encode())["body"]
    address = urlsplit(device.endpoint)
    claims = {
        "aud": f"{address.scheme}://{address.netloc}",
        "sub": contact,
        "exp": int(time.time()) + _SIGNATURE_LASTS_SECONDS,
    }
    headers = {
        **Vapid.from_raw(private_key.encode()).sign(claims),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(message.seconds_to_live),
        "Topic": str(message.values["match"]),  # a later one replaces one that still waits
    }
    return headers, body
