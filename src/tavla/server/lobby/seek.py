"""A seek: one player's offer of a match to any stranger."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

import sqlalchemy as sa

from tavla.protocol.lengths import LONGEST_COUNTED_MATCH
from tavla.protocol.messages import Terms
from tavla.server.core.schema.lobby import seeks

Status = Literal["open", "away", "paired"]
"""A live seek is `away` while its owner is not connected. Nobody sees it or meets it then."""

_WITH_ID = seeks.select().filter_by(id=sa.bindparam("id"))
_OWNED = seeks.select().filter_by(account=sa.bindparam("account"))


@dataclass(frozen=True, kw_only=True)
class Seek:
    """A row of `seeks`, whose columns the schema explains."""

    id: str
    account: str
    terms: Terms
    lengths: int
    queue: str
    game: str
    rating: float
    is_daily: bool
    is_bot: bool
    accepts_bots: bool
    status: Status = "open"
    match: str | None = None
    created: int
    since: int
    kept_until: int
    due: int | None = None
    ends: int | None = None


def bits_of(lengths: Iterable[int]) -> int:
    """Return lengths as the bits of one number, in which the database can compare them."""
    return sum(1 << length for length in set(lengths))


def lengths_in(bits: int) -> list[int]:
    """Return the lengths that `bits_of` was given, the shortest first."""
    return [length for length in range(1, LONGEST_COUNTED_MATCH + 1) if bits & (1 << length)]


def read(db: sa.Connection, query: sa.Executable, **values: object) -> list[Seek]:
    """Return the seeks that a query for whole rows selects."""
    return [Seek(**row._asdict()) for row in db.execute(query, values)]


def with_id(db: sa.Connection, seek_id: str) -> Seek | None:
    """Return a seek, unless it has ended."""
    return next(iter(read(db, _WITH_ID, id=seek_id)), None)


def owned_by(db: sa.Connection, account: str) -> list[Seek]:
    """Return an account's seeks, the oldest first."""
    return sorted(read(db, _OWNED, account=account), key=lambda own: own.since)
