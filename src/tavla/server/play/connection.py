"""One socket in a room: who is on it, and the frames that wait to be sent to it."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Hashable

from tavla.protocol import features
from tavla.protocol.server_frames import RefusedFrame, ServerFrame
from tavla.rules import TavlaError

from .presence import Visit

_MOST_UNSENT_FRAMES = 500


class Connection:
    """Queues frames for one socket, so that a slow reader holds nobody else up."""

    def __init__(self) -> None:
        self.login: str | None = None
        self.visit: Visit | None = None  # a spectator has none
        self.understood = features.VERSION_1
        self._unsent: dict[Hashable, str] = {}  # in order; an idle Queue would take 3 kB
        self._is_closing = False
        self._waking: asyncio.Future[None] | None = None

    async def next_to_send(self) -> str | None:
        """Wait for the next frame's text. Return None when the socket is to be closed."""
        if not (self._unsent or self._is_closing):
            self._waking = asyncio.get_running_loop().create_future()
            await self._waking
        return self._unsent.pop(next(iter(self._unsent))) if self._unsent else None

    def send(self, frame: ServerFrame) -> None:
        """Queue a frame."""
        self.send_text(json.dumps(frame))

    def send_text(self, text: str, subject: Hashable = None) -> None:
        """Queue a frame's text, in place of any unsent one on the same `subject`.

        A client that has stopped reading is dropped, and can resume.
        """
        if len(self._unsent) >= _MOST_UNSENT_FRAMES:
            self.close()
        if not self._is_closing:
            self._unsent[subject or object()] = text
            self._wake()

    def refuse(self, error: TavlaError, command_id: str | None = None) -> None:
        """Say why a command, another frame or the whole connection was refused."""
        self.send(RefusedFrame(type="refused", id=command_id, code=error.code, detail=str(error)))

    def close(self) -> None:
        """Close the socket once all that is queued has been sent."""
        self._is_closing = True
        self._wake()

    def _wake(self) -> None:
        if self._waking and not self._waking.done():
            self._waking.set_result(None)
