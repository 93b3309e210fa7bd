"""Filing a report, and closing it."""

from __future__ import annotations

import sqlalchemy as sa

from tavla.server.core.codes import new_code
from tavla.server.core.conduct_data import touch_open_reports
from tavla.server.core.refusals import RefusalError
from tavla.server.core.schema.moderation import reports
from tavla.server.core.transaction import Transaction
from tavla.server.tournaments import queries as tournaments

from . import notices
from .scenes import people_at
from .shapes import ReportRequest

MOST_OPEN_REPORTS = 20  # from one player


def file(transaction: Transaction, reporter: str, request: ReportRequest) -> None:
    """Store a report. If the reporter has the same one open already, this replaces its note."""
    db = transaction.db
    accused, name = _accused_by(db, request)
    if accused == reporter:
        raise RefusalError("bad_request", "you cannot report yourself")
    still_open = {"reporter": reporter, "closed": None}
    matter = {
        "accused": accused,
        "name": name,
        "reason": request.reason,
        "match": request.match,
        "tournament": request.tournament,
        "is_about_tournament": request.is_about_tournament,
    }
    if earlier := db.scalar(sa.select(reports.c.code).filter_by(**still_open, **matter)):
        if request.note:
            db.execute(reports.update().filter_by(code=earlier).values(note=request.note))
        return
    waiting = db.scalars(sa.select(reports.c.code).filter_by(**still_open)).all()
    if len(waiting) >= MOST_OPEN_REPORTS:
        detail = f"a player may have {MOST_OPEN_REPORTS} reports waiting"
        raise RefusalError("too_many_reports", detail)
    row = {"code": new_code(), "note": request.note, "created": transaction.wall}
    db.execute(reports.insert().values(**row, **still_open, **matter))
    touch_open_reports(transaction)


def close_where(transaction: Transaction, outcome: str, *conditions: sa.ColumnElement[bool]) -> int:
    """Close some open reports, and return how many. Unless dismissed, each reporter is thanked."""
    closing = reports.update().where(reports.c.closed.is_(None), *conditions)
    closing = closing.values(closed=transaction.wall, outcome=outcome)
    reporters = transaction.db.scalars(closing.returning(reports.c.reporter)).all()
    if outcome != "dismissed":
        for reporter in set(filter(None, reporters)):
            notices.send(transaction, reporter, "report_upheld")
    touch_open_reports(transaction)
    return len(reporters)


def _accused_by(db: sa.Connection, request: ReportRequest) -> tuple[str | None, str]:
    """A tournament's organiser answers for its title, and for the names that he has added."""
    if request.tournament and request.is_about_tournament:
        row, tournament = tournaments.read(db, request.tournament)
        return row.organiser, tournament.rules.name
    for person in people_at(db, request):
        if person.id == request.player:
            return person
    raise RefusalError("not_found", "that player was not there")
