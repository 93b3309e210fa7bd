"""What to do in one position, by the engine's search or by a rollout."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from tavla import native
from tavla.arguments.positions import AnyPosition, Position, playable_position
from tavla.coach.summary import chances_json
from tavla.engine import Chances, Evaluation, Situation
from tavla.engine.depths import Depth
from tavla.engine.rollouts import PlayFindings, RolloutPlan, RolloutState
from tavla.engine.verdicts import cube_verdict
from tavla.native.parallel import OnProgress
from tavla.rules import Board, Dice, Due, Play, SettingsError, Variant, legal_plays
from tavla.rules.calls import AnyDice

from .decisions import action_name
from .verdict_words import VERDICT_SENTENCES
from .words import chances_cells, chances_headings, text_table

_PLAYS_SHOWN = 8


@dataclass(frozen=True, slots=True)
class Candidate:
    """A play and its worth to the mover. Equity is ±1 for a single game at the present cube."""

    play: Play
    equity: float
    chances: Chances
    standard_error: float | None = None  # of a rollout's equity

    @property
    def result(self) -> Board:
        """The board after the play, still seen by the side that played."""
        return self.play.result


@dataclass(frozen=True, slots=True, repr=False, kw_only=True)
class Advice:
    """The `plays` of a roll, best first, or else the `cube` action before it. It prints a table.

    A blocked turn has one play, which has no steps.
    """

    situation: Situation
    plays: tuple[Candidate, ...] = ()
    cube: Evaluation | None = None
    standard_error: float | None = None  # of a rollout's `equity`
    _errors_of_actions: dict[str, float] = field(default_factory=dict, compare=False)

    @property
    def equity(self) -> float:
        """The mover's equity after the best action."""
        return self.cube.equity if self.cube else self.plays[0].equity

    def __repr__(self) -> str:
        variant = self.situation.variant
        if self.cube is None:
            rows = [
                [
                    str(each.play) or "no play",
                    _equity_text(each.equity, each.standard_error),
                    *chances_cells(variant, chances_json(each.chances)),
                ]
                for each in self.plays[:_PLAYS_SHOWN]
            ]
            return text_table([["Play", "Equity", *chances_headings(variant)], *rows])
        return self._cube_text(self.cube)

    def _cube_text(self, cube: Evaluation) -> str:
        variant = self.situation.variant
        equities = {
            "no_double": cube.no_double,
            "double_take": cube.double_take,
            "double_beaver": cube.double_beaver,
            "double_pass": None if cube.double_take is None else 1.0,
        }
        rows = [
            [
                action_name(self.situation, action).capitalize(),
                _equity_text(equity, self._errors_of_actions.get(action)),
            ]
            for action, equity in equities.items()
            if equity is not None
        ]
        chances = chances_cells(variant, chances_json(cube.chances))
        rows += map(list, zip(chances_headings(variant), chances, strict=True))
        return f"{VERDICT_SENTENCES[cube_verdict(self.situation, cube)]}\n{text_table(rows)}"


def hint(
    position: AnyPosition,
    dice: AnyDice | None = None,
    *,
    variant: Variant | str | None = None,
    depth: Depth = "standard",
) -> Advice:
    """Rank every play of the position's dice, or of `dice`. With none, judge the cube."""
    situation, roll, _, _ = _question(position, variant, dice)
    master = native.computer(depth=depth)
    if roll is None:
        return Advice(situation=situation, cube=master.evaluate(situation))
    plays = _plays_by_result(situation, roll)
    ranked = master.rank(situation, roll)
    candidates = (Candidate(plays[each.result], each.equity, each.chances) for each in ranked)
    return Advice(situation=situation, plays=tuple(candidates))


def rollout(
    position: AnyPosition,
    dice: AnyDice | None = None,
    *,
    variant: Variant | str | None = None,
    plays: int = 3,
    trials: int = 1296,
    seed: int = 0,
    on_progress: OnProgress | None = None,
) -> Advice:
    """Roll out the best few `plays` of the dice or, with no dice, the cube action, on every core.

    The trials use the cube if the position has one. `on_progress` is told how many are done.
    """
    situation, roll, _, _ = _question(position, variant, dice)
    has_stakes = situation.cube is not None or situation.score is not None
    plan = RolloutPlan(situation, trials=trials, seed=seed, cubeful=has_stakes)
    if roll:
        plan = with_best_plays(plan, roll, plays)
    state = RolloutState.begin(plan)
    for done in native.run_rollout(state):
        if on_progress:
            on_progress(done)
    found = state.findings()
    if isinstance(found, PlayFindings):
        return _advice_on_plays(plan, found)
    estimates = {"no_double": found.no_double, "double_take": found.double_take}
    return Advice(
        situation=situation,
        cube=found.evaluation,
        standard_error=found.standard_error,
        _errors_of_actions={name: each.standard_error for name, each in estimates.items() if each},
    )


def with_best_plays(plan: RolloutPlan, dice: Dice, count: int) -> RolloutPlan:
    """Return the plan for the plays of these dice that the master likes best."""
    if not isinstance(count, int) or count < 1:
        raise SettingsError(f"`plays` is how many to roll out, from 1, not {count!r}")
    best_plays = native.computer().rank(plan.situation, dice)[:count]
    return replace(plan, dice=dice, results=tuple(play.result for play in best_plays))


def _question(position: object, variant: object, dice: object) -> Position:
    found = playable_position(position, variant, dice)
    if found.situation.owed.due is Due.NAMING:
        raise SettingsError("the mover is to name a double; `Computer.rank_doubles` ranks the six")
    return found


def _advice_on_plays(plan: RolloutPlan, found: PlayFindings) -> Advice:
    plays = _plays_by_result(plan.situation, plan.dice)
    candidates = tuple(
        Candidate(plays[result], estimate.equity, estimate.chances, estimate.standard_error)
        for result, estimate, _, _ in found.plays
    )
    return Advice(
        situation=plan.situation, plays=candidates, standard_error=candidates[0].standard_error
    )


def _plays_by_result(situation: Situation, dice: Dice | None) -> dict[Board, Play]:
    board = situation.board
    plays = legal_plays(situation.variant, board, dice, situation.owed.steps) if dice else ()
    return {play.result: play for play in plays} or {board: Play((), board)}


def _equity_text(equity: float, error: float | None) -> str:
    return f"{equity:+.3f}" if error is None else f"{equity:+.3f} ± {error:.3f}"
