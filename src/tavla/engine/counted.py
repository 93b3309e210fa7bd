"""Games in which a win is worth the loser's checkers: their chances, and what they are worth.

The three endings that the engine knows stand for wins of 1, 8 and 15 points, and any other win is
a mix of the two beside it. Equity is ±1 for the middle one, so that the search's windows and the
levels' noise mean about as much as in the other games.
"""

from __future__ import annotations

from functools import cache

from .janowski import Payoff
from .situation import Chances, Score

POINTS_OF_A_BAND = 7
ENDINGS = (1, 1 + POINTS_OF_A_BAND, 1 + 2 * POINTS_OF_A_BAND)
"""The points of the endings that are elsewhere a single game, a gammon and a backgammon."""

MIDDLE = 1
"""The place of the ending that is worth an equity of 1."""

_LONGEST_MATCH = 51
_LARGEST_LEAD = 50
# The table assumes that a win is the rarer the larger it is, falling in a straight line.
_WEIGHTS = {points: ENDINGS[-1] + 1 - points for points in range(1, ENDINGS[-1] + 1)}
_TOTAL_WEIGHT = sum(_WEIGHTS.values())


def chances_of_win(points: float) -> Chances:
    """Return the chances of a side that is sure to win so many points."""
    bands = (points - 1) / POINTS_OF_A_BAND
    return Chances(1, min(max(bands, 0), 1), min(max(bands - 1, 0), 1))


def expected_points(chances: Chances) -> float:
    """Return the points that a side with these chances wins on average, less those it loses."""
    return payoff(None).dead_equity(chances)


def payoff(score: Score | None) -> Payoff:
    """Return what each ending is worth: in points, or at a score in chances of the match."""
    if score is None:
        return Payoff(ENDINGS, tuple(-points for points in ENDINGS))
    # Far from the end of a match only the lead matters, and a huge one no more than a large one.
    excess = max(min(score.mover_away, score.opponent_away) - _LONGEST_MATCH, 0)
    mine = score.mover_away - excess
    his = score.opponent_away - excess
    mine, his = min(mine, his + _LARGEST_LEAD), min(his, mine + _LARGEST_LEAD)
    return Payoff(
        win=tuple(_match_chance(mine - points, his) for points in ENDINGS),
        lose=tuple(_match_chance(mine, his - points) for points in ENDINGS),
    )


@cache
def _match_chance(mine: int, his: int) -> float:
    if mine <= 0 or his <= 0:
        return 1.0 if mine <= 0 else 0.0
    total = 0.0
    for points, weight in _WEIGHTS.items():
        total += weight * (_match_chance(mine - points, his) + _match_chance(mine, his - points))
    return total / (2 * _TOTAL_WEIGHT)
