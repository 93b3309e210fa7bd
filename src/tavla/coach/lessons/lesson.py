"""One lesson, and the moment from which it is made."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tavla.rules import Board, Dice, Game, Phase, Side, Variant, events


class Moment(NamedTuple):
    """A lesson as it is written down, for any game of a family. The fields are `Lesson`'s."""

    topic: str
    board: str | None = None  # the variant's set-up if absent
    dice: Dice | None = None
    play: str = ""
    lit: tuple[int, ...] = ()
    doubler: Side | None = None
    then: tuple[str | int, ...] = ()
    roller: Side = Side.WHITE


class Lesson(NamedTuple):
    """A board to look at. With `dice` there is a play to make, and with `doubler` a double.

    The learner is White, and sees the board. If the roll leads to more than one play, `then` has
    the rest of the turn: each later play, by whichever side it falls to, or the double to name.
    """

    topic: str
    variant: Variant
    board: Board
    dice: Dice | None = None
    play: str = ""
    lit: tuple[int, ...] = ()  # the learner's points that the text speaks of
    doubler: Side | None = None
    then: tuple[str | int, ...] = ()
    roller: Side = Side.WHITE

    @classmethod
    def of(cls, variant: Variant, moment: Moment) -> Lesson:
        """Return the lesson that a moment is in this variant."""
        topic, text, dice, play, lit, doubler, then, roller = moment
        board = Board.start(variant) if text is None else Board.parse(variant, text)
        return cls(topic, variant, board, dice, play, lit, doubler, then, roller)

    def actions(self) -> Iterator[tuple[Game, events.Move | events.NameDouble]]:
        """Yield each action after the roll, with the game before it. The referee checks each."""
        board = self.board if self.roller is Side.WHITE else self.board.flipped()
        game = Game(
            variant=self.variant, board=board, phase=Phase.PLAY, turn=self.roller, dice=self.dice
        )
        for action in (self.play, *self.then):
            event: events.Move | events.NameDouble
            if isinstance(action, str):
                event = events.Move(game.turn, action)
            else:
                event = events.NameDouble(game.turn, action)
            yield game, event
            game = game.apply(event)
