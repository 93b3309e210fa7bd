"""Judging one decision of a review again, by the deep level or by a rollout's findings."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import cast

from tavla.coach.review import Coach, Decision
from tavla.engine import Computer, EngineError, Evaluation, RankedPlay, Situation
from tavla.engine.kernel import Net
from tavla.engine.naming import RankedDouble
from tavla.engine.rollouts import PlayFindings
from tavla.engine.rollouts.deep import Deep
from tavla.engine.situation import Chances, as_situation, best_first
from tavla.engine.structures import MAX_PLIES
from tavla.records.files import Act
from tavla.rules import Board, Dice

from .messages import PlayView

_ROLLED_OUT_PLIES = MAX_PLIES + 1  # deeper than any search


class _InformedEngine(Computer):
    """The standard engine, unless it has been told the evaluation of the situation."""

    told: tuple[Situation, Evaluation] | None = None

    def evaluate(self, situation: object) -> Evaluation:
        situation = as_situation(situation)
        if self.told and self.told[0] == situation:
            return self.told[1]
        return super().evaluate(situation)


class InformedCoach(Coach):
    """Grades and explains a decision as any coach does, from figures that it is given."""

    def __init__(self, load_net: Callable[[str], Net]) -> None:
        super().__init__(load_net)
        self._informed_engine = _InformedEngine("master", load_net, on_fallback=_refuse)
        self.engine = self._informed_engine
        self._told_plays: list[RankedPlay] = []
        self._told_doubles: list[RankedDouble] = []

    def compare(self, situation: Situation, dice: Dice, result: Board) -> list[RankedPlay]:
        """Return the plays that the coach was given, or else those that it finds."""
        return self._told_plays or super().compare(situation, dice, result)

    def compare_doubles(self, situation: Situation, *, is_deep: bool = False) -> list[RankedDouble]:
        """Return the doubles that the coach was given, or else those that it finds."""
        return self._told_doubles or super().compare_doubles(situation, is_deep=is_deep)

    def judge_naming(self, act: Act, doubles: list[RankedDouble]) -> Decision:
        """Judge the naming of a double by `doubles`, which has the best first."""
        self._tell(doubles=doubles)
        return self.judge(act)[0]

    def judge_play(self, act: Act, plays: list[RankedPlay]) -> Decision:
        """Judge a play by `plays`, which has the best first and the one made among them."""
        self._tell(plays=plays)
        return self.judge(act)[-1]

    def judge_cube(self, act: Act, evaluation: Evaluation) -> Decision | None:
        """Judge a cube action. It is None if not doubling is now too clear to be a decision."""
        self._tell(cube=(Situation.of(act.before), evaluation))
        return next((each for each in self.judge(act) if each.kind != "play"), None)

    def _tell(
        self,
        *,
        plays: Sequence[RankedPlay] = (),
        doubles: Sequence[RankedDouble] = (),
        cube: tuple[Situation, Evaluation] | None = None,
    ) -> None:
        self._told_plays = list(plays)
        self._told_doubles = list(doubles)
        self._informed_engine.told = cube


def deeply_ranked(
    engine: Computer, situation: Situation, dice: Dice, made: Board, picked: list[Board]
) -> list[RankedPlay]:
    """Rank every play at the deep level, with `made` and all of `picked` rolled out."""
    deep = cast(Deep, engine.engine_for(situation.variant))
    ranked = {play.result: play for play in deep.rank_with(situation, dice, made)}
    choice = next(iter(ranked.values()))
    for result in picked:
        if ranked[result].plies > MAX_PLIES:
            continue
        # The deep level takes one more play at a time, so each is placed by its gap to the choice.
        again = {play.result: play for play in deep.rank_with(situation, dice, result)}
        ranked[result] = _shifted(again[result], again[choice.result], choice)
    rolled_out = [play for play in ranked.values() if play.plies > MAX_PLIES]
    best = max(rolled_out, key=lambda play: play.equity, default=choice)
    return best_first([best, *(play for play in ranked.values() if play is not best)])


def ranked_by_rollout(
    situation: Situation, findings: PlayFindings, earlier: list[PlayView]
) -> list[RankedPlay]:
    """Rank the plays of a rollout, which holds the first of `earlier`, among the rest of those."""
    rolled = {
        result: RankedPlay(result, estimate.equity, estimate.chances, _ROLLED_OUT_PLIES)
        for result, estimate, *_ in findings.plays
    }
    former_best, *others = (_ranked_play(situation, play) for play in earlier)
    rest = [
        _shifted(play, former_best, rolled[former_best.result])
        for play in others
        if play.result not in rolled
    ]
    return best_first([*rolled.values(), *rest])


def _ranked_play(situation: Situation, play: PlayView) -> RankedPlay:
    result = Board.parse(situation.variant, play["result"])
    return RankedPlay(result, play["equity"], Chances(**play["chances"]), play["plies"])


def _shifted(play: RankedPlay, rival_before: RankedPlay, rival_now: RankedPlay) -> RankedPlay:
    """The play, as far behind its rival as it was before the rival's figures changed."""
    equity = play.equity + rival_now.equity - rival_before.equity
    chances = play.chances.shifted(rival_before.chances, rival_now.chances)
    return play._replace(equity=equity, chances=chances)


def _refuse(error: EngineError) -> None:
    raise error
