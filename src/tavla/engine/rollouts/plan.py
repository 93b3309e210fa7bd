"""What a rollout plays, and how."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from tavla.engine.janowski import SINGLE
from tavla.engine.situation import CubeState, Situation, as_situation
from tavla.engine.stakes import Stakes, stakes_of
from tavla.engine.structures import MAX_PLIES
from tavla.rules import Board, Dice, Due, SettingsError, legal_plays, parse_play
from tavla.rules.calls import as_dice
from tavla.rules.owed import is_whole_turn

MAX_TRIALS = 1_000_000
MAX_TURNS = 5000  # far beyond any real game, so that a board on which nobody can move has an end


class Start(NamedTuple):
    """Where one candidate's trials begin, and how their results look to the mover of the plan."""

    situation: Situation
    stakes: Stakes
    may_double: bool = False  # whether the side to roll still has its cube decision to make
    scale: float = 1.0  # negative if the opponent rolls first
    offset: float = 0.0


@dataclass(frozen=True)
class RolloutPlan:
    """A position and the settings of its rollout. An impossible one raises SettingsError.

    With `dice`, the candidates are the plays that lead to `results`. Without, they are not
    doubling and, if the mover may double, a double that is taken.
    """

    situation: Situation
    dice: Dice | None = None
    results: tuple[Board, ...] = ()
    trials: int = 1296  # for each candidate
    seed: int = 0
    cubeful: bool = True  # if not, nobody doubles, and for money gammons count even under Jacoby
    plies: int = 0  # rolls to look ahead for a play inside a trial
    cube_plies: int = 1  # and for a cube decision
    turns: int | None = None  # after so many, the net judges the position; None plays to the end
    until_settled: bool = False  # drop candidates that are surely worse, and stop when one is left

    def __post_init__(self) -> None:
        object.__setattr__(self, "situation", as_situation(self.situation))
        object.__setattr__(self, "dice", None if self.dice is None else as_dice(self.dice))
        object.__setattr__(self, "results", tuple(map(self._result_of, self.results)))
        if isinstance(self.trials, str) or not 2 <= self.trials <= MAX_TRIALS:
            raise SettingsError(
                f"a rollout has from 2 to {MAX_TRIALS:,} trials, not {self.trials!r}"
            )
        for plies in (self.plies, self.cube_plies):
            if not 0 <= plies <= MAX_PLIES:
                raise SettingsError(f"plies must be from 0 to {MAX_PLIES}, not {plies}")
        if self.turns is not None and not 1 <= self.turns <= MAX_TURNS:
            raise SettingsError(f"a trial has from 1 to {MAX_TURNS:,} turns, not {self.turns}")
        stakes_of(self.situation)  # It refuses a cube or a score that is not positive.
        if self.cubeful:
            check_cube(self.situation)
        self._check_results()

    @cached_property
    def stakes(self) -> Stakes:
        """What the mover plays for."""
        return self._stakes_in(self.situation)

    @cached_property
    def starts(self) -> tuple[Start, ...]:
        """A start for each candidate."""
        situation = self.situation
        if self.results:
            afters = (situation.after(result) for result in self.results)
            return tuple(
                Start(after, self._stakes_in(after), may_double=True, scale=-1) for after in afters
            )
        no_double = Start(situation, self.stakes)
        if not (situation.cube and self.stakes.may_double):
            return (no_double,)
        taken = situation._replace(cube=CubeState(2 * situation.cube.value, "opponent"))
        win = self.stakes.levels[1].win[SINGLE]
        loss = self.stakes.levels[1].lose[SINGLE]
        double_take = Start(
            taken, self._stakes_in(taken), scale=(win - loss) / 2, offset=(win + loss) / 2
        )
        return (no_double, double_take)

    def _result_of(self, play: object) -> object:
        """A play may also be given as itself, or in notation."""
        if isinstance(play, str) and self.dice:
            return parse_play(self.situation.variant, self.situation.board, self.dice, play).result
        return getattr(play, "result", play)

    def _stakes_in(self, situation: Situation) -> Stakes:
        if self.cubeful:
            return stakes_of(situation)
        # At a score the cube's value says what a game is worth. For money it only brings in Jacoby.
        cube = situation.cube if situation.score else None
        return stakes_of(situation._replace(cube=cube)).with_dead_cube()

    def _check_results(self) -> None:
        if (self.dice is None) != (not self.results):
            raise SettingsError("a rollout of plays needs both the dice and the plays' results")
        if self.dice is None and self.situation.owed.due is Due.ROLL:
            return
        if not (
            self.dice and is_whole_turn(self.situation.variant, self.situation.owed, self.dice)
        ):
            raise SettingsError(
                "a rollout cannot begin inside a ladder, or between a 1-2 and its double: "
                "roll out the position at the end of that turn"
            )
        board = self.situation.board
        legal = {play.result for play in legal_plays(self.situation.variant, board, self.dice)}
        for result in self.results:
            if result not in (legal or {board}):
                raise SettingsError(f"no legal play of the roll leads to {result}")


def check_cube(situation: Situation) -> None:
    """Raise SettingsError for a cube that no game could have at this score."""
    cube = situation.cube
    score = situation.score
    if score and score.crawford and 1 not in (score.mover_away, score.opponent_away):
        raise SettingsError("in the Crawford game one side is exactly 1 point away")
    if cube is None or cube == CubeState():
        return
    if cube.value.bit_count() != 1:
        raise SettingsError(f"the cube's value must be 1, 2, 4 and so on, not {cube.value}")
    if cube.value == 1:
        raise SettingsError("a cube on 1 has not been turned, so nobody owns it")
    if score and score.crawford:
        raise SettingsError(f"nobody doubles in the Crawford game, so no cube is on {cube.value}")
    # For money, an automatic double leaves a higher cube in the centre.
    if score and cube.owner == "centre":
        raise SettingsError(f"in a match, a cube on {cube.value} belongs to one of the players")
