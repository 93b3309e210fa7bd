"""A rollout under way."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tavla.engine.weights import EngineError
from tavla.rules import SettingsError

from .batches import Batch, BatchResult
from .findings import CubeFindings, PlayFindings, cube_findings, play_findings
from .plan import RolloutPlan
from .tally import THROWS
from .totals import Totals

# A few trials can all miss a rare swing, and then their error looks smaller than it is.
_TRIALS_BEFORE_SETTLING = 4 * THROWS
_BATCH_SIZES = (12, 4, 1, 1)  # by the plies of search in the trials, for batches of like length


@dataclass(slots=True)
class RolloutState:
    """A plan, and the sum of its trials so far.

    Trials are counted in the order of their numbers, and candidates are dropped only at fixed
    numbers. So the result is the same however the trials were shared out, stopped and resumed.
    """

    plan: RolloutPlan
    totals: Totals
    playing: list[int]  # the candidates that have not been dropped; none once all is settled
    trials: int = 0
    net: int | None = None  # a checksum of the weights that played them

    @classmethod
    def begin(cls, plan: RolloutPlan) -> RolloutState:
        """Return the state before the first trial."""
        if not isinstance(plan, RolloutPlan):
            raise TypeError("expected a RolloutPlan, such as `RolloutPlan(situation)`")
        count = len(plan.starts)
        return cls(plan, Totals.empty(count), list(range(count)))

    @property
    def is_finished(self) -> bool:
        """Whether all the trials have been played, or the rollout has stopped by itself."""
        return self.trials >= self.plan.trials or not self.playing

    @property
    def is_settled(self) -> bool:
        """Whether more trials are unlikely to change the decision."""
        if not self.playing:
            return True
        return self.trials >= _TRIALS_BEFORE_SETTLING and not self.findings().unsettled

    def findings(self) -> PlayFindings | CubeFindings:
        """Return what the trials show so far, about the plan's plays or else about the cube."""
        find = play_findings if self.plan.results else cube_findings
        return find(self.plan, self.totals)

    def batches(self, size: int | None = None) -> Iterator[Batch]:
        """Yield the batches that are left. Any number may be drawn before their results are in."""
        size = size or _BATCH_SIZES[max(self.plan.plies, self.plan.cube_plies - 1)]
        first = self.trials
        while first < self.plan.trials and self.playing:
            count = min(size, self.plan.trials - first)
            yield {"first": first, "count": count, "candidates": list(self.playing)}
            first += count

    def add(self, result: BatchResult) -> None:
        """Count a batch. Results must come in order; any that come after the end are ignored."""
        batch = result["batch"]
        if self.is_finished:
            return
        if batch["first"] != self.trials or not set(self.playing) <= set(batch["candidates"]):
            raise SettingsError(f"this is not the batch that follows trial {self.trials}")
        if self.net not in (None, result["net"]):
            raise EngineError("this rollout was begun with another net, so it cannot be continued")
        self.net = result["net"]
        values = dict(zip(batch["candidates"], result["values"], strict=True))
        for index, first_roll in enumerate(result["first_rolls"]):
            rows = {candidate: values[candidate][index] for candidate in self.playing}
            self.totals.add(first_roll, rows)
            self.trials += 1
            self._drop_settled()
            if self.is_finished:
                return

    def extend(self, trials: int, *, until_settled: bool = False) -> None:
        """Change the number of trials. Unless `until_settled`, dropped candidates play again."""
        self.plan = replace(self.plan, trials=trials, until_settled=until_settled)
        if not until_settled:
            self.playing = list(range(len(self.plan.starts)))

    def _drop_settled(self) -> None:
        is_time = self.trials >= _TRIALS_BEFORE_SETTLING and self.trials % THROWS == 0
        if not (self.plan.until_settled and is_time):
            return
        unsettled = self.findings().unsettled
        if not unsettled:
            self.playing = []
        elif set(unsettled) <= set(self.playing):
            self.playing = unsettled
        # Otherwise the leader has fallen back towards a dropped play, and the rest play on.
