"""Friendships, the requests for them, and the feed that lists both."""

from __future__ import annotations

import sqlalchemy as sa

from tavla.server.core import names
from tavla.server.core.feeds import Feed, Reading
from tavla.server.core.friends_feed import FRIENDS_ROUTE, touch_friends_of
from tavla.server.core.refusals import RefusalError
from tavla.server.core.schema.people import friends_only, friendships
from tavla.server.core.transaction import Transaction

from . import approaches, players
from .shapes import Friends, Player, Relation

MOST_FRIENDS = 200  # with the requests that he has sent
MOST_RECEIVED = 50

_SEEN_BY_THE_OTHER: dict[Relation, Relation] = {"friends": "friends", "asked": "was_asked"}


def relation_of(db: sa.Connection, account: str, other: str) -> Relation | None:
    """Return how an account stands to another, if either has asked."""
    query = sa.select(friendships.c.relation).filter_by(account=account, other=other)
    relation: Relation | None = db.scalar(query)
    return relation


def befriend(transaction: Transaction, account: str, other: str) -> None:
    """Accept another player's request, or else make one. Raise RefusalError beyond a limit."""
    db = transaction.db
    players.player_of(db, other)
    approaches.require_may_approach(db, account, other)
    relation = relation_of(db, account, other)
    if relation in ("friends", "asked"):
        return
    if _count(db, account, "friends", "asked") >= MOST_FRIENDS:
        detail = f"a player may have {MOST_FRIENDS} friends, with those whom he has asked"
        raise RefusalError("too_many_friends", detail)
    if relation == "was_asked":
        _store(transaction, account, other, "friends")
        return
    if _count(db, other, "was_asked") >= MOST_RECEIVED:
        raise RefusalError("not_accepting", f"that player has {MOST_RECEIVED} requests to answer")
    approaches.require_may_ask_friendship(transaction, account, other)
    approaches.note(transaction, account, other, "friendship")
    _store(transaction, account, other, "asked")


def unfriend(transaction: Transaction, account: str, other: str) -> None:
    """End a friendship, or a request for one in either direction."""
    for owner, listed in ((account, other), (other, account)):
        transaction.db.execute(friendships.delete().filter_by(account=owner, other=listed))
        transaction.touch(FRIENDS_ROUTE, owner)


def takes_only_friends(db: sa.Connection, account: str) -> bool:
    """Return whether only an account's friends may challenge it."""
    return db.execute(friends_only.select().filter_by(account=account)).first() is not None


def set_only_friends(transaction: Transaction, account: str, *, is_on: bool) -> None:
    """Store whether only an account's friends may challenge it."""
    transaction.db.execute(friends_only.delete().filter_by(account=account))
    if is_on:
        transaction.db.execute(friends_only.insert(), {"account": account})
    transaction.touch(FRIENDS_ROUTE, account)


def friends_of(db: sa.Connection, account: str) -> Friends:
    """Return an account's friends and requests."""
    rows = db.execute(friendships.select().filter_by(account=account))
    relations = {row.other: row.relation for row in rows}
    others = sorted(players.players_among(db, list(relations)).values(), key=_place_in_list)

    def those(relation: Relation) -> list[Player]:
        return [other for other in others if relations[other.id] == relation]

    return Friends(
        friends=those("friends"),
        received=those("was_asked"),
        sent=those("asked"),
        only_friends_challenge=takes_only_friends(db, account),
    )


def own_friends(reading: Reading) -> Friends:
    """List the caller's friends and who of them is online, and the requests that wait."""
    return friends_of(reading.db, reading.key)


FRIENDS = Feed(FRIENDS_ROUTE, Friends, own_friends, pause_seconds=0.5)


def forget(transaction: Transaction, account: str) -> None:
    """End all an account's friendships and requests."""
    db = transaction.db
    touch_friends_of(transaction, [account])
    others = db.scalars(sa.select(friendships.c.other).filter_by(account=account)).all()
    theirs = friendships.c.account.in_(others) & (friendships.c.other == account)
    db.execute(friendships.delete().where(theirs))
    db.execute(friendships.delete().filter_by(account=account))


def _place_in_list(player: Player) -> tuple[bool, str, str]:
    return (not player.is_online, names.key_of(player.name), player.id)


def _count(db: sa.Connection, account: str, *relations: Relation) -> int:
    is_counted = (friendships.c.account == account) & friendships.c.relation.in_(relations)
    return db.execute(sa.select(sa.func.count()).where(is_counted)).scalar_one()


def _store(transaction: Transaction, account: str, other: str, relation: Relation) -> None:
    unfriend(transaction, account, other)
    rows = [
        {"account": account, "other": other, "relation": relation},
        {"account": other, "other": account, "relation": _SEEN_BY_THE_OTHER[relation]},
    ]
    transaction.db.execute(friendships.insert().values(since=transaction.wall), rows)
