"""The two plays that a reason compares, and the shape of an idea that tells them apart.

Here and in the files that find ideas, "I" am the player and "he" is his opponent. Every point is in
my numbering.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from tavla.coach.facts import Facts
from tavla.engine import Engine, RankedPlay, Situation
from tavla.engine.features import blots_of, made_points, rear
from tavla.engine.stakes import stakes_of
from tavla.rules import Dice
from tavla.rules.board import HOME, START, START_QUARTER

from .replies import Threats, rolls_that_take, threats_after
from .sentences import Values
from .sizes import mean_win


class Idea(NamedTuple):
    """One thing that the best play does better.

    `weight` is a rough guess at the equity that it explains. It only has to rank the ideas of one
    play against each other.
    """

    weight: float
    code: str
    values: Values


class Gains(NamedTuple):
    """The equity that the best play gains by each kind of chance, at the present cube.

    Where checkers are counted, larger wins stand for gammons won, and smaller losses for gammons
    saved.
    """

    wins: float
    gammons_won: float
    gammons_saved: float
    backgammons_saved: float


@dataclass(frozen=True)
class Layout(Facts):
    """The facts about a board that only the reasons need."""

    def on(self, point: int) -> int:
        """My checkers on a point."""
        return self.board.mine[point]

    def his_on(self, point: int) -> int:
        """His checkers on one of my points."""
        return self.board.his[self.variant.across[point]]

    def has_blot(self, point: int) -> bool:
        """Whether a lone checker of mine is open to a hit or a pin there."""
        return point in self.blot_points

    def is_ahead_of_him(self, point: int) -> bool:
        """Whether he has still to pass a point."""
        return self.variant.across[point] < self.his_rear

    def at_or_behind(self, point: int) -> int:
        """My checkers that are on a point, or have still to reach it."""
        return sum(self.by_distance[point:])

    @cached_property
    def blot_points(self) -> list[int]:
        """Where my blots are."""
        return blots_of(self.variant, self.board)

    @cached_property
    def rear(self) -> int:
        """My last checker's point."""
        return rear(self.board.mine)

    @cached_property
    def his_points(self) -> frozenset[int]:
        """The points that he has closed to me."""
        his = made_points(self.variant, self.board.flipped())
        return frozenset(self.variant.across[point] for point in his)

    @property
    def can_build_a_board(self) -> bool:
        """Whether I have the checkers for more than three points."""
        return sum(self.board.mine) > HOME

    @property
    def home_points(self) -> int:
        """The points that I have closed in my home board."""
        return sum(point <= HOME for point in self.closed)

    @property
    def his_home_points(self) -> int:
        """The points that he has closed in his home board."""
        return sum(self.variant.across[point] <= HOME for point in self.his_points)

    @property
    def anchors(self) -> list[int]:
        """My points in his home board, in a game with hits. The most advanced comes first."""
        if self.variant.contact != "hit":
            return []
        return [point for point in range(START_QUARTER, START + 1) if point in self.points]

    @property
    def lead(self) -> int:
        """How many pips I am ahead in the race. It is negative if I am behind."""
        pips, his_pips = self.board.pips
        return his_pips - pips


class Comparison:
    """A play beside the best play. `engine` chooses his replies, so it should be fast.

    There are no `dice` if the two are plays of different doubles. Unless `he_rolls_next`, more is
    played before he rolls, so nothing can be said of what his rolls do on these boards.
    """

    def __init__(
        self,
        engine: Engine,
        situation: Situation,
        played: RankedPlay,
        best: RankedPlay,
        *,
        dice: Dice | None,
        he_rolls_next: bool,
    ) -> None:
        self.dice = dice
        self.he_rolls_next = he_rolls_next
        self.engine = engine
        self.situation = situation
        self.variant = situation.variant
        self.start = Layout(self.variant, situation.board)
        self.played = Layout(self.variant, played.result)
        self.best = Layout(self.variant, best.result)
        self.played_chances = played.chances
        self.best_chances = best.chances
        self.played_equity = played.equity
        self.best_equity = best.equity

    @cached_property
    def played_threats(self) -> Threats:
        """What he threatens after the play that was made."""
        return self._threats_after(self.played)

    @cached_property
    def best_threats(self) -> Threats:
        """What he threatens after the best play."""
        return self._threats_after(self.best)

    @property
    def risk_saved(self) -> float:
        """How much less equity his hits would gain him after the best play, if they gain less."""
        if not self.played_threats.shots:
            return 0.0
        return max(self.played_threats.cost - self.best_threats.cost, 0.0)

    @cached_property
    def taken(self) -> Counter[int]:
        """The rolls with which he would take each open point, where one checker holds a point."""
        # A ladder goes on to take other points than its first four dice do.
        if self.variant.contact != "block" or self.variant.ladder:
            return Counter()
        return rolls_that_take(self.engine, self.situation, self.played.board)

    @cached_property
    def gains(self) -> Gains:
        """Each chance is weighed by its worth, so a gammon that cannot count gains nothing."""
        if self.counts_checkers:
            return self._counted_gains()
        payoff = stakes_of(self.situation).present
        win, gammon_won, *_ = payoff.win
        loss, gammon_lost, backgammon_lost = payoff.lose
        played = self.played_chances
        best = self.best_chances
        fewer_backgammons = played.lose_backgammon - best.lose_backgammon
        return Gains(
            wins=(win - loss) * (best.win - played.win),
            gammons_won=(gammon_won - win) * (best.win_gammon - played.win_gammon),
            gammons_saved=(loss - gammon_lost) * (played.lose_gammon - best.lose_gammon),
            backgammons_saved=(gammon_lost - backgammon_lost) * fewer_backgammons,
        )

    @property
    def counts_checkers(self) -> bool:
        """Whether a win is worth the loser's checkers, so that there are no gammons."""
        return self.variant.counts_checkers

    def hits(self, layout: Layout) -> set[int]:
        """Return the points on which the play to this layout has hit."""
        points = range(1, START + 1)
        return {point for point in points if layout.his_on(point) < self.start.his_on(point)}

    def _threats_after(self, layout: Layout) -> Threats:
        if not self.he_rolls_next:
            return Threats()
        return threats_after(self.engine, self.situation, layout.board)

    def _counted_gains(self) -> Gains:
        payoff = stakes_of(self.situation).present
        played = self.played_chances
        best = self.best_chances
        win = mean_win(played, payoff.win)
        loss = mean_win(played.inverted(), payoff.lose)
        return Gains(
            wins=(win - loss) * (best.win - played.win),
            gammons_won=best.win * (mean_win(best, payoff.win) - win),
            gammons_saved=(1 - best.win) * (mean_win(best.inverted(), payoff.lose) - loss),
            backgammons_saved=0.0,
        )
