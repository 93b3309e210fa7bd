"""The log of what the operators have done."""

from __future__ import annotations

from typing import NamedTuple

import sqlalchemy as sa

from tavla.server.core.identity import Person
from tavla.server.core.schema.moderation import operator_actions
from tavla.server.core.transaction import Transaction

from .operator_shapes import ActionName, LoggedAction, Source

PAGE = 100


class Operator(NamedTuple):
    """Who acts: an account on the operator's page, or a user of the system with a command."""

    name: str
    source: Source


def record(
    transaction: Transaction,
    operator: Operator,
    action: ActionName,
    subject: Person | str,
    detail: str = "",
) -> None:
    """Add a line, in the transaction of the action itself. A subject is a player or a code."""
    last = transaction.db.scalar(sa.select(sa.func.max(operator_actions.c.number))) or 0
    row = {
        "number": last + 1,
        "at": transaction.wall,
        "operator": operator.name,
        "source": operator.source,
        "action": action,
        "account": subject.id if isinstance(subject, Person) else None,
        "subject": subject.name if isinstance(subject, Person) else subject,
        "detail": detail,
    }
    transaction.db.execute(operator_actions.insert(), row)


def latest(
    db: sa.Connection, *, before: int | None = None, account: str | None = None
) -> list[LoggedAction]:
    """Return a page of the log, the latest first, perhaps only of what was done to one account."""
    query = operator_actions.select().order_by(operator_actions.c.number.desc())
    if before is not None:
        query = query.where(operator_actions.c.number < before)
    if account is not None:
        query = query.filter_by(account=account)
    rows = db.execute(query.limit(PAGE)).mappings()
    return [LoggedAction.model_validate(dict(row)) for row in rows]
