"""Accounts and their logins in the database."""

from __future__ import annotations

import secrets
from typing import NamedTuple

import sqlalchemy as sa

from tavla.server.core import conduct, name_list, names
from tavla.server.core.identity import Login, Person, login_id_of
from tavla.server.core.refusals import RefusalError
from tavla.server.core.schema import accounts, logins, ratings
from tavla.server.core.schema.people import devices
from tavla.server.core.timekeeping import wall_time
from tavla.server.core.transaction import Transaction
from tavla.server.daily import subscriptions
from tavla.server.play import matches, player_names
from tavla.server.play.ratings import established_among
from tavla.server.play.shapes import match_view

from . import naming, profiles, recovery
from .devices import devices_of
from .shapes import AccountView, Rating

_ACCOUNT_ID_BYTES = 12
_TOKEN_BYTES = 32


class NameOwner(NamedTuple):
    """The account that has claimed a name."""

    account: str
    password_hash: str


def create(transaction: Transaction, name: str) -> str:
    """Create a guest, and return the token of its first login."""
    name_list.require_allowed(transaction.db, name)
    account = secrets.token_hex(_ACCOUNT_ID_BYTES)
    row = {"id": account, "name": name, "created": transaction.wall}
    transaction.db.execute(accounts.insert(), row)
    return log_in(transaction, account)


def log_in(transaction: Transaction, account: str) -> str:
    """Add a login to an account, and return its token. Only the token's hash is stored."""
    token = secrets.token_urlsafe(_TOKEN_BYTES)
    row = {"id": login_id_of(token), "account": account, "created": transaction.wall}
    transaction.db.execute(logins.insert(), row)
    return token


def require_login(db: sa.Connection, login_id: str) -> None:
    """Raise RefusalError if a login has been revoked."""
    if not db.scalar(sa.select(logins.c.id).filter_by(id=login_id)):
        raise RefusalError("unauthorised", "this login has been revoked")


def revoke(transaction: Transaction, account: str, login_id: str) -> None:
    """End a login, if it is this account's. Its sockets close after the commit."""
    storable_id = login_id.replace("\0", "")  # PostgreSQL refuses a NUL in any text
    _revoke_where(transaction, logins.c.account == account, logins.c.id == storable_id)


def revoke_all(transaction: Transaction, account: str) -> None:
    """End every login of an account. Their sockets close after the commit."""
    _revoke_where(transaction, logins.c.account == account)


def owner_of(db: sa.Connection, name: str) -> NameOwner | None:
    """Return the account that signs in under a name, if there is one."""
    row = db.execute(accounts.select().filter_by(login_name=names.key_of(name))).first()
    return NameOwner(row.id, row.password) if row else None


def set_password(transaction: Transaction, login: Login, name: str, password_hash: str) -> None:
    """Claim a name with a password, end any recovery code, and sign every other device out.

    Raise RefusalError if the caller may not have that name.
    """
    db = transaction.db
    account = login.person.id
    naming.claim(transaction, login, name)
    if not login.has_password:
        player_names.unmark_guest(db, Person(account, name))
    db.execute(accounts.update().filter_by(id=account), {"password": password_hash})
    recovery.discard(db, account)
    _revoke_where(transaction, logins.c.account == account, logins.c.id != login.id)


def replace_password(transaction: Transaction, account: str, password_hash: str) -> None:
    """Give a claimed name another password, end its recovery code, and sign every device out."""
    transaction.db.execute(accounts.update().filter_by(id=account), {"password": password_hash})
    recovery.discard(transaction.db, account)
    revoke_all(transaction, account)


def account_view(db: sa.Connection, login: Login) -> AccountView:
    """Return an account as its owner sees it from one of his logins."""
    account = login.person.id
    rating_rows = db.execute(ratings.select().filter_by(account=account)).mappings().all()
    established = established_among(db, [account])
    return AccountView(
        id=account,
        name=login.person.name,
        has_password=login.has_password,
        is_bot=bool(conduct.bots_among(db, [account])),
        ratings=[
            Rating(**row, is_provisional=(account, row["variant"]) not in established)
            for row in rating_rows
        ],
        logins=devices_of(db, login),
        matches=[match_view(row, login) for row in matches.running_for(db, account)],
        profile=profiles.revision_of(db, account),
        recovery_code_made=recovery.made_at(db, account),
        name_lock=naming.lock_of(db, login, wall_time()),
    )


def _revoke_where(transaction: Transaction, *conditions: sa.ColumnElement[bool]) -> None:
    delete = logins.delete().where(*conditions).returning(logins.c.id)
    revoked = transaction.db.scalars(delete).all()
    transaction.db.execute(devices.delete().where(devices.c.login.in_(revoked)))
    subscriptions.remove(transaction.db, revoked)
    transaction.revoked += revoked
