"""Ratings by the FIBS formula, one for each variant."""

from __future__ import annotations

from math import sqrt

import sqlalchemy as sa

from tavla.tournaments.model import FIRST_RATING

from .schema import accounts, ratings

_LEADERS = 50


def change(rating: float, experience: int, rival: float, length: int, *, won: bool) -> float:
    """What a match adds. Until 400 points of matches have been played, it moves faster."""
    chance = 1 / (1 + 10 ** ((rival - rating) * sqrt(length) / 2000))
    return 4 * sqrt(length) * max(1, 5 - (experience + length) / 100) * float(won - chance)


def standing(db: sa.Connection, account: str | None, variant: str) -> tuple[float, int]:
    """An account's rating and experience."""
    query = sa.select(ratings).where(ratings.c.account == account, ratings.c.variant == variant)
    row = db.execute(query).first()
    return (row.rating, row.experience) if row else (FIRST_RATING, 0)


def rate(
    db: sa.Connection, players: tuple[str, str], variant: str, length: int, winner: int
) -> list[tuple[float, float]]:
    """Apply a result. Returns each side's rating before and after."""
    before, moves = [standing(db, account, variant) for account in players], []
    for side, (account, (rating, experience)) in enumerate(zip(players, before, strict=True)):
        new = rating + change(rating, experience, before[1 - side][0], length, won=side == winner)
        row = {"account": account, "variant": variant}
        db.execute(ratings.delete().filter_by(**row))
        db.execute(ratings.insert().values(**row, rating=new, experience=experience + length))
        moves.append((round(rating, 2), round(new, 2)))
    return moves


def leaders(db: sa.Connection, variant: str) -> list[sa.RowMapping]:
    """The highest rated."""
    columns = accounts.c.id, accounts.c.name, ratings.c.rating, ratings.c.experience
    query = sa.select(*columns).join_from(ratings, accounts, accounts.c.id == ratings.c.account)
    best = query.where(ratings.c.variant == variant).order_by(ratings.c.rating.desc())
    return list(db.execute(best.limit(_LEADERS)).mappings())
