"""The feed of a player's own tables, from which the app calls him to a match."""

from __future__ import annotations

from operator import attrgetter

from pydantic import BaseModel

from tavla.server.core.feeds import Feed, Reading

from . import matches
from .shapes import MatchView, match_view_for


class OwnTables(BaseModel):
    """Matches that have not ended, the oldest first. `side` is null where a seat is on offer."""

    tables: list[MatchView]


def own_tables(reading: Reading) -> OwnTables:
    """List the running matches in which the caller has a seat, or is offered one."""
    rows = sorted(matches.running_for(reading.db, reading.key), key=attrgetter("created"))
    return OwnTables(tables=[match_view_for(row, reading.key) for row in rows])


TABLES = Feed("account/tables", OwnTables, own_tables)
