"""What the operator reads: reports, accounts, and the list of words."""

from __future__ import annotations

import sqlalchemy as sa

from tavla.server.core import conduct, name_list, names
from tavla.server.core.schema import accounts
from tavla.server.core.schema.moderation import bans, bots, operator_actions, operators, reports
from tavla.server.play import history

from . import action_log, codes, engine_likeness
from .operator_shapes import AccountFile, AccountSummary, ListedWord, ReportView
from .scenes import person_with_id
from .shapes import Ban

_MOST_REPORTS = 200
_MOST_FOUND = 50
_MOST_MATCHES = 20


def open_reports(db: sa.Connection) -> list[ReportView]:
    """Return the reports that wait for the operator, the oldest first."""
    return _reports(db, reports.c.closed.is_(None), reports.c.created)


def closed_reports(db: sa.Connection) -> list[ReportView]:
    """Return the reports that were closed last."""
    return _reports(db, reports.c.closed.is_not(None), reports.c.closed.desc())


def search(db: sa.Connection, text: str) -> list[AccountSummary]:
    """Find accounts by their id, or a part of their name or of one that was taken from them.

    With no text, list the banned.
    """
    if not text:
        banned = sa.select(bans.c.account).where(conduct.ban_is_in_force())
        return _summaries(db, accounts.c.id.in_(banned), _MOST_FOUND)
    is_exact = (accounts.c.id == text) | (accounts.c.login_name == names.key_of(text))
    renamed = sa.select(operator_actions.c.account).filter_by(action="rename")
    had_it_taken = accounts.c.id.in_(renamed.where(_holds(operator_actions.c.subject, text)))
    is_similar = _holds(accounts.c.name, text) | had_it_taken
    exact = _summaries(db, is_exact)
    return exact + [each for each in _summaries(db, is_similar, _MOST_FOUND) if each not in exact]


def all_operators(db: sa.Connection) -> list[AccountSummary]:
    """Return the accounts that may use the operator's page."""
    return _summaries(db, accounts.c.id.in_(sa.select(operators.c.account)))


def file_of(db: sa.Connection, account: str) -> AccountFile:
    """Return an account with its reports, its log, its latest matches and its reviewed play."""
    person_with_id(db, account)
    [summary] = _summaries(db, accounts.c.id == account)
    played = history.page_of(db, account, None, _MOST_MATCHES)
    return AccountFile(
        account=summary,
        reports=_reports(db, reports.c.accused == account, reports.c.created.desc()),
        actions=action_log.latest(db, account=account),
        matches=[codes.match_brief(row) for row in played],
        evidence=engine_likeness.evidence_about(db, account),
    )


def words(db: sa.Connection) -> list[ListedWord]:
    """Return the list from which names are refused, in alphabetical order."""
    listed = sorted(name_list.listed_words(db).items())
    return [ListedWord(word=word, kind=kind) for word, kind in listed]


def _reports(
    db: sa.Connection, condition: sa.ColumnElement[bool], order: sa.ColumnElement[int]
) -> list[ReportView]:
    rows = db.execute(reports.select().where(condition).order_by(order).limit(_MOST_REPORTS)).all()
    named = {account for row in rows for account in (row.reporter, row.accused) if account}
    people = {summary.id: summary for summary in _summaries(db, accounts.c.id.in_(named))}
    played = codes.matches_with(db, {row.match for row in rows if row.match})
    held = codes.tournaments_with(db, {row.tournament for row in rows if row.tournament})
    return [
        ReportView.model_validate(
            row._asdict()
            | {"reporter": people.get(row.reporter), "accused": people.get(row.accused)}
            | {"match_brief": played.get(row.match)}
            | {"tournament_brief": held.get(row.tournament)}
        )
        for row in rows
    ]


def _summaries(
    db: sa.Connection, condition: sa.ColumnElement[bool], most: int | None = None
) -> list[AccountSummary]:
    query = sa.select(
        accounts.c.id,
        accounts.c.name,
        accounts.c.created,
        accounts.c.password.is_(None).label("is_guest"),
        sa.exists().where(bots.c.account == accounts.c.id).label("is_bot"),
        sa.exists().where(operators.c.account == accounts.c.id).label("is_operator"),
    )
    rows = db.execute(query.where(condition).order_by(accounts.c.created.desc()).limit(most)).all()
    of_these = bans.select().where(bans.c.account.in_([row.id for row in rows]))
    in_force = db.execute(of_these.where(conduct.ban_is_in_force()))
    ban_of = {row.account: Ban.model_validate(row._asdict()) for row in in_force}
    taken = _taken_names(db, [row.id for row in rows])
    return [
        AccountSummary(**row._asdict(), ban=ban_of.get(row.id), taken_names=taken[row.id])
        for row in rows
    ]


def _taken_names(db: sa.Connection, ids: list[str]) -> dict[str, list[str]]:
    line = operator_actions.c
    renames = sa.select(line.account, line.subject).filter_by(action="rename")
    taken: dict[str, list[str]] = {account: [] for account in ids}
    for account, name in db.execute(
        renames.where(line.account.in_(ids)).order_by(line.number.desc())
    ):
        if name not in taken[account]:
            taken[account].append(name)
    return taken


def _holds(name: sa.ColumnElement[str], text: str) -> sa.ColumnElement[bool]:
    # SQLite ignores case only in ASCII, so the usual ways of writing a name are tried too.
    parts = {text, text.lower(), text.title()}
    return sa.or_(*(name.icontains(part, autoescape=True) for part in parts))
