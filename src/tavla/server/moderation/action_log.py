"""The log of what the operators have done."""

from __future__ import annotations

import re
from typing import NamedTuple

import sqlalchemy as sa

from tavla.server.core.identity import Person
from tavla.server.core.schema import matches
from tavla.server.core.schema.moderation import operator_actions, reports
from tavla.server.core.transaction import Transaction
from tavla.server.play.matches import played_by

from . import codes
from .operator_shapes import ActionName, BanOrder, LoggedAction, LoggedBan, LoggedReport, Source

PAGE = 100

_BAN_DETAIL = re.compile(r"(?P<reason>\w+), (?:(?P<days>\d+) days|for good)(?:, (?P<note>.*))?")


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
    *,
    account: str | None = None,
) -> None:
    """Add a line, in the transaction of the action itself. A subject is a player or a code.

    With a code, `account` says whose it was.
    """
    last = transaction.db.scalar(sa.select(sa.func.max(operator_actions.c.number))) or 0
    row = {
        "number": last + 1,
        "at": transaction.wall,
        "operator": operator.name,
        "source": operator.source,
        "action": action,
        "account": subject.id if isinstance(subject, Person) else account,
        "subject": subject.name if isinstance(subject, Person) else subject,
        "detail": detail,
    }
    transaction.db.execute(operator_actions.insert(), row)


def ban_detail(order: BanOrder) -> str:
    """Return a ban's terms as its line stores them, which is how `_BAN_DETAIL` reads them."""
    term = f"{order.days} days" if order.days else "for good"
    return ", ".join(filter(None, (order.reason, term, order.note)))


def latest(
    db: sa.Connection, *, before: int | None = None, account: str | None = None
) -> list[LoggedAction]:
    """Return a page of the log, the latest first, perhaps only of what concerns one account."""
    query = operator_actions.select().order_by(operator_actions.c.number.desc())
    if before is not None:
        query = query.where(operator_actions.c.number < before)
    if account is not None:
        query = query.where(_concerns(account))
    rows = db.execute(query.limit(PAGE)).mappings().all()
    return [_explained(db, LoggedAction.model_validate(dict(row))) for row in rows]


def _concerns(account: str) -> sa.ColumnElement[bool]:
    line = operator_actions.c
    played = sa.select(matches.c.code).where(played_by(account))
    accusations = sa.select(reports.c.code).filter_by(accused=account)
    # Older lines do not name the organiser, but a report about the tournament does.
    organised = sa.select(reports.c.tournament).filter_by(accused=account, is_about_tournament=True)
    return sa.or_(
        line.account == account,
        (line.action == "void") & line.subject.in_(played),
        (line.action == "dismiss") & line.subject.in_(accusations),
        (line.action == "remove_tournament") & line.subject.in_(organised),
    )


def _explained(db: sa.Connection, line: LoggedAction) -> LoggedAction:
    """Names are looked up and not stored, so that a deleted account's leaves the log with it."""
    match line.action:
        case "ban":
            line.ban = _ban_in(line.detail)
        case "void":
            line.match = codes.matches_with(db, [line.subject]).get(line.subject)
        case "remove_tournament":
            line.organiser = codes.player_with(db, line.account or _accused_of(db, line.subject))
        case "dismiss":
            report = db.execute(reports.select().filter_by(code=line.subject)).mappings().first()
            line.report = LoggedReport.model_validate(dict(report)) if report else None
    return line


def _accused_of(db: sa.Connection, tournament: str) -> str | None:
    query = sa.select(reports.c.accused).filter_by(tournament=tournament, is_about_tournament=True)
    accused: str | None = db.scalar(query.where(reports.c.accused.is_not(None)).limit(1))
    return accused


def _ban_in(detail: str) -> LoggedBan | None:
    terms = _BAN_DETAIL.fullmatch(detail)
    if terms is None:  # it was erased with the account
        return None
    return LoggedBan.model_validate(terms.groupdict() | {"note": terms["note"] or ""})
