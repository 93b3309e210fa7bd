"""A match's events, as the page animates and announces them."""

from __future__ import annotations

from typing import cast

from tavla.records.codec import write_event
from tavla.rules import Dice, Event, Game, Match, events
from tavla.rules.board import START

from .board_view import step_view
from .broken_rules import why_blocked
from .long_turns import ladder_view, sequel_of
from .messages import ChoiceEventView, EventView, MoveEventView


def event_view(before: Match, event: Event) -> EventView:
    """Return the view of an event that the referee has accepted in the state `before`."""
    if isinstance(event, events.Opening):
        return {"type": "opening", "dice": event.dice}
    if isinstance(event, events.Roll):
        return {"type": "roll", "side": int(event.side), "dice": event.dice}
    if isinstance(event, events.Move):
        return _move_view(before.game, event)
    if isinstance(event, events.NameDouble):
        return {"type": "name_double", "side": int(event.side), "die": event.die}
    if isinstance(event, events.NextGame):
        return {"type": "next_game"}
    return ChoiceEventView(type=write_event(event)["type"], side=int(event.side))


def _move_view(game: Game, move: events.Move) -> MoveEventView:
    dice = cast(Dice, game.dice)  # the referee accepts a move only after a roll
    play = game.read_play(move.play)
    steps = play.steps
    unplayed = list(game.dice_to_play)
    dice_left = []
    for step in steps:
        unplayed.remove(step.die)
        dice_left.append(unplayed.copy())
    blocked_by = None if steps else why_blocked(game.variant, game.board, dice, game.owed.steps)
    view: MoveEventView = {
        "type": "move",
        "side": int(move.side),
        "dice": dice,
        "play": move.play,
        "steps": [step_view(game.variant, move.side, step) for step in steps],
        "dice_left": dice_left,
        "blocked_by": blocked_by,
    }
    newly_pinned = play.result.his_pinned & ~game.board.his_pinned
    if game.variant.mother_rule and newly_pinned >> START & 1:
        view["pins_mother"] = True
    if game.variant.has_long_turns:
        view["dice_to_play"] = list(game.dice_to_play)
    if ladder := ladder_view(game):
        view["ladder"] = ladder
    if sequel := sequel_of(game, dice, play):
        view["sequel"] = sequel
    return view
