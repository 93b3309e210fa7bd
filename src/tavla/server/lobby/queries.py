"""The matches and the players that the lobby lists."""

from __future__ import annotations

import sqlalchemy as sa

from tavla.server.core import conduct
from tavla.server.core.schema import attendance, matches, visits
from tavla.server.play.match_log import Row

_MOST_LISTED = 20


def matches_to_watch(db: sa.Connection, account: str | None = None) -> list[Row]:
    """Return the latest listed matches that are being played, less those of blocked players."""
    hidden = conduct.blocked_by(db, account) if account else set()
    return [
        row for row in _latest_listed(db, "playing") if hidden.isdisjoint((row.first, row.second))
    ]


def latest_results(db: sa.Connection) -> list[Row]:
    """Return the latest listed matches that were won after some play, and not voided since."""
    ended = _latest_listed(db, "over")
    won = [row for row in ended if row.has_play and row.result["winner"] is not None]
    return [row for row in won if not row.result.get("is_voided")]


def playing_count(db: sa.Connection) -> int:
    """Count the running matches that have a player at the table. Idle daily ones are not read."""
    status = sa.select(matches.c.status).where(matches.c.code == visits.c.match).scalar_subquery()
    query = sa.select(sa.func.count(visits.c.match.distinct())).where(status == "playing")
    return db.execute(query).scalar_one()


def some_online(db: sa.Connection, most: int) -> list[str]:
    """Return accounts that are online. The choice is steady, so that the list does not flicker."""
    query = sa.select(attendance.c.account).distinct().order_by(attendance.c.account)
    return list(db.scalars(query.limit(most)))


def _latest_listed(db: sa.Connection, status: str) -> list[Row]:
    query = matches.select().filter_by(is_listed=True, status=status)
    return list(db.execute(query.order_by(matches.c.created.desc()).limit(_MOST_LISTED)))
