"""Judging every decision of a match: what it lost, why, and how lucky the dice were."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Literal, NamedTuple, cast

from tavla.engine import Computer, EngineError, Evaluation, RankedPlay, Situation
from tavla.engine.depths import Depth
from tavla.engine.kernel import Net
from tavla.engine.naming import RankedDouble
from tavla.engine.stakes import stakes_of
from tavla.engine.structures import MAX_PLIES
from tavla.records.files import Act, GameLog
from tavla.rules import Board, Dice, Due, Owed, Side, Variant, outcome
from tavla.rules.owed import is_whole_turn

from .cube_answers import judge_answer
from .reasons import Reason, cube_reason, naming_reason, play_reason
from .turn_ends import judged_at_turns_end

if TYPE_CHECKING:
    from tavla.engine.rollouts.deep import Deep

# A decision that loses more equity than this is an error, or a blunder.
ERROR = 0.02
BLUNDER = 0.08
PR_SCALE = 500

_FULL_PLIES = 2
_LADDER_PLIES = 1  # as the master plays: a roll of these games may hold a dozen plays
_CANDIDATES_SHOWN = 5
_SMALLEST_CHOICE = 0.001  # equities that are closer than this leave nothing to choose
_SMALLEST_COUNTED_SPREAD = 0.0001  # XG counts a play if the best and the worst differ by this much
_HOPELESS_EQUITY = -0.9  # a side that is worse off than this has no cube decision to make
_CLOSE_DOUBLE = 0.2  # not doubling is a decision only if doubling would lose less than this
_FAR_FROM_DOUBLING = 0.45  # if the bare net says that a double loses more, nothing is searched
_EQUITY_OF_A_PASS = 1  # to the doubler
# A deep review looks again at a right decision only if another choice came as close as this.
_CLOSE_PLAY = 0.02
_CLOSE_CUBE = 0.08


class Decision(NamedTuple):
    """The coach's judgement of one play, one cube action or the naming of a double."""

    act: Act
    kind: Literal["play", "double", "take", "name"]
    situation: Situation  # of the side on roll, who for a take is the doubler
    loss: float
    counts: bool  # towards PR
    equity: float  # White's, after the best action
    luck: float = 0.0
    plays: tuple[RankedPlay, ...] = ()  # the best first, and the one made among them
    cube: Evaluation | None = None
    reason: Reason | None = None
    doubles: tuple[RankedDouble, ...] = ()  # all six that he could name, the best first

    @property
    def grade(self) -> Literal["good", "error", "blunder"]:
        """How bad the loss of equity was."""
        if self.loss > BLUNDER:
            return "blunder"
        return "error" if self.loss > ERROR else "good"


class Rating(NamedTuple):
    """One side's figures. A PR is None where it had no such decision."""

    pr: float | None
    play_pr: float | None
    cube_pr: float | None
    errors: int
    blunders: int
    luck: float

    @classmethod
    def of(cls, decisions: Iterable[Decision], side: Side) -> Rating:
        """Sum up a side's decisions. PR is 500 times the mean loss over those that count."""
        own = [decision for decision in decisions if decision.act.side is side]
        grades = [decision.grade for decision in own]
        cube_kinds = ("double", "take")
        return cls(
            pr=_pr_of(own),
            play_pr=_pr_of(decision for decision in own if decision.kind not in cube_kinds),
            cube_pr=_pr_of(decision for decision in own if decision.kind in cube_kinds),
            errors=grades.count("error"),
            blunders=grades.count("blunder"),
            luck=sum(decision.luck for decision in own),
        )


class Coach:
    """Judges decisions by the bare net, two rolls ahead, or at the deep level.

    With a ladder it looks one roll ahead. A deep coach judges in the usual way first, and again
    whatever that finds wrong or close.
    `quick` is short for the depth of that name. Where a net cannot be loaded it raises
    EngineError, because the heuristic is no judge. Finding why a play is an error is slow, and
    `explains_plays` can turn that off.
    """

    def __init__(
        self,
        load_net: Callable[[str], Net],
        *,
        depth: Depth = "standard",
        quick: bool = False,
        explains_plays: bool = True,
    ) -> None:
        def engine(plies: int) -> Computer:
            return Computer("master", load_net, plies=plies, on_fallback=_refuse)

        self._explains_plays = explains_plays
        self._bare_net = engine(0)
        self._one_roll_ahead = engine(1)
        self._two_rolls_ahead = engine(_FULL_PLIES)
        self._three_rolls_ahead = engine(MAX_PLIES)
        self.engine = self._bare_net if quick or depth == "quick" else self._two_rolls_ahead
        self._deep: Computer | None = None
        if depth == "deep":
            self._deep = Computer("master", load_net, depth=depth, on_fallback=_refuse)

    def engine_for(self, variant: Variant) -> Computer:
        """Return the engine whose choice the coach never faults in this variant."""
        engine, _ = self._search_for(variant)
        return engine

    def review(self, game: GameLog) -> list[Decision]:
        """Judge every decision of a game, in order."""
        return [decision for act in game.acts for decision in self.judge(act)]

    def judge(self, act: Act) -> list[Decision]:
        """Judge one action, which may hold two decisions. An illegal one is passed over."""
        judged = self._judge(act) if act.is_legal else ()
        return [decision for decision in judged if decision is not None]

    def compare(self, situation: Situation, dice: Dice, result: Board) -> list[RankedPlay]:
        """Return the best few plays and the one to `result`, judged as deeply as the best."""
        if not is_whole_turn(situation.variant, situation.owed, dice):
            shown = self.compare_within_turn(situation, dice, [result])
            if self._deep and _is_play_in_doubt(shown, result):
                return self.compare_within_turn(situation, dice, [result], is_deep=True)
            return shown
        engine, _ = self._search_for(situation.variant)
        plays = engine.rank(situation, dice)
        best = plays[0]
        played = _play_to(result, plays)
        shown = _best_few_and(played, plays)
        if played is not best and self.engine is not self._bare_net:
            shown = [
                self._at_full_depth(situation, play) if play in (best, played) else play
                for play in shown
            ]
        shown.sort(key=lambda play: (-play.plies, -play.equity))
        if self._deep and _is_play_in_doubt(shown, result):
            deep = cast("Deep", self._deep.engine_for(situation.variant))
            plays = deep.rank_with(situation, dice, result)
            return _best_few_and(_play_to(result, plays), plays)
        return shown

    def compare_within_turn(
        self, situation: Situation, dice: Dice, results: list[Board], *, is_deep: bool = False
    ) -> list[RankedPlay]:
        """Return the best few plays and those to `results`, in a turn that goes on after them."""
        engine, _ = self._search_for(situation.variant, is_deep=is_deep)
        plays = engine.rank(situation, dice)
        best_few = plays[:_CANDIDATES_SHOWN]
        if results == [plays[0].result] and not is_deep:
            return best_few
        shown = [play for play in plays if play in best_few or play.result in results]
        judged = [self._at_turns_end(situation, dice, play, is_deep=is_deep) for play in shown]
        return sorted(judged, key=lambda play: -play.equity)

    def compare_doubles(self, situation: Situation, *, is_deep: bool = False) -> list[RankedDouble]:
        """Return the six doubles after a 1-2, the best first, each with its best play."""
        situation = situation.owing(Owed(Due.NAMED))
        engine, _ = self._search_for(situation.variant, is_deep=is_deep)
        doubles = [
            RankedDouble(die, self._at_turns_end(situation, (die, die), play, is_deep=is_deep))
            for die, play in engine.rank_doubles(situation)
        ]
        return sorted(doubles, key=lambda double: -double.play.equity)

    def _search_for(self, variant: Variant, *, is_deep: bool = False) -> tuple[Computer, int]:
        """The engine that searches a variant, and how many rolls ahead it looks."""
        if is_deep and variant.ladder:
            return self._two_rolls_ahead, _FULL_PLIES
        if is_deep:
            return self._three_rolls_ahead, MAX_PLIES
        if self.engine is self._bare_net:
            return self._bare_net, 0
        if variant.ladder:
            return self._one_roll_ahead, _LADDER_PLIES
        return self.engine, _FULL_PLIES

    def _at_turns_end(
        self, situation: Situation, dice: Dice, play: RankedPlay, *, is_deep: bool
    ) -> RankedPlay:
        judge, plies = self._search_for(situation.variant, is_deep=is_deep)
        judged = judged_at_turns_end(self._bare_net, judge, situation, dice, play)
        return judged._replace(plies=plies)

    def _judge(self, act: Act) -> Iterator[Decision | None]:
        game = act.before
        situation = Situation.of(game)
        if act.kind == "move" and game.dice and act.result:
            # Whoever rolled chose not to double, unless this is the game's opening roll.
            if game.plays_made and stakes_of(situation).may_double:
                yield self._judge_doubling(act, situation)
            if game.owed.due is Due.NAMED:
                yield self._judge_naming(act, situation, game.dice[0])
            yield self._judge_play(act, situation, game.dice, act.result)
        elif act.kind == "double":
            yield self._judge_doubling(act, situation)
        elif act.side is not game.turn:
            yield self._judge_answer(act, situation)

    def _at_full_depth(self, situation: Situation, play: RankedPlay) -> RankedPlay:
        is_over = outcome(situation.variant, play.result, mover_started=situation.mover_started)
        engine, plies = self._search_for(situation.variant)
        if play.plies == plies or is_over:
            return play._replace(plies=plies)
        opponents = engine.evaluate(situation.after(play.result))
        return RankedPlay(play.result, -opponents.equity, opponents.chances.inverted(), plies)

    def _judge_naming(self, act: Act, situation: Situation, named: int) -> Decision:
        doubles = self.compare_doubles(situation)
        if self._deep and _is_naming_in_doubt(doubles, named):
            doubles = self.compare_doubles(situation, is_deep=True)
        best = doubles[0]
        chosen = next(double for double in doubles if double.die == named)
        loss = best.play.equity - chosen.play.equity
        reason = None
        if self._explains_plays and loss > ERROR:
            reason = naming_reason(self._bare_net, situation, chosen, best)
        return Decision(
            act=act,
            kind="name",
            situation=situation.owing(Owed(Due.NAMING)),
            loss=loss,
            counts=_play_counts([play.equity for _, play in doubles], loss),
            equity=_for_white(act.side, best.play.equity),
            reason=reason,
            doubles=tuple(doubles),
        )

    def _judge_play(self, act: Act, situation: Situation, dice: Dice, result: Board) -> Decision:
        bare_equities = [play.equity for play in self._bare_net.rank(situation, dice)]
        luck = 0.0
        if act.is_rolled:  # The equities reach to the end of the turn, so this is a ladder's too.
            luck = max(bare_equities) - self._one_roll_ahead.evaluate(situation).no_double
        plays = self.compare(situation, dice, result)
        best = plays[0]
        played = _play_to(result, plays)
        loss = max(best.equity - played.equity, 0)
        reason = None
        if self._explains_plays and loss > ERROR:
            reason = play_reason(self._bare_net, situation, dice, played, best)
        return Decision(
            act=act,
            kind="play",
            situation=situation,
            loss=loss,
            counts=_play_counts(bare_equities, loss),
            equity=_for_white(act.side, best.equity),
            luck=luck,
            plays=tuple(plays),
            reason=reason,
        )

    def _judge_doubling(self, act: Act, situation: Situation) -> Decision | None:
        has_doubled = act.kind == "double"
        if not has_doubled and self._is_far_from_doubling(situation):
            return None
        cube = self.engine.evaluate(situation)
        if self._deep and _is_double_in_doubt(cube, has_doubled=has_doubled):
            cube = self._deep.evaluate(situation)
        if cube.after_double is None:
            return None
        gain_by_doubling = cube.after_double - cube.no_double
        if has_doubled:
            loss = max(-gain_by_doubling, 0)
            reason_code = "too_good" if cube.no_double > _EQUITY_OF_A_PASS else "early_double"
        elif gain_by_doubling >= -_CLOSE_DOUBLE:
            loss = max(gain_by_doubling, 0)
            reason_code = "missed_double"
        else:
            return None
        return Decision(
            act=act,
            kind="double",
            situation=situation,
            loss=loss,
            counts=_doubling_counts(cube, loss),
            equity=_for_white(act.side, cube.equity),
            cube=cube,
            reason=cube_reason(reason_code, situation, cube) if loss > ERROR else None,
        )

    def _is_far_from_doubling(self, situation: Situation) -> bool:
        cube = self._bare_net.evaluate(situation)
        after_double = min(cube.double_take or 0, _EQUITY_OF_A_PASS)
        return cube.no_double - after_double > _FAR_FROM_DOUBLING

    def _judge_answer(self, act: Act, situation: Situation) -> Decision | None:
        answer = judge_answer(self.engine.evaluate(situation), act.kind)
        if answer and self._deep and (answer.loss > 0 or _is_take_close(answer.cube)):
            answer = judge_answer(self._deep.evaluate(situation), act.kind)
        if answer is None:
            return None
        reason = cube_reason(answer.reason_code, situation, answer.cube)
        return Decision(
            act=act,
            kind="take",
            situation=situation,
            loss=answer.loss,
            counts=_answer_counts(answer.cube, answer.loss),
            equity=_for_white(act.side.opponent, answer.doubler_equity),
            cube=answer.cube,
            reason=reason if answer.loss > ERROR else None,
        )


def _play_counts(bare_equities: list[float], loss: float) -> bool:
    spread = max(bare_equities) - min(bare_equities)
    return spread >= _SMALLEST_COUNTED_SPREAD or loss >= _SMALLEST_CHOICE


def _doubling_counts(cube: Evaluation, loss: float) -> bool:
    """A right action does not count if the double changes nothing, or the game is all but lost."""
    if loss >= _SMALLEST_CHOICE or cube.after_double is None:
        return True
    is_optional = abs(cube.after_double - cube.no_double) < _SMALLEST_CHOICE
    is_hopeless = max(cube.after_double, cube.no_double) < _HOPELESS_EQUITY
    return not (is_optional or is_hopeless)


def _answer_counts(cube: Evaluation, loss: float) -> bool:
    """A right answer does not count if taking and passing are worth the same."""
    if loss >= _SMALLEST_CHOICE or cube.double_take is None:
        return True
    return abs(cube.double_take - _EQUITY_OF_A_PASS) >= _SMALLEST_CHOICE


def _best_few_and(played: RankedPlay, plays: list[RankedPlay]) -> list[RankedPlay]:
    shown = plays[:_CANDIDATES_SHOWN]
    return shown if played in shown else [*shown, played]


def _is_play_in_doubt(plays: list[RankedPlay], result: Board) -> bool:
    best, *others = plays
    gaps = [best.equity - play.equity for play in others]
    if not gaps or max(gaps) < _SMALLEST_CHOICE:
        return False
    return best.result != result or min(gaps) < _CLOSE_PLAY


def _is_naming_in_doubt(doubles: list[RankedDouble], named: int) -> bool:
    best, runner_up, *_ = doubles
    return best.die != named or best.play.equity - runner_up.play.equity < _CLOSE_PLAY


def _is_double_in_doubt(cube: Evaluation, *, has_doubled: bool) -> bool:
    if cube.after_double is None:
        return False
    return cube.double != has_doubled or abs(cube.after_double - cube.no_double) < _CLOSE_CUBE


def _is_take_close(cube: Evaluation) -> bool:
    return cube.double_take is not None and abs(cube.double_take - _EQUITY_OF_A_PASS) < _CLOSE_CUBE


def _pr_of(decisions: Iterable[Decision]) -> float | None:
    losses = [decision.loss for decision in decisions if decision.counts]
    return PR_SCALE * sum(losses) / len(losses) if losses else None


def _play_to(result: Board, plays: list[RankedPlay]) -> RankedPlay:
    return next(play for play in plays if play.result == result)


def _for_white(side: Side, equity: float) -> float:
    return equity if side is Side.WHITE else -equity


def _refuse(error: EngineError) -> None:
    raise error
