"""The devices that have asked for notifications. A subscription ends with its login."""

from __future__ import annotations

from collections.abc import Collection

import sqlalchemy as sa

from tavla.server.core.identity import Login
from tavla.server.core.schema import logins
from tavla.server.core.schema.daily import push_subscriptions as subscriptions
from tavla.server.core.transaction import Transaction
from tavla.server.play.match_log import Row

from .shapes import PushRequest

_MOST_FOR_ACCOUNT = 10


def store(transaction: Transaction, login: Login, request: PushRequest) -> None:
    """Keep a device's subscription. Beyond an account's limit, the stalest one makes room."""
    db = transaction.db
    account = login.person.id
    remove(db, [login.id])
    remove_endpoint(db, request.endpoint)  # somebody else may have been signed in on that browser
    own = sa.select(subscriptions.c.login).filter_by(account=account)
    latest_first = db.scalars(own.order_by(subscriptions.c.renewed.desc())).all()
    remove(db, latest_first[_MOST_FOR_ACCOUNT - 1 :])
    row = {"login": login.id, "account": account, "renewed": transaction.wall}
    db.execute(subscriptions.insert(), row | request.model_dump())


def remove(db: sa.Connection, login_ids: Collection[str]) -> None:
    """Forget the subscriptions of these logins."""
    if login_ids:
        db.execute(subscriptions.delete().where(subscriptions.c.login.in_(login_ids)))


def remove_endpoint(db: sa.Connection, endpoint: str) -> None:
    """Forget the subscription that has this address."""
    db.execute(subscriptions.delete().filter_by(endpoint=endpoint))


def language_of(db: sa.Connection, login: Login) -> str | None:
    """Return the language of a device's notifications, or None if it gets none."""
    language: str | None = db.scalar(sa.select(subscriptions.c.language).filter_by(login=login.id))
    return language


def of_account(db: sa.Connection, account: str) -> list[Row]:
    """Return the subscriptions of an account's devices that are still signed in."""
    query = subscriptions.select().join(logins, logins.c.id == subscriptions.c.login)
    return list(db.execute(query.where(subscriptions.c.account == account)))


def exported(db: sa.Connection, account: str) -> list[dict[str, object]]:
    """Return an account's subscriptions for its export, without the keys to write to them."""
    return [
        {"endpoint": row.endpoint, "language": row.language, "renewed": row.renewed}
        for row in of_account(db, account)
    ]
