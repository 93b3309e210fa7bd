"""What an operator can do to an account. Each action is logged in its own transaction."""

from __future__ import annotations

import sqlalchemy as sa

from tavla.server.accounts import queries as account_queries
from tavla.server.core import conduct, names
from tavla.server.core.codes import new_code
from tavla.server.core.identity import Person
from tavla.server.core.refusals import RefusalError
from tavla.server.core.schema import accounts, logins
from tavla.server.core.schema.moderation import bans, operators, reports
from tavla.server.core.timekeeping import DAY_MS
from tavla.server.core.transaction import Transaction

from . import action_log, leaving, notices, renaming, reporting
from .action_log import Operator
from .bans_feed import BANS
from .operator_shapes import BanOrder
from .scenes import person_with_id


def ban(transaction: Transaction, by: Operator, account: str, order: BanOrder) -> None:
    """Ban an account, or change its ban. Its logins stay, so that it can be told why."""
    db = transaction.db
    person = _person_in_reach(db, by, account)
    until = transaction.wall + order.days * DAY_MS if order.days else None
    row = {"reason": order.reason, "note": order.note, "created": transaction.wall, "until": until}
    db.execute(bans.delete().filter_by(account=account))
    db.execute(bans.insert().values(account=account, **row))
    transaction.touch(BANS.route)
    leaving.leave_everything(transaction, account)
    transaction.revoked += db.scalars(sa.select(logins.c.id).filter_by(account=account)).all()
    reporting.close_where(transaction, "banned", reports.c.accused == account)
    action_log.record(transaction, by, "ban", person, action_log.ban_detail(order))


def unban(transaction: Transaction, by: Operator, account: str) -> None:
    """Lift a ban. The account's devices work again, with no need to sign in."""
    person = _person_in_reach(transaction.db, by, account)
    if not conduct.banned_among(transaction.db, [account]):
        raise RefusalError("already_done", "that account is not banned")
    transaction.db.execute(bans.delete().filter_by(account=account))
    transaction.touch(BANS.route)
    action_log.record(transaction, by, "unban", person)


def rename(transaction: Transaction, by: Operator, account: str, new_name: str) -> None:
    """Rename an account, and tell its owner. The list of words does not bind an operator.

    The line in the log is what keeps the owner from changing it again, and what a search finds.
    """
    person = _person_in_reach(transaction.db, by, account)
    name = names.checked_name(new_name)
    renaming.rename_everywhere(transaction, Person(account, name))
    notices.send(transaction, account, "renamed", name)
    about_the_name = (reports.c.reason == "name") & ~reports.c.is_about_tournament
    reporting.close_where(transaction, "renamed", reports.c.accused == account, about_the_name)
    action_log.record(transaction, by, "rename", person, name)


def random_password() -> str:
    """Return a password that can be read out."""
    return f"{new_code()}-{new_code()}".lower()


def reset_password(transaction: Transaction, by: Operator, account: str, new_hash: str) -> None:
    """Replace an account's password, sign all its devices out, and ask for a new one."""
    person = _person_in_reach(transaction.db, by, account)
    _require_password(transaction.db, account)
    account_queries.replace_password(transaction, account, new_hash)
    notices.send(transaction, account, "password_reset")
    action_log.record(transaction, by, "reset_password", person)


def grant(transaction: Transaction, by: Operator, account: str) -> None:
    """Let an account use the operator's page."""
    person = person_with_id(transaction.db, account)
    _require_password(transaction.db, account)
    if notices.is_operator(transaction.db, account):
        raise RefusalError("already_done", "that account is an operator already")
    transaction.db.execute(operators.insert().values(account=account, created=transaction.wall))
    transaction.touch(notices.NOTICES.route, account)
    action_log.record(transaction, by, "grant", person)


def revoke(transaction: Transaction, by: Operator, account: str) -> None:
    """Take the operator's page away from an account."""
    person = person_with_id(transaction.db, account)
    if not notices.is_operator(transaction.db, account):
        raise RefusalError("already_done", "that account is not an operator")
    transaction.db.execute(operators.delete().filter_by(account=account))
    transaction.touch(notices.NOTICES.route, account)
    action_log.record(transaction, by, "revoke", person)


def _person_in_reach(db: sa.Connection, by: Operator, account: str) -> Person:
    """One operator's stolen login must not be enough to lock the others out."""
    if by.source == "page" and notices.is_operator(db, account):
        raise RefusalError("is_operator", "only a command can act on an operator's account")
    return person_with_id(db, account)


def _require_password(db: sa.Connection, account: str) -> None:
    if db.scalar(sa.select(accounts.c.password).filter_by(id=account)) is None:
        raise RefusalError("is_guest", "that account is a guest's, and has no password")
