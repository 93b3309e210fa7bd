"""The neural engine: a net and the kernel's search behind the `Engine` protocol."""

from __future__ import annotations

from tavla.rules import Dice
from tavla.rules.steps import checked_dice

from .kernel import Context, Effort, Net
from .situation import Evaluation, RankedPlay, Situation
from .stakes import stakes_of


class Neural:
    """An `Engine` for the variants of the net's family."""

    def __init__(self, net: Net, effort: Effort, context: Context | None = None) -> None:
        self.net = net
        self.effort = effort
        self.context = context or Context(net.kernel)

    def rank(self, situation: Situation, dice: Dice, seed: int = 0) -> list[RankedPlay]:
        """Return every legal play, the choice first; a blocked turn has the unchanged board."""
        self.context.set_up(self.net, situation, self.effort, seed)
        plays = self.context.rank(checked_dice(dice))
        if situation.variant.highest_value >= 3:
            return plays
        return [play._replace(chances=play.chances.within(situation.variant)) for play in plays]

    def evaluate(self, situation: Situation) -> Evaluation:
        """Judge the position before the mover rolls."""
        plies = min(self.effort.plies, self.effort.cube_plies)
        self.context.set_up(self.net, situation, Effort(plies))
        chances, no_double, double_take = self.context.evaluate()
        may_double = stakes_of(situation).may_double
        return Evaluation(
            chances.within(situation.variant), no_double, double_take if may_double else None
        )
