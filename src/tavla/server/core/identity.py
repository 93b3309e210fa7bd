"""Finding the account that a token stands for."""

from __future__ import annotations

from hashlib import sha256
from typing import NamedTuple

import sqlalchemy as sa

from .conduct import ban_is_in_force
from .refusals import RefusalError
from .schema import accounts, logins
from .schema.moderation import bans
from .timekeeping import wall_time

_HAS_BAN = (bans.c.account == accounts.c.id) & ban_is_in_force(sa.bindparam("wall"))
_ACCOUNT_OF_LOGIN = (
    sa.select(accounts, bans.c.reason, bans.c.note)
    .join_from(accounts, logins, logins.c.account == accounts.c.id)
    .outerjoin(bans, _HAS_BAN)
    .where(logins.c.id == sa.bindparam("login"))
)
_NAME = sa.select(accounts.c.name).filter_by(id=sa.bindparam("account"))


class Person(NamedTuple):
    """An account's id, and the name that it plays under."""

    id: str
    name: str


class Login(NamedTuple):
    """One signed-in device. `id` names the login, and `person` is its account."""

    id: str
    person: Person
    has_password: bool


def login_of(db: sa.Connection, token: str, *, may_be_banned: bool = False) -> Login:
    """Return the login that a token stands for. Raise RefusalError if it is unknown or banned."""
    login_id = login_id_of(token)
    row = db.execute(_ACCOUNT_OF_LOGIN, {"login": login_id, "wall": wall_time()}).first()
    if row is None:
        raise RefusalError("unauthorised", "that token is unknown, or has been revoked")
    if row.reason and not may_be_banned:
        why = f"{row.reason}: {row.note}" if row.note else row.reason
        raise RefusalError("banned", f"the operator has banned this account ({why})")
    return Login(login_id, Person(row.id, row.name), has_password=row.password is not None)


def person_of(db: sa.Connection, account: str) -> Person:
    """Return the account with this id, which must exist."""
    name = db.execute(_NAME, {"account": account}).scalar_one()
    return Person(account, name)


def login_id_of(token: str) -> str:
    """Return the id that a token is stored under, which is its SHA-256."""
    return sha256(token.encode(errors="replace")).hexdigest()
