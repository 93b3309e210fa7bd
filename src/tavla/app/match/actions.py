"""What the page can ask of a match: one type for each kind of action."""

from typing import Literal, TypedDict

from tavla.records.codec import read_event
from tavla.rules import Event, Game, Side, events

from .messages import StepView
from .turn_view import staged_play


class AdvanceAction(TypedDict):
    """Asks for the next event that needs no tap: an opening roll, or what the computer does."""

    type: Literal["advance"]


class RollAction(TypedDict):
    """Rolls the dice. Between two games it starts the next one."""

    type: Literal["roll"]


class PlayAction(TypedDict):
    """Confirms a whole play. A blocked turn has no steps."""

    type: Literal["play"]
    steps: list[StepView]


class NameDoubleAction(TypedDict):
    """Names the double that a 1-2 has earned."""

    type: Literal["name_double"]
    die: int


class DoublingAction(TypedDict):
    """Offers the cube, or answers an offer of it."""

    type: Literal["double", "take", "pass", "beaver"]


class ResignAction(TypedDict):
    """Offers to resign the game. `value` is 1 for a single game, 2 for a gammon, and so on."""

    type: Literal["resign"]
    value: int


class AnswerResignationAction(TypedDict):
    """Accepts or refuses the opponent's offer to resign."""

    type: Literal["accept", "refuse"]


class ForfeitAction(TypedDict):
    """Gives up the whole match. It names its side, because it may come on the other's turn."""

    type: Literal["forfeit"]
    side: int


class StopAction(TypedDict):
    """Ends unlimited play between two games."""

    type: Literal["stop"]


Action = (
    AdvanceAction
    | RollAction
    | PlayAction
    | NameDoubleAction
    | DoublingAction
    | ResignAction
    | AnswerResignationAction
    | ForfeitAction
    | StopAction
)


def event_of(action: Action, game: Game, side: Side) -> Event | None:
    """Return the event that an action of `side` makes, or None if the dice have to make it."""
    if action["type"] == "advance" or action["type"] == "roll":
        return None
    if action["type"] == "play":
        return events.Move(side, str(staged_play(game, action["steps"])))
    if action["type"] == "forfeit":
        return events.Forfeit(Side(action["side"]))
    return read_event({**action, "side": int(side)})
