"""The moment of a game at which a match may begin."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from .board import Board
from .errors import SettingsError
from .events import Side
from .game import Cube, Game, Phase
from .owed import Owed
from .steps import Dice, checked_dice

_HIGHEST_CUBE = 2**30


class FirstPosition(NamedTuple):
    """Where the first game stands, with White to roll, or to play `dice`."""

    board: str
    dice: Dice | None
    cube: Cube
    starter: Side
    plain_rolls: tuple[int, int]

    def set_up(self, game: Game) -> Game:
        """Return a new game moved on to this position, or raise a TavlaError if it cannot be."""
        variant = game.variant
        value, owner = self.cube
        is_face = 1 < value <= _HIGHEST_CUBE and value.bit_count() == 1
        # For money, an automatic double leaves a higher cube in the centre.
        may_be_turned = variant.cube and not game.is_crawford and not (game.away and owner is None)
        if self.cube != Cube() and not (is_face and may_be_turned):
            raise SettingsError("this game cannot have that cube at this score")
        if not all(0 <= rolls <= variant.plain_rolls for rolls in self.plain_rolls):
            raise SettingsError("this game cannot have that many plain rolls left")
        return replace(
            game,
            board=Board.parse(variant, self.board),
            phase=Phase.PLAY if self.dice else Phase.ROLL,
            dice=self.dice and checked_dice(self.dice),
            owed=Owed(plain_rolls=self.plain_rolls),
            cube=self.cube,
            starter=self.starter,
            plays_made=int(self.board != str(game.board)),  # Nobody doubles before the first play.
        )
