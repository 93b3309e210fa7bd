"""How files write a turn of several plays: a ladder, or a 1-2 with its named double.

We write each play with its dice, as if they had been rolled. People also leave out a group that
could not be played, and put a whole ladder after its first roll.
"""

from __future__ import annotations

from tavla.rules import BAR, Dice, Game, Phase, Side, TavlaError, events
from tavla.rules.steps import DICE_OF_A_DOUBLE, is_shut_in

from .raw import RawAction
from .written_play import can_move, hops_text


def mover_of(game: Game, written_side: Side) -> Side:
    """Return who plays next. A side's plays may follow each other, so a column proves little."""
    if not game.variant.has_long_turns or game.starter is None:
        return written_side
    may_be_left_out = game.board.mine[BAR] and is_shut_in(game.variant, game.board)
    return written_side if game.phase is Phase.ROLL and may_be_left_out else game.turn


def is_group_left_out(game: Game, dice: Dice) -> bool:
    """Say whether a file that goes on with `dice` has passed over a blocked group."""
    return game.phase is Phase.PLAY and game.dice != dice and not can_move(game)


def given_owed_dice(game: Game, dice: Dice) -> Game | None:
    """Return the game about to play dice that take no roll, or None if these are not due."""
    if game.phase is Phase.PLAY:
        return game if game.dice == dice else None
    first, second = dice
    return game.apply(events.NameDouble(game.turn, first)) if first == second else None


def split_ladder(game: Game, action: RawAction) -> tuple[RawAction, RawAction | None]:
    """Return the play of this group, and the later groups if they are written along with it."""
    hops = action.hops or ()
    if not game.groups_to_come:
        return action, None
    for count in range(1, min(len(hops), DICE_OF_A_DOUBLE + 1)):
        try:
            play = game.read_play(hops_text(hops[:count]))
        except TavlaError:
            continue
        if len(play.steps) == len(game.dice_to_play):
            die = game.groups_to_come[0]
            rest = action._replace(dice=(die, die), hops=hops[count:])
            return action._replace(hops=hops[:count]), rest
    return action, None
