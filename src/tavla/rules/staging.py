"""A play entered one step at a time, with undo."""

from __future__ import annotations

from dataclasses import dataclass, replace

from .board import Board
from .calls import AnyDice, as_dice, as_position
from .errors import IllegalPlayError, Rule
from .notation import place_name
from .steps import DICE_OF_A_DOUBLE, PartialPlay, Step, checked_dice
from .turn import Play, Turn, turn_of
from .variants import Variant


@dataclass(frozen=True, slots=True)
class Staging:
    """The steps made so far in a turn. Only steps that lead on to a legal play are offered."""

    _turn: Turn
    _made: tuple[tuple[Step, PartialPlay], ...] = ()

    @classmethod
    def start(
        cls,
        variant: Variant | str,
        board: Board | str,
        dice: AnyDice,
        steps: int = DICE_OF_A_DOUBLE,
    ) -> Staging:
        """Begin entering a play of this roll."""
        return cls(turn_of(*as_position(variant, board), checked_dice(as_dice(dice)), steps))

    @property
    def board(self) -> Board:
        """The board after the staged steps."""
        return self._partial.board

    @property
    def steps(self) -> tuple[Step, ...]:
        """The staged steps, in order."""
        return tuple(step for step, _ in self._made)

    @property
    def dice_left(self) -> tuple[int, ...]:
        """The dice not yet used, highest first."""
        return self._partial.dice

    @property
    def next_steps(self) -> tuple[Step, ...]:
        """The steps that may be staged now."""
        return tuple(step for step, _ in self._turn.steps_from(self._partial))

    @property
    def is_complete(self) -> bool:
        """Whether the staged steps make a legal play."""
        return self._turn.is_complete(self._partial)

    def step(self, source: int, die: int) -> Staging:
        """Stage one more step, or raise IllegalPlayError with the rule that forbids it."""
        if isinstance(source, str) or isinstance(die, str):
            raise TypeError("a step is two numbers: a point, which may be BAR, and a die")
        made = self._turn.try_step(self._partial, source, die)
        if isinstance(made, Rule):
            raise IllegalPlayError(made, f"cannot play a {die} from {place_name(source)}")
        return replace(self, _made=(*self._made, made))

    def undo(self) -> Staging:
        """Take back the last step, if there is one."""
        return replace(self, _made=self._made[:-1])

    def confirm(self) -> Play:
        """Return the finished play, or raise IllegalPlayError if more must be played."""
        if not self.is_complete:
            raise IllegalPlayError(
                self._turn.why_incomplete(self._partial), "the play is unfinished"
            )
        return Play(self.steps, self.board)

    @property
    def _partial(self) -> PartialPlay:
        if not self._made:
            return self._turn.start
        _, partial = self._made[-1]
        return partial
