"""Turns of more than one play, in the page's terms: a ladder, and what a 1-2 earns."""

from __future__ import annotations

from typing import cast

from tavla.engine.request import write_owed
from tavla.rules import Dice, Due, Game, Owed, Play, Side, Variant
from tavla.rules.owed import ONE_ROLL, hand_over, is_ladder, is_one_two
from tavla.rules.steps import FACES, PartialPlay, next_steps, unplayed_roll

from .messages import DoubleToName, LadderView, OwedView, Pair, Sequel


def owed_view(owed: Owed) -> OwedView:
    """Return what a side owes, written as `tavla hint` reads it."""
    return cast(OwedView, write_owed(owed))


def owed_of(view: OwedView | None) -> Owed:
    """Return what a view says is owed. With no view, that is one ordinary roll."""
    if view is None:
        return ONE_ROLL
    mine, his = view["plain_rolls"]
    return Owed(Due(view["due"]), view["steps"], (mine, his))


def ladder_view(game: Game) -> LadderView | None:
    """Return the group that is due and those after it, or None outside a ladder."""
    if game.dice is None or not is_ladder(game.variant, game.owed, game.dice):
        return None
    return {
        "side": int(game.turn),
        "die": game.dice[0],
        "later": list(game.groups_to_come),
        "is_passed": game.owed.due is Due.PASSED,
    }


def plain_rolls_left(game: Game) -> Pair:
    """Return how many more times White and Black roll before their doubles climb."""
    mine, his = game.owed.plain_rolls
    has_rolled = game.dice is not None and game.owed.due is Due.ROLL
    if has_rolled:
        mine = max(mine - 1, 0)
    return (mine, his) if game.turn is Side.WHITE else (his, mine)


def doubles_to_name(game: Game) -> list[DoubleToName]:
    """Return the six doubles, and whether each can be played in full, which earns the roll."""
    unplayed = {die: unplayed_roll(game.variant, game.board, (die, die)) for die in FACES}
    return [
        {"die": die, "earns_roll": _can_finish(game.variant, partial)}
        for die, partial in unplayed.items()
    ]


def sequel_of(game: Game, dice: Dice, play: Play) -> Sequel | None:
    """Say what a play of the game's dice leads to, unless it ends an ordinary turn or the game."""
    variant = game.variant
    if not variant.has_long_turns or not any(play.result.mine):
        return None
    following = hand_over(variant, game.owed, dice, len(play.steps))
    if following.dice:
        return "dice_pass" if following.changes_side else "next_group"
    if game.owed.due is Due.PASSED:
        return "own_roll" if len(play.steps) == game.owed.steps else "dice_dropped"
    if game.owed.due is Due.NAMED:
        return "no_extra_roll" if following.changes_side else "extra_roll"
    if is_one_two(variant, dice):
        return "no_naming" if following.changes_side else "naming"
    return None


def _can_finish(variant: Variant, partial: PartialPlay) -> bool:
    """Whether all the dice can be played, or the last checker taken off before they run out."""
    if not partial.dice or not any(partial.board.mine):
        return True
    return any(_can_finish(variant, after) for _, after in next_steps(variant, partial))
