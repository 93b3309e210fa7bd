"""Claiming a name, and holding a player to one that the operator has given him."""

from __future__ import annotations

from datetime import UTC, datetime

import sqlalchemy as sa

from tavla.protocol.messages import LONGEST_NAME
from tavla.server.core import name_list, names
from tavla.server.core.friends_feed import touch_friends_of
from tavla.server.core.identity import Login, person_of
from tavla.server.core.refusals import RefusalError
from tavla.server.core.schema import accounts, name_shapes
from tavla.server.core.schema.moderation import operator_actions
from tavla.server.core.timekeeping import DAY_MS
from tavla.server.core.transaction import Transaction
from tavla.server.tournaments.queries import touch_organised_by

from .shapes import NameLock

LOCK_DAYS = 30


def claim(transaction: Transaction, login: Login, name: str) -> None:
    """Make a name the caller's own. Raise RefusalError if he may not have it."""
    db = transaction.db
    account = login.person.id
    # The operator may have renamed him since his request began.
    login = login._replace(person=person_of(db, account))
    lock = lock_of(db, login, transaction.wall)
    if lock and name != lock.name:
        raise _locked(lock)
    require_free(db, login, name)
    if not lock and not _is_already_his(login, name):
        name_list.require_allowed(db, name)
    store_claim(db, account, name)
    touch_friends_of(transaction, [account])
    touch_organised_by(transaction, account)


def store_claim(db: sa.Connection, account: str, name: str) -> None:
    """Have an account play and sign in under a name, which must be free."""
    shapes = [{"account": account, "shape": shape} for shape in names.shapes_of(name)]
    db.execute(name_shapes.delete().filter_by(account=account))
    db.execute(name_shapes.insert(), shapes)
    values = {"name": name, "login_name": names.key_of(name)}
    db.execute(accounts.update().filter_by(id=account), values)


def lock_of(db: sa.Connection, login: Login, wall: int) -> NameLock | None:
    """Return the name to which the operator's last rename still holds an account, if any."""
    last = sa.select(sa.func.max(operator_actions.c.at))
    renamed = db.scalar(last.filter_by(account=login.person.id, action="rename"))
    if renamed is None:
        return None
    until = renamed + LOCK_DAYS * DAY_MS
    return NameLock(name=_nearest_free_name(db, login), until=until) if wall < until else None


def require_free(db: sa.Connection, login: Login, name: str) -> None:
    """Raise RefusalError if another account has claimed a name, or one that looks like it."""
    if obstacle := _obstacle_to(db, login, name):
        raise RefusalError("name_taken", obstacle)


def _nearest_free_name(db: sa.Connection, login: Login) -> str:
    """A guest may have been given a name that is claimed, and must still get a password."""
    given = login.person.name
    name = given
    number = 1
    while _obstacle_to(db, login, name):
        number += 1
        suffix = f" {number}"
        name = given[: LONGEST_NAME - len(suffix)].rstrip() + suffix
    return name


def _obstacle_to(db: sa.Connection, login: Login, name: str) -> str | None:
    owner = db.scalar(sa.select(accounts.c.id).filter_by(login_name=names.key_of(name)))
    if owner and owner != login.person.id:
        return "another account logs in under that name"
    # Look-alikes could once be claimed, and their owners keep them.
    if not _is_already_his(login, name) and _resembles_another(db, login.person.id, name):
        return "another account has a name that looks like that one"
    return None


def _is_already_his(login: Login, name: str) -> bool:
    return login.has_password and name == login.person.name


def _resembles_another(db: sa.Connection, account: str, name: str) -> bool:
    similar = sa.select(name_shapes.c.account).where(name_shapes.c.shape.in_(names.shapes_of(name)))
    others = sa.select(accounts.c.name).where(accounts.c.id.in_(similar), accounts.c.id != account)
    return any(names.look_alike(name, other) for other in db.scalars(others).all())


def _locked(lock: NameLock) -> RefusalError:
    date = datetime.fromtimestamp(lock.until / 1000, UTC).strftime("%Y-%m-%d %H:%M UTC")
    detail = f"the operator has renamed you, and your name must be {lock.name} until {date}"
    return RefusalError("name_locked", detail)
