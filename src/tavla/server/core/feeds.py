"""A feed is a part of the database's state that the server pushes, whole, whenever it changes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import sqlalchemy as sa
from pydantic import BaseModel


class Reading(NamedTuple):
    """What a feed is read from. `now` and `wall` are as in a Transaction."""

    db: sa.Connection
    key: str
    now: int
    wall: int


@dataclass(frozen=True)
class Feed:
    """A feed, which is named by the GET route that answers with the same `shape`.

    A route under `account/` has one feed for each account, and a route with `{code}` one for each
    code. That is its key, which is otherwise empty. `read` may raise RefusalError, and its
    docstring describes the route.

    A node reads a feed after a write has touched it, but never twice within `pause_seconds`.
    It also does so every `renew_seconds`, for what changes with time alone.
    """

    route: str
    shape: type[BaseModel]
    read: Callable[[Reading], BaseModel]
    pause_seconds: float = 0.2
    renew_seconds: float = 1800

    @property
    def is_personal(self) -> bool:
        """Whether each account has its own, which nobody else may read."""
        return self.route.startswith("account/")

    @property
    def has_code(self) -> bool:
        """Whether there is one for each code."""
        return "{code}" in self.route
