"""The chance of winning a match from any score, between equal players.

Backgammon with the cube uses the published table that its players know. For every other kind of
match, each value is computed: it is the equity at the start of a game, given the scores that the
game can lead to and how often games of the variant end in gammons.
"""

from __future__ import annotations

from functools import cache

from tavla.rules import Variant

from .janowski import DOUBLINGS, GAME_VALUES, Payoff, cubeful_equity
from .kazaross import leaders_chance
from .situation import Chances, Score

LONGEST = 25
"""Longer scores are scaled down to this: a lead counts by the root of the match's length."""

# Of all games in cubeless self-play: the share of gammons (with backgammons), and of backgammons.
# benchmarks/families.py measures them.
_GAMMON_RATES = {
    "hitting": (0.272, 0.012),
    "hyper": (0.589, 0.04),
    "pinning": (0.41, 0.0),
    "fevga": (0.177, 0.0),
    "nardi": (0.236, 0.0),
    "gulbara": (0.414, 0.0),
    "gioul": (0.62, 0.0),
    "acey": (0.0, 0.0),
}
# After the Crawford game a trailer with an even score loses this share of his chances to the
# leader's free drop: passing the first double costs him nothing, so he takes only when ahead.
_FREE_DROP = 0.025
# A cube has longer to be used well from the start of a game than from a typical position.
_EFFICIENCY = 0.83


class MatchEquity:
    """The match equity table for one kind of match. Call it with a score."""

    def __init__(self, gammons: float, backgammons: float, *, cube: bool) -> None:
        self._start = Chances(0.5, gammons / 2, backgammons / 2, gammons / 2, backgammons / 2)
        self._cube = cube
        self._solved = cache(self._solve)

    def __call__(self, score: Score) -> float:
        """Return the mover's chance of winning the match, before a game at this score."""
        mine, his, _ = score
        if mine <= 0 or his <= 0:
            return 1.0 if mine <= 0 else 0.0
        if mine == his:
            return 0.5
        if mine > his:
            return 1 - self(Score(his, mine, score.crawford))
        return self._solved(score)

    def levels(self, score: Score, cube: int) -> list[Payoff]:
        """Return this game's worth in match-winning chances, at each cube from this one up."""
        mine, his, crawford = score
        was_one_away = 1 in (mine, his)

        def after(my_points: int, his_points: int) -> float:
            left = (mine - my_points, his - his_points)
            return self(Score(*left, crawford=1 in left and not was_one_away))

        levels = []
        for level in range(DOUBLINGS):
            stake = cube << level
            is_live = self._cube and not crawford and level < DOUBLINGS - 1
            wins = tuple(after(stake * value, 0) for value in GAME_VALUES)
            losses = tuple(after(0, stake * value) for value in GAME_VALUES)
            levels.append(Payoff(wins, losses, is_live and stake < mine, is_live and stake < his))
        return levels

    def _solve(self, score: Score) -> float:
        levels = self.levels(score, cube=1)
        undoubled, doubled, *_ = levels
        if not self._cube or score.crawford:
            return undoubled.dead_equity(self._start)
        if score.mover_away > 1:
            return cubeful_equity(levels, "centre", self._start, _EFFICIENCY)
        trailer = 1 - doubled.dead_equity(self._start)  # he doubles at once
        if score.opponent_away % 2 == 0:
            trailer *= 1 - _FREE_DROP
        return 1 - trailer


class _PublishedMatchEquity(MatchEquity):
    def _solve(self, score: Score) -> float:
        return leaders_chance(score)


def match_equity(variant: Variant, *, cube: bool) -> MatchEquity:
    """Return the table for matches of this variant, with or without the cube."""
    gammons, backgammons = _GAMMON_RATES[variant.family]
    counts_backgammons = variant.highest_value == 3
    is_backgammon = variant.family == "hitting" and counts_backgammons and cube
    kind = _PublishedMatchEquity if is_backgammon else MatchEquity
    return _table(kind, gammons, backgammons if counts_backgammons else 0, cube)


def within_table(score: Score) -> Score:
    """Return a score inside the table at which the game should be played much the same way."""
    mine, his, crawford = score
    longest = max(mine, his)
    if longest <= LONGEST:
        return score
    # The limits keep an absurd score within what a float can hold.
    real_lead = min(abs(mine - his), 10**6)
    scale = (LONGEST / min(longest, 10**12)) ** 0.5
    lead = round(real_lead * scale)
    leader = min(max(LONGEST - lead, LONGEST // 2), mine, his)
    return Score(leader, LONGEST, crawford) if mine < his else Score(LONGEST, leader, crawford)


@cache
def _table(kind: type[MatchEquity], gammons: float, backgammons: float, cube: bool) -> MatchEquity:
    return kind(gammons, backgammons, cube=cube)
