"""Ratings by the FIBS formula, one for each variant. docs/online.md gives the rules."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from math import sqrt
from typing import Literal, NamedTuple

import sqlalchemy as sa

from tavla.server.core.conduct import may_be_ranked
from tavla.server.core.schema import accounts, rating_changes, ratings
from tavla.server.core.timekeeping import DAY_MS
from tavla.server.core.transaction import Transaction
from tavla.tournaments.model import FIRST_RATING

PLAYS_FOR_A_POINT = 2
PLAYS_FOR_A_FULL_GAIN = 10

LIMIT_PERIOD_MS = 30 * DAY_MS
MOST_FROM_ONE_OPPONENT = 60.0  # rating points, net, in one period
MOST_FROM_NEWCOMERS = 80.0  # likewise, from all of them together
NEW_GUEST_MS = 7 * DAY_MS

ESTABLISHED_EXPERIENCE = 30
ESTABLISHED_OPPONENTS = 4
SETTLED_EXPERIENCE = 400  # this much establishes a rating, however few the opponents

_STANDING = ratings.select().filter_by(
    account=sa.bindparam("account"), variant=sa.bindparam("variant")
)

# The constants of the FIBS formula.
_GAP_FOR_TEN_TO_ONE = 2000  # the lead in rating that wins a 1-point match ten times to one
_STAKE_OF_ONE_POINT = 4  # the rating points that a 1-point match is played for
_FIRST_BOOST = 5  # a new player's rating moves this many times as fast
_EXPERIENCE_FOR_A_BOOST_STEP = 100

_MOST_LEADERS = 50

Limit = Literal["few_plays", "same_opponent", "new_opponents"]
"""Why a winner gained less than the formula gives."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Played:
    """A rated match that has a winner. `plays` counts both players' turns.

    `pools` has each side's pool, and `length` is what it is rated as if it is played out.
    """

    code: str
    accounts: tuple[str, str]
    pools: tuple[str, str]
    length: int
    winner: int
    plays: int
    ended_on_the_board: bool

    @property
    def rated_length(self) -> int:
        """The length that it is rated as: a point for each turn that both have played."""
        return max(1, min(self.length, self.plays // PLAYS_FOR_A_POINT))

    @property
    def is_barely_played(self) -> bool:
        """Whether it was conceded before it could show anything about the winner."""
        return self.plays < PLAYS_FOR_A_FULL_GAIN and not self.ended_on_the_board


class Standing(NamedTuple):
    """A rating, and the sum of the lengths that its matches were rated as."""

    rating: float
    experience: int


class Rated(NamedTuple):
    """What a match did to the ratings. `moves` has each side's rating before and after."""

    moves: list[tuple[float, float]]
    length: int
    limit: Limit | None


class Progress(NamedTuple):
    """The experience and the opponents that a rating still needs before it is listed."""

    experience: int
    opponents: int


def change(rating: float, experience: int, rival: float, length: int, *, won: bool) -> float:
    """Return what a match against the rating `rival` adds to a rating. A loss is negative.

    A rating moves faster until its player has 400 points of experience.
    """
    chance_to_win = 1 / (1 + 10 ** ((rival - rating) * sqrt(length) / _GAP_FOR_TEN_TO_ONE))
    stake = _STAKE_OF_ONE_POINT * sqrt(length)
    boost = max(1, _FIRST_BOOST - (experience + length) / _EXPERIENCE_FOR_A_BOOST_STEP)
    outcome = 1.0 if won else 0.0
    return float(stake * boost * (outcome - chance_to_win))


def standing(db: sa.Connection, account: str | None, variant: str) -> Standing:
    """Return an account's rating and experience in a variant, which it need not have played."""
    row = db.execute(_STANDING, {"account": account, "variant": variant}).first()
    return Standing(row.rating, row.experience) if row else Standing(FIRST_RATING, 0)


def rate(transaction: Transaction, played: Played) -> Rated:
    """Apply a result. Limits reduce only the winner's gain, so no loser escapes his loss."""
    db = transaction.db
    length = played.rated_length
    earned = 0 if played.is_barely_played else length
    before = [standing(db, *seat) for seat in zip(played.accounts, played.pools, strict=True)]
    moves = []
    limit = None
    for side, account in enumerate(played.accounts):
        other_side = 1 - side
        own = before[side]
        rival = before[other_side]
        opponent = played.accounts[other_side]
        is_opponent_new = _is_new(transaction, opponent, rival.experience)
        has_won = side == played.winner
        gain = change(own.rating, own.experience, rival.rating, length, won=has_won)
        if has_won:
            gain, limit = _limited(transaction, played, gain, is_loser_new=is_opponent_new)
        after = Standing(own.rating + gain, own.experience + earned)
        key = {"account": account, "variant": played.pools[side]}
        db.execute(ratings.delete().filter_by(**key))
        db.execute(ratings.insert().values(**key, **after._asdict()))
        db.execute(
            rating_changes.insert().values(
                **key,
                match=played.code,
                opponent=opponent,
                is_opponent_new=is_opponent_new,
                at=transaction.wall,
                gain=gain,
                experience=earned,
            )
        )
        moves.append((round(own.rating, 2), round(after.rating, 2)))
    return Rated(moves, length, limit)


def progress(db: sa.Connection, account: str, variant: str) -> Progress:
    """Return what an account's rating lacks. It is established when that is nothing."""
    experience = standing(db, account, variant).experience
    if experience >= SETTLED_EXPERIENCE:
        return Progress(experience=0, opponents=0)
    opponents = db.execute(_count_opponents(account, variant)).scalar_one()
    return Progress(
        experience=max(ESTABLISHED_EXPERIENCE - experience, 0),
        opponents=max(ESTABLISHED_OPPONENTS - opponents, 0),
    )


def established_among(db: sa.Connection, ids: Collection[str]) -> set[tuple[str, str]]:
    """Return the account and the variant of each established rating of these accounts."""
    query = sa.select(ratings.c.account, ratings.c.variant).where(
        ratings.c.account.in_(ids), _is_established(ratings.c.variant)
    )
    return {(row.account, row.variant) for row in db.execute(query)}


def leaders(db: sa.Connection, variant: str) -> list[sa.RowMapping]:
    """Return the highest established ratings in a variant, the best first."""
    is_guest = accounts.c.password.is_(None).label("is_guest")
    played = _count_matches(ratings.c.account, variant).scalar_subquery().label("matches")
    standing_columns = (ratings.c.rating, ratings.c.experience, played)
    query = (
        sa.select(accounts.c.id, accounts.c.name, is_guest, *standing_columns)
        .join_from(ratings, accounts, accounts.c.id == ratings.c.account)
        .where(_is_listed(variant))
        .order_by(ratings.c.rating.desc())
    )
    return list(db.execute(query.limit(_MOST_LEADERS)).mappings())


def rank(db: sa.Connection, account: str, variant: str) -> int | None:
    """Return an account's place among the listed ratings of a variant, if it has one."""
    listed = sa.select(ratings.c.rating).where(_is_listed(variant))
    own = db.scalar(listed.where(ratings.c.account == account))
    if own is None:
        return None
    higher = listed.where(ratings.c.rating > own).subquery()
    return 1 + db.execute(sa.select(sa.func.count()).select_from(higher)).scalar_one()


def match_count(db: sa.Connection, account: str, variant: str) -> int:
    """Return how many rated matches an account has played in a variant."""
    return db.execute(_count_matches(account, variant)).scalar_one()


def _is_listed(variant: str) -> sa.ColumnElement[bool]:
    return sa.and_(
        ratings.c.variant == variant, _is_established(variant), may_be_ranked(ratings.c.account)
    )


def _is_established(variant: str | sa.ColumnElement[str]) -> sa.ColumnElement[bool]:
    opponents = _count_opponents(ratings.c.account, variant).scalar_subquery()
    return sa.and_(
        ratings.c.experience >= ESTABLISHED_EXPERIENCE,
        (ratings.c.experience >= SETTLED_EXPERIENCE) | (opponents >= ESTABLISHED_OPPONENTS),
    )


def _count_matches(account: str | sa.ColumnElement[str], variant: str) -> sa.Select[int]:
    is_his = (rating_changes.c.account == account) & (rating_changes.c.variant == variant)
    return sa.select(sa.func.count()).select_from(rating_changes).where(is_his)


def _count_opponents(
    account: str | sa.ColumnElement[str], variant: str | sa.ColumnElement[str]
) -> sa.Select[int]:
    opponent = sa.func.coalesce(rating_changes.c.opponent, "")  # deleted accounts count as one
    return sa.select(sa.func.count(opponent.distinct())).where(
        rating_changes.c.account == account,
        rating_changes.c.variant == variant,
        rating_changes.c.experience > 0,
    )


def _is_new(transaction: Transaction, account: str, experience: int) -> bool:
    row = transaction.db.execute(accounts.select().filter_by(id=account)).one()
    is_new_guest = row.password is None and transaction.wall - row.created < NEW_GUEST_MS
    return bool(is_new_guest or experience < ESTABLISHED_EXPERIENCE)


def _limited(
    transaction: Transaction, played: Played, gain: float, *, is_loser_new: bool
) -> tuple[float, Limit | None]:
    """Return what the winner may have of `gain`, and the limit that holds him to it."""
    winner = played.accounts[played.winner]
    loser = played.accounts[1 - played.winner]
    recent_gains = sa.select(sa.func.coalesce(sa.func.sum(rating_changes.c.gain), 0.0)).where(
        rating_changes.c.account == winner,
        rating_changes.c.variant == played.pools[played.winner],
        rating_changes.c.at > transaction.wall - LIMIT_PERIOD_MS,
    )

    def gained(condition: sa.ColumnElement[bool]) -> float:
        return float(transaction.db.execute(recent_gains.where(condition)).scalar_one())

    from_loser = gained(rating_changes.c.opponent == loser)
    allowed: dict[Limit, float] = {"same_opponent": MOST_FROM_ONE_OPPONENT - from_loser}
    if is_loser_new:
        allowed["new_opponents"] = MOST_FROM_NEWCOMERS - gained(rating_changes.c.is_opponent_new)
    if played.is_barely_played:
        allowed["few_plays"] = gain * (played.plays + 1) / PLAYS_FOR_A_FULL_GAIN
    tightest = min(allowed, key=lambda limit: allowed[limit])
    if allowed[tightest] >= gain:
        return gain, None
    return max(allowed[tightest], 0.0), tightest
