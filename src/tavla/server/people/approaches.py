"""How often one player may ask something of another. The counts are rows, which all nodes share."""

from __future__ import annotations

from itertools import takewhile
from typing import Literal

import sqlalchemy as sa

from tavla.server.core import conduct
from tavla.server.core.codes import new_code
from tavla.server.core.refusals import RefusalError
from tavla.server.core.schema import matches
from tavla.server.core.schema.people import approaches
from tavla.server.core.timekeeping import DAY_MS
from tavla.server.core.transaction import Transaction

MOST_OFFERS_TO_A_STRANGER = 3  # in a day, with none of them accepted
MOST_OFFERS_TO_A_FRIEND = 30
MOST_FRIEND_REQUESTS = 2  # to one player, in the time for which they are kept
KEPT_MS = 7 * DAY_MS

Kind = Literal["challenge", "rematch", "friendship"]


def require_may_approach(db: sa.Connection, account: str, other: str) -> None:
    """Raise RefusalError if `other` is the player himself, or either has blocked the other."""
    if account == other:
        raise RefusalError("bad_request", "that player is yourself")
    conduct.require_may_meet(db, account, other)


def require_may_offer(
    transaction: Transaction, account: str, other: str, *, are_friends: bool
) -> None:
    """Raise RefusalError if too many tables that a player kept for another went untaken today."""
    offers = (
        sa.select(matches.c.players)
        .join_from(approaches, matches, matches.c.code == approaches.c.id)
        .where(approaches.c.account == account, approaches.c.other == other)
        .where(approaches.c.at > transaction.wall - DAY_MS)
        .order_by(approaches.c.at.desc())
    )
    untaken = list(takewhile(lambda players: len(players) == 1, transaction.db.scalars(offers)))
    most = MOST_OFFERS_TO_A_FRIEND if are_friends else MOST_OFFERS_TO_A_STRANGER
    if len(untaken) >= most:
        detail = f"that player has not accepted your last {most} offers: wait for a day"
        raise RefusalError("asked_enough", detail)


def require_may_ask_friendship(transaction: Transaction, account: str, other: str) -> None:
    """Raise RefusalError if a player has lately asked another to be his friend too often."""
    requests = (
        sa.select(sa.func.count())
        .where(approaches.c.account == account, approaches.c.other == other)
        .where(approaches.c.kind == "friendship", approaches.c.at > transaction.wall - KEPT_MS)
    )
    if transaction.db.execute(requests).scalar_one() >= MOST_FRIEND_REQUESTS:
        detail = f"you may ask a player to be your friend {MOST_FRIEND_REQUESTS} times in a week"
        raise RefusalError("asked_enough", detail)


def note(
    transaction: Transaction, account: str, other: str, kind: Kind, table: str | None = None
) -> None:
    """Count an approach, and forget those of the same player that no longer count."""
    db = transaction.db
    is_old = approaches.c.at <= transaction.wall - KEPT_MS
    db.execute(approaches.delete().where(approaches.c.account == account, is_old))
    row = {"account": account, "other": other, "kind": kind, "at": transaction.wall}
    db.execute(approaches.insert(), row | {"id": table or new_code()})


def made_by(db: sa.Connection, account: str) -> list[dict[str, object]]:
    """Return a player's approaches, for his export."""
    query = sa.select(approaches.c.kind, approaches.c.other, approaches.c.at)
    return [dict(row) for row in db.execute(query.filter_by(account=account)).mappings()]


def forget(transaction: Transaction, account: str) -> None:
    """Delete the approaches that an account has made, and those that were made to it."""
    for column in (approaches.c.account, approaches.c.other):
        transaction.db.execute(approaches.delete().where(column == account))
