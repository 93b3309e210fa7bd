"""Finding the accounts whose reviewed play is as good as an engine's. It bans nobody."""

from __future__ import annotations

import sqlalchemy as sa

from tavla.coach.review import BLUNDER, PR_SCALE
from tavla.insights.means import Mean
from tavla.server.core.conduct import may_be_ranked
from tavla.server.core.schema.moderation import review_queue, reviewed_play

from .operator_shapes import Evidence, ReviewedMatch, Suspect, Suspects
from .scenes import person_with_id

FEWEST_DECISIONS = 100
LISTED_BELOW_PR = 3.0
ENGINE_LIKE_BELOW_PR = 2.0  # with the whole of its interval

_MOST_LISTED = 50
_MOST_MATCHES_SHOWN = 10
# A run of n decisions leaves room, at 95%, for a kind of error that comes 3 times in n.
_UNSEEN_BLUNDERS = 3


def suspects(db: sa.Connection, *, is_reviewing: bool) -> Suspects:
    """Return the accounts with the lowest PR in some game, leaving out bots and the banned."""
    play = reviewed_play.c
    decisions = sa.func.sum(play.decisions)
    mean_loss = sa.func.sum(play.loss) / sa.cast(decisions, sa.Double)
    query = (
        sa.select(play.account, play.variant)
        .where(may_be_ranked(play.account))
        .group_by(play.account, play.variant)
        .having(decisions >= FEWEST_DECISIONS, mean_loss < LISTED_BELOW_PR / PR_SCALE)
        .order_by(mean_loss)
    )
    found = [
        Suspect(
            id=account,
            name=person_with_id(db, account).name,
            evidence=_evidence(db, account, variant),
        )
        for account, variant in db.execute(query.limit(_MOST_LISTED)).all()
    ]
    found.sort(key=lambda suspect: suspect.evidence.highest_pr)
    return Suspects(
        suspects=found,
        is_reviewing=is_reviewing,
        waiting=db.execute(sa.select(sa.func.count()).select_from(review_queue)).scalar_one(),
        fewest_decisions=FEWEST_DECISIONS,
        listed_below_pr=LISTED_BELOW_PR,
        engine_like_below_pr=ENGINE_LIKE_BELOW_PR,
    )


def evidence_about(db: sa.Connection, account: str) -> list[Evidence]:
    """Return how an account has played, in each game in which it has been reviewed."""
    games = sa.select(reviewed_play.c.variant).filter_by(account=account).distinct()
    return [_evidence(db, account, variant) for variant in sorted(db.scalars(games))]


def _evidence(db: sa.Connection, account: str, variant: str) -> Evidence:
    query = reviewed_play.select().filter_by(account=account, variant=variant)
    rows = db.execute(query.order_by(reviewed_play.c.created.desc())).all()
    mean = Mean()
    for row in rows:
        mean.add_match(row.decisions, row.loss, row.squares)
    pr = PR_SCALE * mean.total / mean.count
    # The usual interval is too narrow for a player who has simply not blundered yet.
    margin = PR_SCALE * max(mean.margin or 0, _UNSEEN_BLUNDERS * BLUNDER / mean.count)
    return Evidence(
        variant=variant,
        matches=mean.matches,
        decisions=mean.count,
        best_share=sum(row.best for row in rows) / mean.count,
        pr=pr,
        lowest_pr=max(pr - margin, 0),
        highest_pr=pr + margin,
        is_engine_like=mean.count >= FEWEST_DECISIONS and pr + margin < ENGINE_LIKE_BELOW_PR,
        latest=[
            ReviewedMatch(
                code=row.match, decisions=row.decisions, pr=PR_SCALE * row.loss / row.decisions
            )
            for row in rows[:_MOST_MATCHES_SHOWN]
        ],
    )
