"""A player's list of those whom he does not want to meet."""

from __future__ import annotations

import sqlalchemy as sa

from tavla.server.core import conduct
from tavla.server.core.refusals import RefusalError
from tavla.server.core.schema import accounts
from tavla.server.core.schema.moderation import blocks, bots
from tavla.server.core.transaction import Transaction
from tavla.server.people import friends
from tavla.server.play import matches

from .scenes import person_with_id
from .shapes import BlockedPlayer

MOST_BLOCKS = 500


def block(transaction: Transaction, account: str, other: str) -> None:
    """Block another account, and close the tables that either keeps for the other.

    A match that has begun goes on, or a block would be a way out of a lost game.
    """
    db = transaction.db
    if other == account:
        raise RefusalError("bad_request", "you cannot block yourself")
    person_with_id(db, other)
    already_blocked = conduct.blocked_by(db, account)
    if other in already_blocked:
        return
    if len(already_blocked) >= MOST_BLOCKS:
        raise RefusalError("too_many_blocks", f"a player may block {MOST_BLOCKS} others")
    db.execute(blocks.insert().values(account=account, blocked=other, created=transaction.wall))
    transaction.touch("account/seeks", account)
    friends.unfriend(transaction, account, other)
    for row in matches.running_for(db, account):
        if row.status == "open" and other in (row.first, row.second):
            matches.call_off(transaction, row.code)


def unblock(transaction: Transaction, account: str, other: str) -> None:
    """Lift an account's own block, if there is one."""
    transaction.db.execute(blocks.delete().filter_by(account=account, blocked=other))
    transaction.touch("account/seeks", account)


def blocked_by(db: sa.Connection, account: str) -> list[BlockedPlayer]:
    """Return those whom an account has blocked, the latest first."""
    is_guest = accounts.c.password.is_(None).label("is_guest")
    is_bot = sa.exists().where(bots.c.account == accounts.c.id).label("is_bot")
    query = (
        sa.select(accounts.c.id, accounts.c.name, is_guest, is_bot, blocks.c.created)
        .join_from(blocks, accounts, accounts.c.id == blocks.c.blocked)
        .where(blocks.c.account == account)
        .order_by(blocks.c.created.desc())
    )
    return [BlockedPlayer.model_validate(dict(row)) for row in db.execute(query).mappings()]
