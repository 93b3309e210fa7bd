"""What a player's page says of him, and what a table says of its players."""

from __future__ import annotations

from itertools import accumulate

import sqlalchemy as sa

from tavla.server.core.schema import accounts, matches, rating_changes, ratings
from tavla.server.play import history, match_log
from tavla.server.play import ratings as rating_rules
from tavla.server.play.match_log import Row
from tavla.server.play.matches import SEATS
from tavla.server.play.pools import pools_of, terms_for
from tavla.server.play.shapes import match_view_for

from . import friends, offers, players
from .shapes import PlayedMatch, PlayedMatches, PlayerPage, PlayerRating, RatingPoint, Seat, Tally

MOST_POINTS = 200
_MATCHES_ON_A_PAGE = 20
_STANDS = matches.c.result["is_voided"].as_boolean().is_(None)  # an operator can void a result


def page_of(db: sa.Connection, account: str, viewer: str | None) -> PlayerPage:
    """Return a player's page as one viewer sees it. Raise RefusalError if there is none."""
    player = players.player_of(db, account)
    page = PlayerPage(
        player=player,
        joined=db.execute(sa.select(accounts.c.created).filter_by(id=account)).scalar_one(),
        ratings=_ratings_of(db, account),
        tally=_tally_of(db, account),
        is_caller=viewer == account,
        head_to_head=None,
        relation=None,
        can_befriend=viewer is None,
        can_challenge=offers.may_challenge(db, viewer, account),
    )
    if viewer and viewer != account:
        page.head_to_head = _tally_of(db, viewer, against=account)
        page.relation = friends.relation_of(db, viewer, account)
        page.can_befriend = bool(players.seem_open_to(db, viewer, [account]))
    return page


def matches_of(
    db: sa.Connection, account: str, viewer: str | None, before: str | None, *, is_shared_only: bool
) -> PlayedMatches:
    """Return a page of the matches that a viewer may know of.

    Whoever has a match's code can replay it. So a match that was never listed for spectators is
    shown only to its two players.
    """
    players.player_of(db, account)
    is_shared = sa.or_(*(seat == viewer for seat in SEATS)) if viewer else sa.false()
    is_shown = is_shared if is_shared_only else is_shared | matches.c.is_listed
    # One row more than the page holds shows whether another page follows.
    rows = history.page_of(db, account, before, _MATCHES_ON_A_PAGE + 1, is_shown, _STANDS)
    shown = rows[:_MATCHES_ON_A_PAGE]
    return PlayedMatches(
        matches=[_played(row, account, viewer) for row in shown],
        next=shown[-1].code if len(rows) > len(shown) else None,
    )


def graph_of(db: sa.Connection, account: str, pool: str) -> list[RatingPoint]:
    """Return a rating before its first match and after each, thinned to `MOST_POINTS`."""
    players.player_of(db, account)
    query = sa.select(rating_changes.c.at, rating_changes.c.gain).order_by(rating_changes.c.at)
    changes = db.execute(query.filter_by(account=account, variant=pool)).all()
    if not changes:
        return []
    gains = [change.gain for change in changes]
    first = rating_rules.standing(db, account, pool).rating - sum(gains)
    values = list(accumulate(gains, initial=first))
    dates = [changes[0].at, *(change.at for change in changes)]
    return [
        RatingPoint(matches=index, at=dates[index], rating=round(values[index], 2))
        for index in kept_indexes(values)
    ]


def kept_indexes(values: list[float]) -> list[int]:
    """Return evenly spaced places in a series, with both its ends and both its extremes."""
    extremes = {values.index(max(values)), values.index(min(values))}
    steps = MOST_POINTS - len(extremes) - 1
    last = len(values) - 1
    return sorted(extremes | {round(step * last / steps) for step in range(steps + 1)})


def seats_of(db: sa.Connection, code: str) -> list[Seat | None]:
    """Return who sits on each side of a match, or raise RefusalError if there is no such match."""
    row = match_log.row_of(db, code)
    pools = pools_of(row)
    seated = (row.first, row.second)
    found = players.players_among(db, [account for account in seated if account])
    moves = row.result and row.result["ratings"]

    def seat_of(side: int, account: str) -> Seat:
        pool = pools[side]
        present = rating_rules.standing(db, account, pool).rating
        return Seat(
            **dict(found[account]),
            variant=terms_for(row, side)["variant"],
            rating=moves[side][0] if moves else present,
            is_provisional=any(rating_rules.progress(db, account, pool)),
        )

    return [seat_of(side, account) if account else None for side, account in enumerate(seated)]


def _ratings_of(db: sa.Connection, account: str) -> list[PlayerRating]:
    rated = [
        PlayerRating(
            variant=row.variant,
            rating=row.rating,
            matches=rating_rules.match_count(db, account, row.variant),
            is_provisional=any(rating_rules.progress(db, account, row.variant)),
            rank=rating_rules.rank(db, account, row.variant),
        )
        for row in db.execute(ratings.select().filter_by(account=account)).all()
    ]
    return sorted(rated, key=lambda each: (-each.matches, each.variant))


def _tally_of(db: sa.Connection, account: str, against: str | None = None) -> Tally:
    winner = matches.c.result["winner"].as_integer()
    tally = Tally(won=0, lost=0)
    for side, seat in enumerate(SEATS):
        other_side = 1 - side
        wins = sa.func.count().filter(winner == side)
        losses = sa.func.count().filter(winner == other_side)
        query = sa.select(wins, losses).where(
            seat == account, matches.c.has_winner == sa.true(), _STANDS
        )
        if against:
            query = query.where(SEATS[other_side] == against)
        won, lost = db.execute(query).one()
        tally.won += won
        tally.lost += lost
    return tally


def _played(row: Row, account: str, viewer: str | None) -> PlayedMatch:
    seated = [row.first, row.second]
    seat = seated.index(account)
    match = match_view_for(row, viewer)
    return PlayedMatch(match=match, seat=seat, opponent=seated[1 - seat], is_public=row.is_listed)
