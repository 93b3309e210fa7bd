"""Pinging only the WebSockets that have fallen silent."""

from __future__ import annotations

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from .request_checks import PREFIX

SILENT_SECONDS = 10
"""How long a match's socket may be silent before it is pinged, and then take to answer."""

# No opponent waits on a live connection, and the page pings one that has been silent for 15 s.
_LIVE_SILENT_SECONDS = 20
_LIVE_PATH = f"{PREFIX}/live"
_TIMER_SLACK_SECONDS = 0.1  # a timer may fire a little early


class SparinglyPingedSocket(WebSocketsSansIOProtocol):
    """Uvicorn's WebSocket, which takes any data from its peer as a sign of life."""

    _heard_at = 0.0

    def data_received(self, data: bytes) -> None:
        """Note that the peer is there."""
        self._heard_at = self.loop.time()
        super().data_received(data)

    def send_keepalive_ping(self) -> None:
        """Ping the peer, or wait until he has been silent for long enough."""
        allowed = _LIVE_SILENT_SECONDS if self.scope["path"] == _LIVE_PATH else SILENT_SECONDS
        left = self._heard_at + allowed - self.loop.time()
        if left > _TIMER_SLACK_SECONDS:
            self.ping_timer = self.loop.call_later(left, self.send_keepalive_ping)
        else:
            super().send_keepalive_ping()
