"""Pairing seeks whose terms agree and whose ratings are near enough.

A seek looks for an opponent when it opens, among its neighbours by rating in its queue's index.
If they are all too far, it notes when the first will be near enough, and looks again only then.
"""

from __future__ import annotations

import secrets
from math import ceil
from typing import NamedTuple

import sqlalchemy as sa

from tavla.protocol import features
from tavla.protocol.log import settings_of
from tavla.protocol.messages import Terms
from tavla.server.core import conduct, identity, schema
from tavla.server.core.refusals import RefusalError
from tavla.server.core.schema.lobby import seeks
from tavla.server.core.transaction import Transaction
from tavla.server.play import matches, seek_removal

from . import seek as stored
from .seek import Seek

_FIRST_RATING_GAP = 100
_RATING_GAP_A_SECOND = 30  # added for each second that the earlier of the two has waited
_NEIGHBOURS = 10  # on each side of a seek's rating
_PAIRED_KEPT_MS = 10 * 60_000

# Every new seek asks these, so they are built once.
_COULD_MEET = (
    seeks.select()
    .filter_by(status="open", queue=sa.bindparam("queue"))
    .where(
        seeks.c.lengths.bitwise_and(sa.bindparam("lengths", type_=seeks.c.lengths.type)) != 0,
        seeks.c.account.not_in(sa.bindparam("shunned")),
        ~seeks.c.is_bot | sa.bindparam("accepts_bots", type_=sa.Boolean),
        seeks.c.accepts_bots | sa.bindparam("is_person", type_=sa.Boolean),
    )
    .limit(_NEIGHBOURS)
)
_ABOVE = _COULD_MEET.where(seeks.c.rating >= sa.bindparam("rating")).order_by(seeks.c.rating)
_BELOW = _COULD_MEET.where(seeks.c.rating < sa.bindparam("rating")).order_by(seeks.c.rating.desc())
_UPDATE = seeks.update().filter_by(id=sa.bindparam("seek"))


class Player(NamedTuple):
    """One of a pair, and the terms that he asked for."""

    account: str
    terms: Terms


def look_for_opponent(transaction: Transaction, seek: Seek) -> None:
    """Pair an open seek with the nearest rating that suits, or note when to look again."""
    db = transaction.db
    due = None
    for other in _neighbours(db, seek):
        near_enough_at = _near_enough_at(seek, other)
        if near_enough_at > transaction.now:
            due = min(near_enough_at, due or near_enough_at)
        elif not has_room(db, other):
            seek_removal.remove(transaction, seeks.c.id == other.id)
        else:
            length = max(stored.lengths_in(seek.lengths & other.lengths))
            players = [Player(each.account, each.terms) for each in (seek, other)]
            begin_match(transaction, players, length, [seek, other])
            return
    if due != seek.due:
        db.execute(_UPDATE, {"seek": seek.id, "due": due})


def look_again(transaction: Transaction, seek_id: str) -> None:
    """Look for an opponent for a seek, if it is still due."""
    seek = stored.with_id(transaction.db, seek_id)
    if seek is None or seek.due is None or seek.due > transaction.now:
        return
    if has_room(transaction.db, seek):
        look_for_opponent(transaction, seek)
    else:
        seek_removal.remove(transaction, seeks.c.id == seek.id)


def begin_match(
    transaction: Transaction, players: list[Player], length: int, answered: list[Seek]
) -> str:
    """Seat two players by lot, mark the seeks that this answers, and return the match's code."""
    db = transaction.db
    host, joiner = secrets.SystemRandom().sample(players, k=2)
    terms: Terms = {**shared_terms(host.terms, joiner.terms), "length": length}
    host_person = identity.person_of(db, host.account)
    code = matches.open_table(transaction, host_person, terms, is_listed=True)
    paired = {
        "status": "paired",
        "match": code,
        "due": None,
        "ends": transaction.now + _PAIRED_KEPT_MS,
    }
    for seek in answered:
        db.execute(_UPDATE, {"seek": seek.id, **paired})
        seek_removal.announce(transaction, seek.account)
    if host.terms["variant"] != joiner.terms["variant"]:
        own_games = [_game_in(player.terms) for player in (host, joiner)]
        db.execute(schema.matches.update().filter_by(code=code).values(own_games=own_games))
    matches.join(transaction, code, identity.person_of(db, joiner.account))
    return code


def shared_terms(one: Terms, other: Terms) -> Terms:
    """Of two ways to ask for the same match, return the one that more apps understand."""

    def novelty(terms: Terms) -> tuple[int, str]:
        needs = features.needs_of_match(settings_of(terms)) - features.VERSION_1
        return len(needs), terms["variant"]

    return min(one, other, key=novelty)


def has_room(db: sa.Connection, seek: Seek) -> bool:
    """Return whether a seek's owner may begin one more match of its pace."""
    try:
        matches.require_room(db, seek.account, is_daily=seek.is_daily)
    except RefusalError:
        return False
    return True


def _neighbours(db: sa.Connection, seek: Seek) -> list[Seek]:
    """Return the seeks that it could meet, the nearest rating first, and then the longest wait."""
    wish = {
        "queue": seek.queue,
        "lengths": seek.lengths,
        "rating": seek.rating,
        "shunned": [seek.account, *conduct.kept_apart_from(db, seek.account)],
        "accepts_bots": seek.accepts_bots,
        "is_person": not seek.is_bot,
    }
    found = [other for side in (_ABOVE, _BELOW) for other in stored.read(db, side, **wish)]
    return sorted(found, key=lambda other: (abs(other.rating - seek.rating), other.since))


def _near_enough_at(seek: Seek, other: Seek) -> int:
    excess = abs(other.rating - seek.rating) - _FIRST_RATING_GAP
    return min(seek.since, other.since) + ceil(1000 * excess / _RATING_GAP_A_SECOND)


def _game_in(terms: Terms) -> dict[str, object]:
    return {"variant": terms["variant"], "options": terms["options"]}
