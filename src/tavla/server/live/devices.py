"""The devices that have a live connection to this node."""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial

from tavla.server.core import attendance
from tavla.server.core.feeds import Feed
from tavla.server.core.identity import Login
from tavla.server.core.isolation import Isolation
from tavla.server.core.lanes import Urgency
from tavla.server.core.node import Node
from tavla.server.core.notes import Note
from tavla.server.core.refusals import RefusalError
from tavla.server.play.connection import Connection

# Another node may have taken this one for dead, and dropped its rows.
_STORE_AGAIN_SECONDS = 15


class Devices:
    """Knows who is connected here, and closes the connections of revoked logins."""

    def __init__(self, node: Node, feeds: Iterable[Feed]) -> None:
        self.feeds = {feed.route: feed for feed in feeds}
        self._node = node
        self._logins: dict[Connection, Login | None] = {}
        self._stored: set[str] | None = set()  # None if a write failed, and may have been stored
        self._stored_at = time.monotonic()
        node.subscribe(self._on_note)

    @property
    def logins(self) -> set[str]:
        """The logins that are connected."""
        return {login.id for login in self._logins.values() if login}

    @contextmanager
    def connected(self, connection: Connection, login: Login | None) -> Iterator[None]:
        """Count a device as connected while the block runs. A visitor has no login."""
        self._logins[connection] = login
        try:
            yield
        finally:
            del self._logins[connection]

    async def store_attendance(self) -> None:
        """Record which accounts are connected here, if that has changed."""
        present = {login.person.id for login in self._logins.values() if login}
        is_due = bool(present) and time.monotonic() - self._stored_at > _STORE_AGAIN_SECONDS
        if present == self._stored and not is_due:
            return
        known = None if is_due else self._stored
        self._stored = None
        store = partial(attendance.store, node=self._node.id, present=present, stored=known)
        await self._node.write(store, Urgency.TABLE, Isolation.OWN_LOCKS)  # the rows are ours
        self._stored = present
        if known is None:
            self._stored_at = time.monotonic()

    def _on_note(self, note: Note) -> None:
        if "revoked" not in note:
            return
        revoked = set(note["revoked"])
        for connection, login in self._logins.items():
            if login and login.id in revoked:
                connection.refuse(RefusalError("unauthorised", "this login has been revoked"))
                connection.close()
