"""The computer as a player: an engine for each variant, and a decision for each moment."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING

from tavla.rules import (
    Due,
    Event,
    Game,
    Match,
    Phase,
    Rule,
    RuleError,
    SettingsError,
    Variant,
    events,
    library,
)
from tavla.rules.board import HOME
from tavla.rules.calls import AnyDice, as_dice
from tavla.rules.owed import is_whole_turn
from tavla.rules.variants import as_variant

from .depths import Depth, depth_named
from .heuristic import Heuristic
from .kernel import Context, Net
from .levels import MASTER_STRENGTH, heuristic_noise, net_effort, strength_of
from .naming import RankedDouble, choose_double, rank_doubles
from .neural import Neural
from .situation import (
    Engine,
    Evaluation,
    EvaluationWithBeavers,
    RankedPlay,
    Situation,
    as_situation,
)
from .stakes import chances_of_win, stakes_of
from .structures import MAX_PLIES, has_plain_bearoff
from .weights import EngineError

if TYPE_CHECKING:
    from tavla.records import Table
    from tavla.rules.library import AnyPosition

_HOPELESS = 1e-6  # a chance of winning; the heuristic is never this sure
_NEGLIGIBLE = 0.005  # equity that is not worth playing on for
_BEAVER_TAKE_POINT = -0.5  # taking a beaver plays on for twice what passing it costs
_CUBE_ERROR_A_LEVEL = 0.025  # how much more each level below the master misjudges a double


class Computer:
    """An `Engine` at one level, for every variant. It is shown the match, never the dice's seed.

    `load_net` gives the net of a family. Where it raises EngineError the heuristic plays instead,
    and `on_fallback` is told why. `depth` says how deeply a level that uses a net looks, and only
    the master can look "deep". `plies` sets an exact number of rolls instead.
    """

    def __init__(
        self,
        level: str,
        load_net: Callable[[str], Net],
        *,
        plies: int | None = None,
        depth: Depth = "standard",
        on_fallback: Callable[[EngineError], object],
    ) -> None:
        if plies is not None and plies not in range(MAX_PLIES + 1):
            raise SettingsError(f"plies must be from 0 to {MAX_PLIES}, not {plies!r}")
        self.level = level
        self._strength = strength_of(level)
        self._depth = depth_named(depth)
        if depth != "standard" and plies is not None:
            raise SettingsError(f"choose either the {depth} depth or a number of plies, not both")
        if depth == "deep" and self._strength < MASTER_STRENGTH:
            raise SettingsError("only the master level can look deep")
        self._plies = 0 if depth == "quick" else plies
        self._load_net = load_net
        self._on_fallback = on_fallback
        self._engines: dict[str, Engine] = {}
        self._context: Context | None = None

    def engine_for(self, variant: Variant | str) -> Engine:
        """Return the engine that plays this variant."""
        variant = as_variant(variant)
        if variant.family not in self._engines:
            self._engines[variant.family] = self._new_engine(variant.family)
        return self._engines[variant.family]

    def rank(
        self, situation: AnyPosition, dice: AnyDice | None = None, seed: int = 0
    ) -> list[RankedPlay]:
        """Return every legal play, the choice first; a blocked turn has the unchanged board.

        Without `dice` it plays those of the match or the ID.
        """
        if dice is None:
            dice = library.roll_in(situation)
        situation = as_situation(situation)
        return self.engine_for(situation.variant).rank(situation, as_dice(dice), seed)

    def rank_doubles(self, situation: AnyPosition, seed: int = 0) -> list[RankedDouble]:
        """Return the doubles that may be named after a 1-2, the choice first."""
        situation = as_situation(situation)
        return rank_doubles(self.engine_for(situation.variant), situation, seed)

    def evaluate(self, situation: AnyPosition) -> Evaluation:
        """Judge the position before the mover rolls."""
        situation = as_situation(situation)
        evaluation = self.engine_for(situation.variant).evaluate(situation)
        if situation.variant.beavers and situation.score is None:
            return EvaluationWithBeavers(*evaluation)
        return evaluation

    def decide(self, match: Match | Table, seed: int = 0) -> Event | None:
        """Return what `match.actor` should do, or None if he should roll.

        `seed` decides the errors that a level makes on purpose.
        """
        if not isinstance(match, Match):
            match = library.match_from(match)
        game = match.game
        side = match.actor
        if side is None:
            return None
        situation = Situation.of(game)
        match game.phase:
            case Phase.PLAY:
                return events.Move(side, self._choose_play(game, situation, seed))
            case Phase.NAMING:
                engine = self.engine_for(game.variant)
                return events.NameDouble(side, choose_double(engine, situation, seed))
            case Phase.DOUBLED:
                taken = self._cube_action(situation, seed)
                if taken.beaver:
                    return events.Beaver(side)
                return events.Take(side) if taken.take else events.Pass(side)
            case Phase.BEAVERED:
                hopeless = self.evaluate(situation).no_double < _BEAVER_TAKE_POINT
                return events.Pass(side) if hopeless else events.Take(side)
            case Phase.RESIGNING:
                fair = self._is_fair_offer(game, situation)
                return events.Accept(side) if fair else events.Refuse(side)
            case _:
                return self._before_rolling(game, situation, seed)

    def _new_engine(self, family: str) -> Engine:
        if self._strength > 0:
            try:
                net = self._load_net(family)
            except EngineError as error:
                self._on_fallback(error)
            else:
                return self._engine_with(net)
        return Heuristic(heuristic_noise(self._strength, family))

    def _engine_with(self, net: Net) -> Engine:
        self._context = self._context or Context(net.kernel)
        if self._depth == "deep":
            # The page fetches the rollouts' code only when it is needed.
            from .rollouts.deep import Deep

            return Deep(net, self._context)
        return Neural(net, net_effort(self._strength, net.family, self._plies), self._context)

    def _choose_play(self, game: Game, situation: Situation, seed: int) -> str:
        plays = {play.result: play for play in game.plays}
        if len(plays) == 1 or game.dice is None:
            return str(game.plays[0])
        chosen = self.rank(situation, game.dice, seed)[0].result
        if chosen not in plays:
            raise RuleError(Rule.WRONG_MOMENT, f"the engine chose the illegal result {chosen}")
        return str(plays[chosen])

    def _before_rolling(self, game: Game, situation: Situation, seed: int) -> Event | None:
        # It resigns only in a bear-off with no gammon left, where its chances are exact.
        sides = (game.board.mine, game.board.his)
        both_have_borne_off = all(sum(side) < game.variant.checkers for side in sides)
        both_are_home = not any(any(side[HOME + 1 :]) for side in sides)
        may_resign = both_have_borne_off and both_are_home and has_plain_bearoff(game.variant)
        if not (game.can_double or may_resign):
            return None
        evaluation = self._cube_action(situation, seed)
        if may_resign and evaluation.chances.win < _HOPELESS:
            return events.Resign(game.turn, 1)
        return events.Double(game.turn) if game.can_double and evaluation.double else None

    def _cube_action(self, situation: Situation, seed: int) -> Evaluation:
        """The evaluation, with a weaker level's misjudgement of what doubling is worth."""
        evaluation = self.evaluate(situation)
        if evaluation.double_take is None:
            return evaluation
        error = Random(seed).gauss(0, _CUBE_ERROR_A_LEVEL * (MASTER_STRENGTH - self._strength))
        return evaluation._replace(double_take=evaluation.double_take * (1 + error))

    def _is_fair_offer(self, game: Game, situation: Situation) -> bool:
        if game.owed.due is Due.NAMING:
            playing_on = self.rank_doubles(situation)[0].play.equity
        elif game.dice and not is_whole_turn(game.variant, game.owed, game.dice):
            playing_on = self.rank(situation, game.dice)[0].equity
        elif game.dice:
            result = self.rank(situation, game.dice)[0].result
            playing_on = -self.evaluate(situation.after(result)).equity
        else:
            playing_on = self.evaluate(situation).equity
        lost = chances_of_win(game.variant, game.offer).inverted()
        resigning = stakes_of(situation).present.dead_equity(lost)
        return resigning <= playing_on + _NEGLIGIBLE
