"""Finding an opponent of the same game and length, and of a rating that is near enough."""

from __future__ import annotations

import secrets
from dataclasses import asdict, dataclass

import sqlalchemy as sa

from tavla.protocol.messages import CLOCKS, PATIENCE, Terms
from tavla.server.core import identity
from tavla.server.core.identity import Person
from tavla.server.core.schema import seekers
from tavla.server.core.transaction import Transaction
from tavla.server.play import match_log, matches, ratings
from tavla.server.play.pools import games_in_pool_of, pool_of

_GONE_AFTER_MS = 5000  # a seeker asks again more often than this
_FORGOTTEN_AFTER_MS = 10 * 60_000
_FIRST_RATING_GAP = 100
_RATING_GAP_A_SECOND = 30  # added for each second that the earlier of the two has waited


@dataclass(frozen=True, kw_only=True)
class _Seeker:
    """A row of the queue. He joined it at `since`, and last asked at `seen`."""

    account: str
    variant: str
    length: int
    rating: float
    since: int
    seen: int
    match: str | None = None

    def waits_for(self, variant: str, length: int, now: int) -> bool:
        is_same_request = self.variant == variant and self.length == length
        return is_same_request and self.match is None and now - self.seen < _GONE_AFTER_MS


def seek(transaction: Transaction, person: Person, variant: str, length: int) -> str | None:
    """Join the queue or stay in it, and return a match's code once there is an opponent."""
    db = transaction.db
    now = transaction.now
    earlier = _seeker_of(db, person.id)
    if earlier and earlier.match and match_log.row_of(db, earlier.match).status == "sealing":
        return earlier.match
    matches.require_room(db, person.id)
    seeker = _Seeker(
        account=person.id,
        variant=variant,
        length=length,
        rating=ratings.standing(db, person.id, pool_of(variant)).rating,
        since=earlier.since if earlier and earlier.waits_for(variant, length, now) else now,
        seen=now,
    )
    leave_queue(db, person.id)
    db.execute(seekers.delete().where(seekers.c.seen < now - _FORGOTTEN_AFTER_MS))
    code = None
    if opponent := _nearest_opponent(db, seeker, now):
        players = [person, identity.person_of(db, opponent.account)]
        # Whoever knows a game by a later name knows its pool's name too.
        game = variant if opponent.variant == variant else pool_of(variant)
        code = _begin_match(transaction, players, game, length)
        db.execute(seekers.update().filter_by(account=opponent.account).values(match=code))
    db.execute(seekers.insert(), asdict(seeker) | {"match": code})
    return code


def leave_queue(db: sa.Connection, account: str) -> None:
    """Take an account out of the queue, if it is in it."""
    db.execute(seekers.delete().filter_by(account=account))


def _seeker_of(db: sa.Connection, account: str) -> _Seeker | None:
    row = db.execute(seekers.select().filter_by(account=account)).first()
    return _Seeker(**row._asdict()) if row else None


def _nearest_opponent(db: sa.Connection, seeker: _Seeker, now: int) -> _Seeker | None:
    """Return the acceptable seeker of the nearest rating. Of equals, he who has waited longest."""

    def gap_to(other: _Seeker) -> float:
        return abs(other.rating - seeker.rating)

    def is_near_enough(other: _Seeker) -> bool:
        waited_ms = now - min(seeker.since, other.since)
        return gap_to(other) <= _FIRST_RATING_GAP + _RATING_GAP_A_SECOND * waited_ms / 1000

    query = seekers.select().filter_by(length=seeker.length, match=None)
    query = query.where(seekers.c.variant.in_(games_in_pool_of(seeker.variant)))
    rows = db.execute(query.where(seekers.c.seen > now - _GONE_AFTER_MS))
    waiting = [_Seeker(**row._asdict()) for row in rows]
    candidates = [other for other in waiting if is_near_enough(other)]
    return min(candidates, key=lambda other: (gap_to(other), other.since), default=None)


def _begin_match(transaction: Transaction, players: list[Person], variant: str, length: int) -> str:
    host, joiner = secrets.SystemRandom().sample(players, k=2)
    terms = Terms(
        variant=variant,
        length=length,
        options={},
        clock=CLOCKS["normal"],
        rated=True,
        patience=PATIENCE,
    )
    code = matches.open_table(transaction, host, terms, is_listed=True)
    matches.join(transaction, code, joiner)
    return code
