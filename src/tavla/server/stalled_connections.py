"""Closing the connections that hold the server's memory and make no progress.

Uvicorn has no limit on a request's head, and none on how long a peer may take to send or read.
"""

from __future__ import annotations

import asyncio
import socket
import time
from contextlib import suppress
from typing import Any, NamedTuple

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

_LARGEST_HEAD_BYTES = 64_000
_MOST_PIPELINED_REQUESTS = 16
_LEAST_PROGRESS_BYTES = 2000  # of a body, in each period that a peer may stall for
_MOST_UNSENT_BYTES = 128_000_000  # on all connections together
_KERNEL_UNSENT_BYTES = 32_000
_TICKS_A_SWEEP = 10  # Uvicorn ticks ten times a second


class WatchedHttp(HttpToolsProtocol):
    """Uvicorn's HTTP, noting when its peer last made progress."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        """Start the wait for the first request."""
        super().connection_made(transport)
        self.heard_at = time.monotonic()
        self.drained_at = 0.0
        self._head_bytes = 0
        self._body_bytes = 0
        self._unanswered: list[RequestResponseCycle] = []
        # Otherwise the kernel takes megabytes at once, and a slow reader looks like a stalled one.
        with suppress(AttributeError, OSError):
            transport.get_extra_info("socket").setsockopt(
                socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, _KERNEL_UNSENT_BYTES
            )

    def connection_lost(self, exc: Exception | None) -> None:
        """Tell every request. Uvicorn tells only the last of those that were pipelined."""
        for cycle in self._unanswered:
            cycle.disconnected = True
            cycle.message_event.set()
        super().connection_lost(exc)

    @property
    def is_waiting_for_peer(self) -> bool:
        """Whether the next thing to happen is the arrival of a request, or of more of its body."""
        if self.cycle is None or self.cycle.response_complete:
            return True
        return self.cycle.more_body and not (self.cycle.response_started or self.flow.read_paused)

    def data_received(self, data: bytes) -> None:
        """Refuse a head that never ends."""
        self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes > _LARGEST_HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response("The request's headers are too large.")

    def on_headers_complete(self) -> None:
        """Begin a request, unless too many are already waiting on this connection."""
        if len(self.pipeline) >= _MOST_PIPELINED_REQUESTS:
            raise ValueError("too many pipelined requests")  # the parser stops, and answers 400
        self._head_bytes = 0
        self.heard_at = time.monotonic()
        super().on_headers_complete()
        cycles = [*self._unanswered, self.cycle]
        self._unanswered = [cycle for cycle in cycles if cycle and not cycle.response_complete]

    def on_body(self, body: bytes) -> None:
        """Count a body's progress. A byte now and then is none."""
        self._head_bytes = 0
        self._body_bytes += len(body)
        if self._body_bytes >= _LEAST_PROGRESS_BYTES:
            self._body_bytes = 0
            self.heard_at = time.monotonic()
        super().on_body(body)

    def resume_writing(self) -> None:
        """Count the peer's reading as progress."""
        self.drained_at = time.monotonic()
        super().resume_writing()


class _Backlog(NamedTuple):
    """What a connection has yet to send, and when its peer last took any of it."""

    unsent_bytes: int
    moved_at: float


class WatchfulServer(uvicorn.Server):
    """Uvicorn's server, which looks over its connections each second.

    An idle WebSocket is left to its pings. One whose peer has stopped reading is closed here.
    """

    def __init__(self, config: uvicorn.Config, stall_seconds: float, most_connections: int) -> None:
        super().__init__(config)
        self._stall_seconds = stall_seconds
        self._most_connections = most_connections
        self._backlogs: dict[Any, _Backlog] = {}

    async def on_tick(self, counter: int) -> bool:
        """Sweep, and return whether to stop."""
        if counter % _TICKS_A_SWEEP == 0:
            self.sweep(time.monotonic())
        return await super().on_tick(counter)

    def sweep(self, now: float) -> None:
        """Close what has stalled. When there is too much in all, close what has waited longest."""
        self._note_backlogs(now)
        self._close_stalled_readers(now)
        self._close_stalled_senders(now)

    def _note_backlogs(self, now: float) -> None:
        earlier = self._backlogs
        self._backlogs = {}
        for connection in self.server_state.connections:
            if unsent := connection.transport.get_write_buffer_size():
                last = earlier.get(connection)
                if last is None or unsent < last.unsent_bytes:
                    moved_at = now
                else:
                    moved_at = max(last.moved_at, getattr(connection, "drained_at", 0.0))
                self._backlogs[connection] = _Backlog(unsent, moved_at)

    def _close_stalled_readers(self, now: float) -> None:
        unsent = sum(backlog.unsent_bytes for backlog in self._backlogs.values())
        for connection in sorted(self._backlogs, key=lambda each: self._backlogs[each].moved_at):
            backlog = self._backlogs[connection]
            if now - backlog.moved_at > self._stall_seconds or unsent > _MOST_UNSENT_BYTES:
                unsent -= backlog.unsent_bytes
                connection.transport.abort()

    def _close_stalled_senders(self, now: float) -> None:
        waiting = []
        for connection in self.server_state.connections:
            if isinstance(connection, WatchedHttp):
                if connection.is_waiting_for_peer and connection not in self._backlogs:
                    waiting.append(connection)
                else:
                    connection.heard_at = now
        excess = len(self.server_state.connections) - self._most_connections
        for rank, connection in enumerate(sorted(waiting, key=lambda each: each.heard_at)):
            if now - connection.heard_at > self._stall_seconds or rank < excess:
                connection.transport.abort()
