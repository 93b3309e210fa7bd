"""The commands of a rollout. The page holds its state, and shares its batches among workers."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import lru_cache
from itertools import islice

from tavla.coach.rollout_summary import rollout_json, shows_idle_gammons
from tavla.engine import Situation
from tavla.engine.kernel import Context, Net
from tavla.engine.rollouts import (
    MAX_TRIALS,
    Batch,
    CubeFindings,
    PlayFindings,
    RolloutPlan,
    RolloutState,
    play_batch,
)
from tavla.engine.rollouts.stored import read_plan, read_state, write_plan, write_state
from tavla.records.json_input import MAX_BYTES, load_json
from tavla.rules import Board, Dice, Due, TavlaError
from tavla.rules.errors import CodedError
from tavla.rules.owed import is_whole_turn

from .answers import cube_answer
from .messages import Query
from .possible_positions import possible_situation
from .rollout_messages import (
    RolledCubeView,
    RolledPlaysView,
    RolloutSettings,
    RolloutView,
)

_BATCHES_AHEAD = 32  # enough to keep every worker busy while one batch is slow


class OutdatedRolloutError(TavlaError):
    """A rollout was begun with a net that an update has since replaced."""

    code = "outdated_rollout"


class RolloutCommands:
    """Answers the rollout panel. Only `play_trials` is slow, and only it needs a net."""

    def __init__(self, load_net: Callable[[str], Net]) -> None:
        self._load_net = load_net
        self._context: Context | None = None  # There is one, since wasm never gives memory back.

    def begin_rollout(
        self, position: Query, results: list[str], settings: RolloutSettings
    ) -> RolloutView:
        """Plan a rollout of the plays that leave `results` or, before the roll, of the cube."""
        situation = possible_situation(position)
        dice = position["dice"]
        if not may_roll_out(situation, dice):
            raise CodedError("rollout_within_turn", "a rollout cannot begin inside a turn")
        plan = RolloutPlan(
            situation,
            dice=dice and (dice[0], dice[1]),
            results=tuple(Board.parse(situation.variant, result) for result in results),
            **settings,
        )
        return _view_of(RolloutState.begin(plan))

    def open_rollout(self, state: str) -> RolloutView:
        """Show a rollout that the page has stored."""
        return _view_of(state_in(state))

    def extend_rollout(self, state: str) -> RolloutView:
        """Double the trials of a rollout. One that is settled then plays them all."""
        rollout = state_in(state)
        may_stop_early = rollout.plan.until_settled and not rollout.is_settled
        rollout.extend(min(2 * rollout.trials, MAX_TRIALS), until_settled=may_stop_early)
        return _view_of(rollout)

    def play_trials(self, plan: str, batch: Batch) -> str:
        """Play one batch, and return the text that `add_trials` takes."""
        rollout_plan = _plan_in(plan)
        net = self._load_net(rollout_plan.situation.variant.family)
        self._context = self._context or Context(net.kernel)
        return json.dumps(play_batch(self._context, net, rollout_plan, batch))

    def add_trials(self, state: str, played: list[str]) -> RolloutView:
        """Count the batches that follow the trials so far, in their order."""
        rollout = state_in(state)
        for result in map(json.loads, played):
            if rollout.net not in (None, result["net"]):
                raise OutdatedRolloutError("this rollout was begun with another net")
            rollout.add(result)
        return _view_of(rollout)


def may_roll_out(situation: Situation, dice: Dice | None) -> bool:
    """Say whether somebody is sure to roll next. Every trial of a rollout begins with a roll."""
    if dice is None:
        return situation.owed.due is Due.ROLL
    return is_whole_turn(situation.variant, situation.owed, dice)


def state_in(text: str) -> RolloutState:
    """Read a rollout as the page stores it."""
    return read_state(load_json(text.encode(), MAX_BYTES))


@lru_cache(maxsize=1)
def _plan_in(text: str) -> RolloutPlan:
    return read_plan(json.loads(text))


def _view_of(state: RolloutState) -> RolloutView:
    plan = state.plan
    has_findings = state.trials > 0
    return {
        "state": json.dumps(write_state(state)),
        "plan": json.dumps(write_plan(plan)),
        "nets": [plan.situation.variant.family],
        "batches": list(islice(state.batches(), _BATCHES_AHEAD)),
        "results": [str(result) for result in plan.results],
        "settings": {
            "trials": plan.trials,
            "plies": plan.plies,
            "turns": plan.turns,
            "seed": plan.seed,
            "until_settled": plan.until_settled,
        },
        "trials": state.trials,
        "is_finished": state.is_finished,
        "is_settled": state.is_settled,
        "has_idle_gammons": has_findings and shows_idle_gammons(state),
        "plays": _plays_view(state) if has_findings and plan.results else None,
        "cube": _cube_view(state) if has_findings and not plan.results else None,
    }


def _plays_view(state: RolloutState) -> RolledPlaysView:
    findings = state.findings()
    assert isinstance(findings, PlayFindings)
    summary = rollout_json(state)
    return {
        "plays": summary["plays"],
        "confidence": summary["confidence"],
        "is_tie": findings.is_tie,
    }


def _cube_view(state: RolloutState) -> RolledCubeView:
    findings = state.findings()
    assert isinstance(findings, CubeFindings)
    evaluation, no_double, double_take, doubling, answering = findings
    errors = {"no_double": no_double.standard_error}
    if double_take:
        errors["double_take"] = double_take.standard_error
        errors["double_beaver"] = findings.beaver_error
    return {
        "action": cube_answer(state.plan.situation, evaluation),
        "errors": errors,
        "double_confidence": doubling and doubling.confidence,
        "take_confidence": answering and answering.confidence,
        "is_double_tie": doubling is not None and doubling.is_tie,
        "is_take_tie": answering is not None and answering.is_tie,
    }
