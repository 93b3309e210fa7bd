"""Rollouts on every core."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice
from typing import NamedTuple

from tavla.arguments.positions import AnyPosition
from tavla.arguments.values import wrong_type
from tavla.engine import Chances
from tavla.engine.kernel import Context
from tavla.engine.rollouts import Batch, BatchResult, RolloutPlan, RolloutState, play_batch
from tavla.engine.rollouts.findings import cube_findings
from tavla.engine.situation import as_situation

from .library import load_net
from .parallel import OnProgress, cores

_BATCHES_A_THREAD = 2  # handed out ahead, so that no thread waits for the slowest batch


class Rollout(NamedTuple):
    """The mean of many cubeless games from one position, for the side to roll."""

    trials: int
    chances: Chances
    equity: float
    standard_error: float


def run_rollout(state: RolloutState, threads: int | None = None) -> Iterator[int]:
    """Play a rollout's remaining trials, by default on every core, and add them to `state`.

    It yields the number of trials done after each batch. To cancel, leave the loop; to resume,
    call it again. The number of threads has no effect on the result.
    """
    if not isinstance(state, RolloutState):
        raise wrong_type("a RolloutState, such as `RolloutState.begin(plan)`", state)
    plan = state.plan
    net = load_net(plan.situation.variant.family)
    threads = threads or cores()
    own = threading.local()

    def play(batch: Batch) -> BatchResult:
        if not hasattr(own, "context"):
            own.context = Context(net.kernel)
        return play_batch(own.context, net, plan, batch)

    batches = state.batches()
    waiting: deque[Future[BatchResult]] = deque()
    pool = ThreadPoolExecutor(threads)
    try:
        while not state.is_finished:
            room = threads * _BATCHES_A_THREAD - len(waiting)
            waiting += [pool.submit(play, batch) for batch in islice(batches, room)]
            state.add(waiting.popleft().result())
            yield state.trials
    finally:
        pool.shutdown(cancel_futures=True)


def roll_out(
    situation: AnyPosition, trials: int = 1296, seed: int = 0, on_progress: OnProgress | None = None
) -> Rollout:
    """Play the position out with the bare net, taking each roll's luck out of the result.

    Nobody doubles. The equity is ±1 for a single game at the present cube. At a match score a
    gammon counts for what it is worth there; for money it always counts, even under Jacoby.
    """
    plan = RolloutPlan(as_situation(situation), trials=trials, seed=seed, cubeful=False)
    state = RolloutState.begin(plan)
    for done in run_rollout(state):
        if on_progress:
            on_progress(done)
    found = cube_findings(state.plan, state.totals).no_double
    return Rollout(found.trials, found.chances, found.equity, found.standard_error)
