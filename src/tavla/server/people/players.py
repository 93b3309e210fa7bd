"""Finding players, by id and by name."""

from __future__ import annotations

from collections.abc import Collection

import sqlalchemy as sa

from tavla.server.core import attendance, conduct, names
from tavla.server.core.refusals import RefusalError
from tavla.server.core.schema import accounts
from tavla.server.core.schema.people import devices

from .shapes import Player

_MOST_FOUND = 20
_LATEST_DEVICES_SEARCHED = 2000


def players_among(db: sa.Connection, ids: Collection[str]) -> dict[str, Player]:
    """Return the accounts that have these ids, as anybody sees them."""
    is_guest = accounts.c.password.is_(None).label("is_guest")
    query = sa.select(accounts.c.id, accounts.c.name, is_guest).where(accounts.c.id.in_(ids))
    bots = conduct.bots_among(db, ids)
    online = attendance.online_among(db, ids)
    return {
        row.id: Player(**row._mapping, is_bot=row.id in bots, is_online=row.id in online)
        for row in db.execute(query)
    }


def player_of(db: sa.Connection, account: str) -> Player:
    """Return the player with an id, or raise RefusalError."""
    player = players_among(db, [account]).get(account)
    if player is None:
        raise RefusalError("not_found", "there is no such player")
    return player


def seem_open_to(db: sa.Connection, viewer: str, ids: Collection[str]) -> set[str]:
    """Return those whom a viewer may try to meet. It does not betray who has blocked him."""
    return set(ids) - conduct.blocked_by(db, viewer) - conduct.banned_among(db, ids)


def named(db: sa.Connection, text: str, seeker: str) -> list[Player]:
    """Return the others whose names hold a text, in any case, less the blocked and the banned.

    An exact name comes first, and a name's owner comes before any guest who uses it.
    """
    key = names.key_of(text)
    if not key or not key.isprintable():
        return []
    others = {*_owners_named(db, key), *_guests_named(db, key)} - {seeker}
    found = players_among(db, seem_open_to(db, seeker, others))

    def distance(player: Player) -> tuple[object, ...]:
        own_key = names.key_of(player.name)
        is_exact = own_key == key
        is_start = own_key.startswith(key)
        return (not is_exact, player.is_guest, not is_start, not player.is_online, own_key)

    return sorted(found.values(), key=distance)[:_MOST_FOUND]


def _owners_named(db: sa.Connection, key: str) -> list[str]:
    name = accounts.c.login_name
    query = sa.select(accounts.c.id).where(name.is_not(None), name.contains(key, autoescape=True))
    return list(db.scalars(query.order_by(sa.func.length(name)).limit(_MOST_FOUND)))


def _guests_named(db: sa.Connection, key: str) -> list[str]:
    """Most guests never come back, so only those who were here lately are searched."""
    latest = (
        sa.select(accounts.c.id, accounts.c.name, accounts.c.login_name)
        .join_from(devices, accounts, accounts.c.id == devices.c.account)
        .order_by(devices.c.last_used.desc())
        .limit(_LATEST_DEVICES_SEARCHED)
    )
    guests = [row for row in db.execute(latest) if row.login_name is None]
    found = [row for row in guests if key in names.key_of(row.name)]
    return [row.id for row in sorted(found, key=lambda row: len(row.name))[:_MOST_FOUND]]
