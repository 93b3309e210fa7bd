"""`tavla rollout`: its plan, its file, and stopping it. `rollout_text` prints its answer."""

from __future__ import annotations

import json
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from tavla import native
from tavla.analysis.advice import with_best_plays, with_chosen_plays
from tavla.coach.rollout_summary import rollout_json
from tavla.engine.request import read_dice, read_situation
from tavla.engine.rollouts import RolloutPlan, RolloutState
from tavla.engine.rollouts.stored import read_state, write_plan, write_state
from tavla.records import FormatError
from tavla.records.codec import Json
from tavla.records.json_input import MAX_BYTES, load_json
from tavla.rules import SettingsError, TavlaError, legal_plays

from .output import progress
from .rollout_text import show_blocked_turn, show_rollout
from .saving import require_writable, save

_SECONDS_BETWEEN_SAVES = 30
_NAMES_OF_PARTS = {
    "options": "house rules",
    "board": "position",
    "match": "score",
    "results": "plays",
    "cubeful": "use of the cube",
}


class Flags(NamedTuple):
    """The command's flags that are not about the position."""

    trials: int
    plays: int
    seed: int
    cubeless: bool
    plies: int
    cube_plies: int
    turns: int | None
    until_settled: bool
    threads: int | None
    file: Path | None
    chosen_plays: tuple[str, ...] = ()


def rollout(request: Json, flags: Flags, *, as_json: bool) -> None:
    """Roll out the position or, given dice, the best few plays, and print what was found.

    After Ctrl-C it prints what there is, and then raises KeyboardInterrupt.
    """
    plan = _plan_for(request, flags)
    situation = plan.situation
    if plan.dice and not legal_plays(situation.variant, situation.board, plan.dice):
        if as_json:
            print(json.dumps({"plays": []}))
        else:
            show_blocked_turn(situation)
        return
    state = _begin_or_resume(plan, flags.file)
    _run(state, flags.threads, flags.file)
    answer = rollout_json(state)
    if as_json:
        print(json.dumps(answer))
    else:
        show_rollout(state, answer)
    if not state.is_finished:
        if flags.file:
            print("tavla: give the same command again to resume", file=sys.stderr)
        raise KeyboardInterrupt


def _plan_for(request: Json, flags: Flags) -> RolloutPlan:
    situation = read_situation(request)
    has_stakes = request.get("cube") is not None or situation.score is not None
    plan = RolloutPlan(
        situation,
        trials=flags.trials,
        seed=flags.seed,
        cubeful=has_stakes and not flags.cubeless,
        plies=flags.plies,
        cube_plies=flags.cube_plies,
        turns=flags.turns,
        until_settled=flags.until_settled,
    )
    dice = None if request.get("dice") is None else read_dice(request)
    if flags.chosen_plays:
        return with_chosen_plays(plan, dice, flags.chosen_plays)
    return with_best_plays(plan, dice, flags.plays) if dice else plan


def _begin_or_resume(plan: RolloutPlan, file: Path | None) -> RolloutState:
    if file is None:
        return RolloutState.begin(plan)
    require_writable(file)
    if not file.is_file():
        return RolloutState.begin(plan)
    try:
        with file.open("rb") as stream:
            state = read_state(load_json(stream.read(MAX_BYTES + 1)))
    except TavlaError as error:
        raise FormatError(f"cannot resume a rollout from {file}: {error}") from None
    state.extend(plan.trials, until_settled=plan.until_settled)
    saved = _parts_of(state.plan)
    for key, value in _parts_of(plan).items():
        if saved[key] != value:
            name = _NAMES_OF_PARTS.get(key, key.replace("_", " "))
            raise SettingsError(f"{file} holds another rollout, which differs in its {name}")
    return state


def _parts_of(plan: RolloutPlan) -> Json:
    """Each part of the position, and then each setting."""
    settings = write_plan(plan)
    position: Json = settings.pop("position")
    return position | settings


def _run(state: RolloutState, threads: int | None, file: Path | None) -> None:
    last_saved = time.monotonic()
    with _catching_ctrl_c() as interrupted, progress("Rolling out", state.plan.trials) as advance:
        for done in native.run_rollout(state, threads):
            advance(done)
            if interrupted.is_set():
                break
            if file and time.monotonic() - last_saved > _SECONDS_BETWEEN_SAVES:
                save(json.dumps(write_state(state)), file)
                last_saved = time.monotonic()
        if file:
            save(json.dumps(write_state(state)), file)


@contextmanager
def _catching_ctrl_c() -> Iterator[threading.Event]:
    """Only note Ctrl-C, so that it cannot leave a batch half counted."""
    interrupted = threading.Event()
    previous = signal.signal(signal.SIGINT, lambda *_: interrupted.set())
    try:
        yield interrupted
    finally:
        signal.signal(signal.SIGINT, previous)
