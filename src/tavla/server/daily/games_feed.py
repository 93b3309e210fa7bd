"""The feed of a player's daily games, which says in which of them it is his turn."""

from __future__ import annotations

from typing import Literal

import sqlalchemy as sa
from pydantic import BaseModel

from tavla.protocol.messages import DAY
from tavla.rules import Side
from tavla.server.core import schema
from tavla.server.core.feeds import Feed, Reading
from tavla.server.core.schema.daily import daily_seats
from tavla.server.play import matches
from tavla.server.play.daily_seats import Task
from tavla.server.play.match_log import Row
from tavla.server.play.shapes import MatchView, match_view_for

_FINISHED_FOR_MS = 7 * DAY
_MOST_FINISHED = 10


class DailyGame(BaseModel):
    """A daily match that has not ended. `score` has the caller's points first.

    `task` is what it waits for him to do, and is null while it waits only for others. `due` is
    the date on which that wait ends it.
    """

    match: MatchView
    task: Task | Literal["accept"] | None
    score: tuple[int, int]
    due: int


class DailyGames(BaseModel):
    """`your_turn` and `waiting` have the most urgent first, and `finished` the latest."""

    your_turn: list[DailyGame]
    waiting: list[DailyGame]
    finished: list[MatchView]
    most_at_once: int


def daily_games(reading: Reading) -> DailyGames:
    """List the caller's running daily matches, and up to ten that ended in the last week."""
    rows = [row for row in matches.running_for(reading.db, reading.key) if "days" in row.terms]
    query = daily_seats.select().where(daily_seats.c.match.in_([row.code for row in rows]))
    seats = {(seat.match, seat.side): seat for seat in reading.db.execute(query)}
    games = [_game(reading, row, seats) for row in sorted(rows, key=lambda row: row.deadline)]
    return DailyGames(
        your_turn=[game for game in games if game.task],
        waiting=[game for game in games if not game.task],
        finished=[match_view_for(row, reading.key) for row in _finished(reading)],
        most_at_once=matches.MOST_DAILY_FOR_ACCOUNT,
    )


def _game(reading: Reading, row: Row, seats: dict[tuple[str, int], Row]) -> DailyGame:
    match = match_view_for(row, reading.key)
    due = reading.wall + row.deadline - reading.now
    if match.side is None:
        return DailyGame(match=match, task="accept", score=(0, 0), due=due)
    if match.status == "open":
        return DailyGame(match=match, task=None, score=(0, 0), due=due)
    own = seats[row.code, match.side]
    other = seats[row.code, Side(match.side).opponent]
    return DailyGame(match=match, task=own.task, score=(own.score, other.score), due=due)


def _finished(reading: Reading) -> list[Row]:
    is_recent = daily_seats.c.ended >= reading.wall - _FINISHED_FOR_MS
    query = (
        sa.select(schema.matches)
        .join(daily_seats, daily_seats.c.match == schema.matches.c.code)
        .where(daily_seats.c.account == reading.key, is_recent)
        .order_by(daily_seats.c.ended.desc())
    )
    return list(reading.db.execute(query.limit(_MOST_FINISHED)))


DAILY_GAMES = Feed("account/daily", DailyGames, daily_games)
