"""What moderation holds about one account: exporting it, and deleting it with the account."""

from __future__ import annotations

import sqlalchemy as sa

from tavla.protocol.messages import DELETED

from .schema.moderation import (
    bans,
    blocks,
    bots,
    notices,
    operator_actions,
    operators,
    reports,
    reviewed_play,
)
from .transaction import Transaction

NOTICES_ROUTE = "account/notices"


def export_of(db: sa.Connection, account: str) -> dict[str, object]:
    """Return it for the account's export. Who has reported or blocked him is not his to know."""

    def rows(table: sa.Table, columns: str, owner: str = "account") -> list[dict[str, object]]:
        query = sa.select(*(table.c[name] for name in columns.split()))
        return [dict(row) for row in db.execute(query.where(table.c[owner] == account)).mappings()]

    # An open report would tell him that his last opponent had made it.
    received = rows(reports, "reason outcome", "accused")
    return {
        "is_bot": bool(rows(bots, "created")),
        "is_operator": bool(rows(operators, "created")),
        "blocks": rows(blocks, "blocked created"),
        "bans": rows(bans, "reason note created until"),
        "notices": rows(notices, "kind subject created"),
        "reports_made": rows(reports, "name reason note match tournament created", "reporter"),
        "reports_received": [report for report in received if report["outcome"]],
        "operator_actions": rows(operator_actions, "at action subject detail"),
        "reviewed_matches": rows(reviewed_play, "match variant decisions best loss"),
    }


def forget(transaction: Transaction, account: str) -> None:
    """Delete it. His reports about others stay, and so do the log's lines, without his name."""
    db = transaction.db
    for table in (blocks, bots, operators, bans, notices, reviewed_play):
        db.execute(table.delete().filter_by(account=account))
    db.execute(blocks.delete().filter_by(blocked=account))
    db.execute(reports.delete().filter_by(accused=account))
    db.execute(reports.update().filter_by(reporter=account).values(reporter=None))
    nameless = {"account": None, "subject": DELETED, "detail": ""}
    db.execute(operator_actions.update().filter_by(account=account).values(nameless))
    touch_open_reports(transaction)


def forget_password_reset(transaction: Transaction, account: str) -> None:
    """Stop asking a player to replace a password that the operator knows."""
    transaction.db.execute(notices.delete().filter_by(account=account, kind="password_reset"))
    transaction.touch(NOTICES_ROUTE, account)


def touch_open_reports(transaction: Transaction) -> None:
    """Say that the open reports have changed, in each operator's own feed."""
    for operator in transaction.db.scalars(sa.select(operators.c.account)):
        transaction.touch(NOTICES_ROUTE, operator)
