"""The feed on which a banned device waits. It comes as a visitor, since its token is refused."""

from __future__ import annotations

from hashlib import sha256

import sqlalchemy as sa

from tavla.server.core import conduct
from tavla.server.core.feeds import Feed, Reading
from tavla.server.core.schema.moderation import bans

from .shapes import BansStamp


def bans_stamp(reading: Reading) -> BansStamp:
    """Give a stamp that names nobody. When it changes, a banned device asks `login` again."""
    query = sa.select(sa.func.count(), sa.func.max(bans.c.created))
    count, latest = reading.db.execute(query.where(conduct.ban_is_in_force(reading.wall))).one()
    return BansStamp(stamp=sha256(f"{count} {latest}".encode()).hexdigest())


# No write marks the moment at which a ban runs out, so it is renewed.
BANS = Feed("bans", BansStamp, bans_stamp, renew_seconds=30)
