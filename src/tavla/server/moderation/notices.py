"""Telling a player what the operator has done that concerns him."""

from __future__ import annotations

import sqlalchemy as sa

from tavla.server.core.codes import new_code
from tavla.server.core.conduct_data import NOTICES_ROUTE
from tavla.server.core.feeds import Feed, Reading
from tavla.server.core.schema import matches
from tavla.server.core.schema.moderation import notices, operators, reports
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
    rows = reading.db.execute(query.limit(_MOST_AT_ONCE)).all()
    unread = [_notice(reading.db, row.code, row.kind, row.subject) for row in rows]
    if not is_operator(reading.db, reading.key):
        return Notices(notices=unread, is_operator=False, open_reports=0, latest_report=None)
    tally = sa.select(sa.func.count(), sa.func.max(reports.c.created))
    count, latest = reading.db.execute(tally.where(reports.c.closed.is_(None))).one()
    return Notices(notices=unread, is_operator=True, open_reports=count, latest_report=latest)


def _notice(db: sa.Connection, code: str, kind: NoticeKind, subject: str) -> Notice:
    of_the_match = sa.select(matches.c.players).filter_by(code=subject)
    players = db.scalar(of_the_match) if kind == "voided" else None
    return Notice(code=code, kind=kind, subject=subject, players=players or [])


NOTICES = Feed(NOTICES_ROUTE, Notices, own_notices)
