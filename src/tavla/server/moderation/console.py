"""The database as `tavla admin` uses it, whether or not a server is running on it."""

from __future__ import annotations

import asyncio
import getpass
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

import sqlalchemy as sa
from alembic.script import ScriptDirectory

from tavla.rules import TavlaError
from tavla.rules.errors import quoted
from tavla.server.accounts import passwords
from tavla.server.core import names
from tavla.server.core.config import Config
from tavla.server.core.identity import Person
from tavla.server.core.node import Node
from tavla.server.core.schema import accounts, pulse
from tavla.server.core.timekeeping import Beat
from tavla.server.core.transaction import Transaction

from . import account_actions
from .action_log import Operator

T = TypeVar("T")


class Console:
    """Reads and writes as a node would, and has the running nodes announce each change."""

    def __init__(self, node: Node) -> None:
        self.config = node.config
        self._node = node
        self._operator = Operator(_system_user(), "command")

    def read(self, query: Callable[[sa.Connection], T]) -> T:
        """Run queries, and return their result."""
        return asyncio.run(self._node.read(query))

    def act(self, action: Callable[..., None], *arguments: object) -> None:
        """Carry out one of the operator's actions, or raise TavlaError."""

        def change(transaction: Transaction) -> None:
            action(transaction, self._operator, *arguments)

        if beat := self.read(lambda db: db.execute(pulse.select()).first()):
            self._node.time.last_beat = Beat(beat.wall, beat.downtime)
        asyncio.run(self._node.write(change))

    def reset_password(self, account: str) -> str:
        """Give an account a random password, and return it."""
        password = account_actions.random_password()
        new_hash = asyncio.run(passwords.hash_of(password, None))
        self.act(account_actions.reset_password, account, new_hash)
        return password

    def person(self, name_or_id: str) -> Person:
        """Find the one account with this id or name. Raise TavlaError if there are none or more."""
        is_meant = (
            (accounts.c.id == name_or_id)
            | (accounts.c.name == name_or_id)
            | (accounts.c.login_name == names.key_of(name_or_id))
        )
        query = sa.select(accounts.c.id, accounts.c.name).where(is_meant)
        found = self.read(lambda db: db.execute(query.limit(2)).all())
        if not found:
            raise TavlaError(f"no account has the name or the id {quoted(name_or_id)}")
        if len(found) > 1:  # a guest may use anybody's name
            advice = "find the right one with `tavla admin players`, and give its id"
            raise TavlaError(f"several accounts are called {quoted(name_or_id)}: {advice}")
        return Person(*found[0])


@contextmanager
def open_console(config: Config) -> Iterator[Console]:
    """Open the server's database, or raise TavlaError. It neither creates nor migrates one."""
    if not config.database_url and not (config.data / "tavla.db").exists():
        raise TavlaError(f"there is no database in {config.data}")
    node = Node(config.model_copy(update={"redis_url": None}))
    with closing(node.database):
        _require_this_release(node.database.revision())
        yield Console(node)


def _require_this_release(revision: str) -> None:
    if revision != _latest_revision():
        advice = "use the release that the server runs, or start this one's server once"
        raise TavlaError(f"the database belongs to another release: {advice}")


def _latest_revision() -> str | None:
    return ScriptDirectory(Path(__file__).parents[1] / "migrations").get_current_head()


def _system_user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return "unknown"
