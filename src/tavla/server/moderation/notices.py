"""Telling a player what the operator has done that concerns him."""

from __future__ import annotations

import sqlalchemy as sa

from tavla.server.core.codes import new_code
from tavla.server.core.feeds import Feed, Reading
from tavla.server.core.schema.moderation import notices, operators
from tavla.server.core.transaction import Transaction

from .shapes import Notice, NoticeKind, Notices

_MOST_AT_ONCE = 10


def send(transaction: Transaction, account: str, kind: NoticeKind, subject: str = "") -> None:
    """Keep a notice for an account, in place of an unread one that says the same."""
    said = {"account": account, "kind": kind, "subject": subject}
    transaction.db.execute(notices.delete().filter_by(**said))
    transaction.db.execute(
        notices.insert().values(code=new_code(), created=transaction.wall, **said)
    )
    transaction.touch(NOTICES.route, account)


def dismiss(transaction: Transaction, account: str, code: str) -> None:
    """Delete a notice, if it is this account's."""
    transaction.db.execute(notices.delete().filter_by(account=account, code=code))
    transaction.touch(NOTICES.route, account)


def is_operator(db: sa.Connection, account: str) -> bool:
    """Return whether an account has been made an operator."""
    return db.scalar(sa.select(operators.c.account).filter_by(account=account)) is not None


def own_notices(reading: Reading) -> Notices:
    """List what the operator has to tell the caller, and say whether the caller is an operator."""
    query = notices.select().filter_by(account=reading.key).order_by(notices.c.created)
    rows = reading.db.execute(query.limit(_MOST_AT_ONCE)).mappings()
    unread = [Notice.model_validate(dict(row)) for row in rows]
    return Notices(notices=unread, is_operator=is_operator(reading.db, reading.key))


NOTICES = Feed("account/notices", Notices, own_notices, renew_seconds=600)
