"""A write transaction, as the functions that change the database receive it."""

from __future__ import annotations

from dataclasses import dataclass, field

import sqlalchemy as sa


@dataclass
class Transaction:
    """An open connection, the time at which it began, and what to announce after its commit."""

    db: sa.Connection
    now: int  # the time that clocks run on, in milliseconds, which leaves out downtime
    wall: int  # the date, in milliseconds since 1970
    changed: set[str] = field(default_factory=set)  # the codes of the matches that it changed
    revoked: list[str] = field(default_factory=list)  # the logins whose sockets must close
    touched: set[tuple[str, str]] = field(default_factory=set)  # feeds, as a route and a key

    def touch(self, route: str, key: str = "") -> None:
        """Say that a feed has changed. `key` is the account or the code, if the feed has one."""
        self.touched.add((route, key))
