"""The deep level: a wide search of three rolls, and then short rollouts of what is close.

The search sees every roll but stops early. The rollouts see further, but play less well and have
some noise. Their errors differ, so a blend of the two is better than either.
"""

from __future__ import annotations

from tavla.engine.kernel import Context, Effort, Net
from tavla.engine.neural import Neural
from tavla.engine.situation import Chances, Evaluation, RankedPlay, Situation, best_first
from tavla.rules import VARIANTS, Board, Dice
from tavla.rules.owed import is_whole_turn

from .batches import play_batch
from .findings import cube_findings, play_findings
from .plan import RolloutPlan
from .state import RolloutState

_SEARCH = Effort(plies=3, keep=(12, 6, 4), window=(0.18, 0.08, 0.04))
_LADDER_SEARCH = _SEARCH._replace(plies=2)  # a roll of these games holds many plays in a row
_MOST_ROLLED_OUT = 4
_CLOSE = 0.03  # a play that the search puts further behind is not rolled out
_SHARE_OF_SEARCH = 1 / 3

_PLAY_TRIALS = 432
_PLAY_TURNS = 6
# The bare net's errors of play cancel between two plays, but not between a take and a pass.
_CUBE_TRIAL_PLIES = 1
_CUBE_TRIALS = 288
_CUBE_TURNS = 7
_TRIALS_A_BATCH = 36

_NEARLY_NEVER = 0.002  # a chance
_NEXT_TO_NOTHING = 0.002  # an equity


class _UncheckedPlan(RolloutPlan):
    """A plan for whatever the search accepts, as a match file may hold a cube that cannot be."""

    def __post_init__(self) -> None:
        pass


class Deep:
    """An `Engine` for the variants of the net's family. It gives the same answer every time."""

    def __init__(self, net: Net, context: Context) -> None:
        self._net = net
        self._context = context
        has_ladder = any(game.ladder for game in VARIANTS.values() if game.family == net.family)
        self._search = Neural(net, _LADDER_SEARCH if has_ladder else _SEARCH, context)

    def rank(self, situation: Situation, dice: Dice, seed: int = 0) -> list[RankedPlay]:
        """Return every legal play, the choice first; a blocked turn has the unchanged board."""
        return self.rank_with(situation, dice, None)

    def rank_with(self, situation: Situation, dice: Dice, made: Board | None) -> list[RankedPlay]:
        """Do as `rank` does, and judge the play that leads to `made` as deeply as the best."""
        searched = self._search.rank(situation, dice)
        if not is_whole_turn(situation.variant, situation.owed, dice):
            return searched  # A trial begins with a roll, so it cannot begin inside a turn.
        favourite = searched[0]
        rivals = [
            play
            for place, play in enumerate(searched)
            if play.result == made
            or (place < _MOST_ROLLED_OUT and play.equity > favourite.equity - _CLOSE)
        ]
        judged = self._roll_out_plays(situation, dice, rivals)
        chosen = _choice(judged)
        others = [play for play in judged if play is not chosen]
        others += [_shifted(play, favourite, chosen) for play in searched if play not in rivals]
        return best_first([chosen, *others])

    def evaluate(self, situation: Situation) -> Evaluation:
        """Judge the position before the mover rolls."""
        searched = self._search.evaluate(situation)
        plan = _UncheckedPlan(
            situation,
            trials=_CUBE_TRIALS,
            plies=_CUBE_TRIAL_PLIES,
            turns=_CUBE_TURNS,
            until_settled=True,
        )
        rolled = cube_findings(plan, self._play(plan).totals).evaluation
        double_take = None
        if searched.double_take is not None and rolled.double_take is not None:
            double_take = _blend(searched.double_take, rolled.double_take)
        chances = Chances(*map(_blend, searched.chances, rolled.chances))
        return Evaluation(chances, _blend(searched.no_double, rolled.no_double), double_take)

    def _roll_out_plays(
        self, situation: Situation, dice: Dice, plays: list[RankedPlay]
    ) -> list[RankedPlay]:
        plan = _UncheckedPlan(
            situation,
            dice,
            results=tuple(play.result for play in plays),
            trials=_PLAY_TRIALS,
            turns=_PLAY_TURNS,
            until_settled=True,
        )
        findings = play_findings(plan, self._play(plan).totals)
        estimates = {rolled.result: rolled.estimate for rolled in findings.plays}
        judged = []
        for play in plays:
            searched = self._fully_searched(situation, play)
            rolled = estimates[play.result]
            equity = _blend(searched.equity, rolled.equity)
            chances = Chances(*map(_blend, searched.chances, rolled.chances))
            judged.append(RankedPlay(play.result, equity, chances, plies=_PLAY_TURNS))
        return judged

    def _fully_searched(self, situation: Situation, play: RankedPlay) -> RankedPlay:
        if play.plies == self._search.effort.plies:
            return play
        opponents = self._search.evaluate(situation.after(play.result))
        return RankedPlay(play.result, -opponents.equity, opponents.chances.inverted())

    def _play(self, plan: RolloutPlan) -> RolloutState:
        state = RolloutState.begin(plan)
        for batch in state.batches(_TRIALS_A_BATCH):
            state.add(play_batch(self._context, self._net, plan, batch))
        return state


def _shifted(play: RankedPlay, best_before: RankedPlay, best_now: RankedPlay) -> RankedPlay:
    """A play that goes no deeper keeps its gap to the best, in equity and in every chance."""
    shift = best_now.equity - best_before.equity
    chances = play.chances.shifted(best_before.chances, best_now.chances)
    return play._replace(equity=play.equity + shift, chances=chances)


def _blend(searched: float, rolled_out: float) -> float:
    return _SHARE_OF_SEARCH * searched + (1 - _SHARE_OF_SEARCH) * rolled_out


def _choice(plays: list[RankedPlay]) -> RankedPlay:
    """The best play. In a decided game the search's natural play, which is first, stays."""
    best = max(plays, key=lambda play: play.equity)
    natural = plays[0]
    is_decided = not _NEARLY_NEVER < best.chances.win < 1 - _NEARLY_NEVER
    return natural if is_decided and best.equity - natural.equity < _NEXT_TO_NOTHING else best
