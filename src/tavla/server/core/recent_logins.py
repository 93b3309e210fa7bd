"""The logins that have polled this node lately, so that a poll needs no query to be let in."""

from __future__ import annotations

from cachetools import TTLCache

from . import identity
from .database import Database
from .identity import Login
from .notes import Note

_KEPT_SECONDS = 10
_MOST_KEPT = 20_000


class RecentLogins:
    """A cache of logins. One that is revoked leaves it at once, but a name may be seconds old."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._logins: TTLCache[str, Login] = TTLCache(_MOST_KEPT, _KEPT_SECONDS)
        self._revocations = 0

    async def recall(self, token: str) -> Login:
        """Return the login that a token stood for lately, or raise RefusalError."""
        if login := self._logins.get(identity.login_id_of(token)):
            return login
        revocations = self._revocations
        login = await self._database.read(lambda db: identity.login_of(db, token))
        if revocations == self._revocations:  # or it may have been revoked during the query
            self._logins[login.id] = login
        return login

    def forget(self, token: str) -> None:
        """Have the next poll with this token look its login up again."""
        self._logins.pop(identity.login_id_of(token), None)

    def take_note(self, note: Note) -> None:
        """Forget the logins that a note says have been revoked."""
        for login_id in note.get("revoked", ()):
            self._revocations += 1
            self._logins.pop(login_id, None)
