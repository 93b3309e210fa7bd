"""Turning the alerts that are due into messages for their players' devices."""

from __future__ import annotations

from typing import NamedTuple

import sqlalchemy as sa

from tavla.rules import Side
from tavla.server.core.attendance import online_among
from tavla.server.core.schema.daily import alerts
from tavla.server.core.transaction import Transaction
from tavla.server.play import match_log
from tavla.server.play.match_log import Row
from tavla.server.play.matches import bots_of

from . import subscriptions

_MOST_AT_ONCE = 100
_POSTPONED_BY_MS = 120_000
_HOUR_MS = 3_600_000
_SECOND_MS = 1000


class Message(NamedTuple):
    """A notification for one device. The device puts `values` into words of its `language`."""

    subscription: Row
    values: dict[str, object]
    seconds_to_live: int


def find(db: sa.Connection, now: int) -> list[Row]:
    """Return some of the alerts that are due, the oldest first."""
    query = alerts.select().where(alerts.c.due <= now).order_by(alerts.c.due)
    return list(db.execute(query.limit(_MOST_AT_ONCE)))


def take(transaction: Transaction, found: list[Row]) -> list[Message]:
    """Remove alerts and return their messages. An alert that another node has taken gives none."""
    messages = []
    for alert in found:
        same = {"match": alert.match, "side": alert.side, "kind": alert.kind, "due": alert.due}
        if transaction.db.execute(alerts.delete().filter_by(**same)).rowcount:
            messages += _messages_for(transaction, alert)
    return messages


def _messages_for(transaction: Transaction, alert: Row) -> list[Message]:
    db = transaction.db
    match = match_log.row_of(db, alert.match)
    account = (match.first, match.second)[alert.side]
    is_outdated = match.status == "over" or (alert.kind == "challenge" and match.status != "open")
    devices = [] if is_outdated or not account else subscriptions.of_account(db, account)
    if not devices:
        return []
    # He may have walked away from a screen that is still on, so he is told later after all.
    if not alert.was_postponed and _is_looking(db, alert, match, account):
        later = {"due": transaction.now + _POSTPONED_BY_MS, "was_postponed": True}
        db.execute(alerts.insert(), {**alert._mapping, **later})
        return []
    left_ms = max(match.deadline - transaction.now, 0)
    opponent = Side(alert.side).opponent
    values = {
        "version": 1,
        "kind": alert.kind,
        "match": match.code,
        "name": match.players[opponent],
        "is_bot": bots_of(match)[opponent],
        "hours": round(left_ms / _HOUR_MS),
    }
    return [
        Message(device, values | {"language": device.language}, left_ms // _SECOND_MS)
        for device in devices
    ]


def _is_looking(db: sa.Connection, alert: Row, match: Row, account: str) -> bool:
    if alert.kind == "challenge":
        return bool(online_among(db, [account]))
    return (match.first_away, match.second_away)[alert.side] is None
