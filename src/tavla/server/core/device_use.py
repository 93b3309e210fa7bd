"""What each signed-in device is called, and when it was last used."""

from __future__ import annotations

import asyncio
from functools import lru_cache, partial
from typing import NamedTuple

import sqlalchemy as sa
import ua_parser
from cachetools import TTLCache
from starlette.requests import HTTPConnection

from .identity import login_id_of
from .node import Node
from .schema import logins
from .schema.people import devices
from .transaction import Transaction

_PRECISION_SECONDS = 3600
_GATHERING_SECONDS = 2
_MOST_REMEMBERED = 50_000
_MOST_WAITING = 500
_LONGEST_USER_AGENT = 300
_LONGEST_NAME = 40
# "Chrome Mobile iOS on iOS" says the same thing twice.
_WORDS_FOR_THE_SYSTEM = ("Mobile", "iOS")
_PRESENT_NAMES = {"Mac OS X": "macOS", "Chrome OS": "ChromeOS"}


class DeviceName(NamedTuple):
    """A browser and the system that it runs on. Either may be unknown."""

    browser: str | None
    system: str | None


@lru_cache(maxsize=1000)
def name_of(user_agent: str) -> DeviceName:
    """Return what a `User-Agent` header says of a device. The first call takes 0.2 seconds."""
    browser = ua_parser.parse_user_agent(user_agent)
    system = ua_parser.parse_os(user_agent)
    return DeviceName(
        browser=_plain(browser.family) if browser else None,
        system=_plain(system.family) if system else None,
    )


def user_agent_of(request: HTTPConnection) -> str:
    """Return as much of a request's `User-Agent` as is worth reading."""
    return request.headers.get("user-agent", "")[:_LONGEST_USER_AGENT]


class DeviceUse:
    """Stores that a device is in use at most once an hour, and for many devices in one write."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._noted: TTLCache[str, bool] = TTLCache(_MOST_REMEMBERED, _PRECISION_SECONDS)
        self._waiting: dict[str, str] = {}  # the user agent of each login

    def note(self, token: str, user_agent: str) -> None:
        """Take note of a request. Its token need not have been checked."""
        login_id = login_id_of(token)
        if login_id in self._noted or len(self._waiting) >= _MOST_WAITING:
            return
        if not self._waiting:
            self._node.spawn(self._store_soon())
        self._noted[login_id] = True
        self._waiting[login_id] = user_agent

    async def _store_soon(self) -> None:
        await asyncio.sleep(_GATHERING_SECONDS)
        user_agents = self._waiting
        self._waiting = {}
        names = await self._node.read(partial(_names_of_real_logins, user_agents=user_agents))
        if names:
            await self._node.write(partial(_store, names=names))


def note_token(request: HTTPConnection, token: str) -> None:
    """Tell the node's `DeviceUse` that the device behind a request or a socket has this token."""
    request.app.state.device_use.note(token, user_agent_of(request))


async def note_use(request: HTTPConnection) -> None:
    """Note the token in a request's header. Every route depends on this."""
    _, _, token = request.headers.get("authorization", "").partition(" ")
    if token:
        note_token(request, token)


def _names_of_real_logins(db: sa.Connection, user_agents: dict[str, str]) -> dict[str, DeviceName]:
    found = db.scalars(sa.select(logins.c.id).where(logins.c.id.in_(user_agents))).all()
    return {login_id: name_of(user_agents[login_id]) for login_id in found}


def _store(transaction: Transaction, names: dict[str, DeviceName]) -> None:
    db = transaction.db
    rows = [
        {"login": row.id, "account": row.account, "last_used": transaction.wall}
        | names[row.id]._asdict()
        for row in db.execute(logins.select().where(logins.c.id.in_(names)))
    ]
    if rows:  # a login may have been revoked meanwhile
        db.execute(devices.delete().where(devices.c.login.in_(names)))
        db.execute(devices.insert(), rows)


def _plain(family: str) -> str:
    words = [word for word in family.split() if word not in _WORDS_FOR_THE_SYSTEM]
    name = " ".join(words) or family
    return _PRESENT_NAMES.get(name, name)[:_LONGEST_NAME]
