"""What to do in one position, by the engine's search or by a rollout."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from tavla import native
from tavla.arguments.positions import AnyPosition, Position, playable_position
from tavla.arguments.values import AnyPlay, wrong_type
from tavla.coach.summary import chances_json, cube_json
from tavla.engine import Chances, Evaluation, Situation
from tavla.engine.depths import Depth
from tavla.engine.rollouts import PlayFindings, RolloutPlan, RolloutState
from tavla.engine.score_values import match_winning_chance
from tavla.engine.verdicts import cube_verdict
from tavla.native.parallel import OnProgress
from tavla.rules import (
    Board,
    Dice,
    DiceError,
    Due,
    Play,
    SettingsError,
    Variant,
    legal_plays,
    parse_play,
)
from tavla.rules.calls import AnyDice

from .decisions import action_name
from .verdict_words import VERDICT_SENTENCES
from .words import chances_cells, chances_headings, right_reply, text_table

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

    def __str__(self) -> str:
        return f"{str(self.play) or 'no play'} ({_equity_text(self.equity, self.standard_error)})"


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
        return self._cube_text(self.cube) if self.cube else self._plays_text()

    def _plays_text(self) -> str:
        variant = self.situation.variant
        is_rollout = self.standard_error is not None
        rows = [
            [
                str(each.play) or "no play",
                *self._worth_cells(each.equity, each.standard_error, is_best=each is self.plays[0]),
                *chances_cells(variant, chances_json(each.chances)),
            ]
            for each in (self.plays if is_rollout else self.plays[:_PLAYS_SHOWN])
        ]
        return text_table([["Play", *self._worth_headings(), *chances_headings(variant)], *rows])

    def _cube_text(self, cube: Evaluation) -> str:
        variant = self.situation.variant
        written = cube_json(cube)
        best = f"double_{right_reply(written)}" if cube.double else "no_double"
        equities = {
            "no_double": cube.no_double,
            "double_take": cube.double_take,
            "double_beaver": cube.double_beaver,
            "double_pass": written["double_pass"],
        }
        errors = self._errors_of_actions
        rows = [
            [
                action_name(self.situation, action).capitalize(),
                *self._worth_cells(equity, errors.get(action), is_best=action == best),
            ]
            for action, equity in equities.items()
            if equity is not None
        ]
        chances = chances_cells(variant, chances_json(cube.chances))
        parts = [
            VERDICT_SENTENCES[cube_verdict(self.situation, cube)],
            text_table([["Action", *self._worth_headings()], *rows]),
            "",
            text_table(zip(chances_headings(variant), chances, strict=True)),
        ]
        return "\n".join(parts)

    def _worth_headings(self) -> list[str]:
        return ["Equity", "Diff", "MWC"] if self.situation.score else ["Equity", "Diff"]

    def _worth_cells(self, equity: float, error: float | None, *, is_best: bool) -> list[str]:
        cells = [_equity_text(equity, error), "" if is_best else f"{equity - self.equity:+.3f}"]
        chance = match_winning_chance(self.situation, equity)
        return cells if chance is None else [*cells, f"{chance:.2%}"]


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
    plays: int | AnyPlay | Iterable[AnyPlay] = 3,
    trials: int = 1296,
    seed: int = 0,
    on_progress: OnProgress | None = None,
) -> Advice:
    """Roll out the best few `plays` of the dice or, with no dice, the cube action, on every core.

    `plays` may also list the plays to compare. A single one is compared with the best other play.
    The trials use the cube if the position has one. `on_progress` is told how many are done.
    """
    situation, roll, _, _ = _question(position, variant, dice)
    has_stakes = situation.cube is not None or situation.score is not None
    plan = RolloutPlan(situation, trials=trials, seed=seed, cubeful=has_stakes)
    if not isinstance(plays, int):
        plan = with_chosen_plays(plan, roll, plays)
    elif roll:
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
    if count < 1:
        raise SettingsError(f"`plays` is how many to roll out, from 1, not {count!r}")
    best_plays = native.computer().rank(plan.situation, dice)[:count]
    return replace(plan, dice=dice, results=tuple(play.result for play in best_plays))


def with_chosen_plays(plan: RolloutPlan, dice: Dice | None, chosen: object) -> RolloutPlan:
    """Return the plan for these plays. One that is alone meets the best of the others."""
    if dice is None:
        raise DiceError("this position has no dice; give the roll that these plays are of")
    is_one_play = isinstance(chosen, str | Board) or hasattr(chosen, "result")
    plays = list(chosen) if isinstance(chosen, Iterable) and not is_one_play else [chosen]
    results = list(dict.fromkeys(_result_of(plan.situation, dice, play) for play in plays))
    if not results:
        raise SettingsError("`plays` is empty; list the plays to roll out, or say how many")
    if len(results) == 1:
        ranked = native.computer().rank(plan.situation, dice)
        results += [play.result for play in ranked if play.result not in results][:1]
    return replace(plan, dice=dice, results=tuple(results))


def _result_of(situation: Situation, dice: Dice, play: object) -> Board:
    if isinstance(play, str):
        steps = situation.owed.steps
        return parse_play(situation.variant, situation.board, dice, play, steps).result
    result = getattr(play, "result", play)
    if not isinstance(result, Board):
        raise wrong_type('how many plays, or plays such as "8/5 6/5"', play)
    return result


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
