"""What follows a lesson's roll, with the steps that can be staged. Only the build loads this."""

from __future__ import annotations

from functools import cache

from tavla.coach.lessons import Lesson
from tavla.rules import Game, Side, events

from .catalogue_messages import LessonNaming, LessonPlay, LessonRung
from .match.board_view import board_view, step_view
from .match.long_turns import doubles_to_name, ladder_view, sequel_of
from .match.messages import StepView, TurnView
from .match.turn_view import turn_view


def action_views(lesson: Lesson) -> list[LessonPlay | LessonNaming]:
    """Return each play of the lesson's turn, and the double that is named in it."""
    views: list[LessonPlay | LessonNaming] = []
    ladder: list[LessonRung] = []
    for game, event in lesson.actions():
        if isinstance(event, events.NameDouble):
            views.append(_naming_view(game, event.die))
        else:
            ladder = _rungs(game, ladder)
            views.append(_play_view(game, event, ladder))
    return views


def _naming_view(game: Game, die: int) -> LessonNaming:
    board = board_view(game.variant, game.board)
    return {"kind": "naming", "board": board, "doubles": doubles_to_name(game), "die": die}


def _play_view(game: Game, move: events.Move, ladder: list[LessonRung]) -> LessonPlay:
    variant = game.variant
    play = game.read_play(move.play)
    assert game.dice  # A play has just been read for them.
    is_learners = game.turn is Side.WHITE
    view: LessonPlay = {
        "kind": "play",
        "board": board_view(variant, game.board if is_learners else play.result.flipped()),
        "dice": list(game.dice_to_play),
        "ladder": ladder,
        "play": move.play,
        "steps": [step_view(variant, game.turn, step) for step in play.steps],
        "turn": None,
        "ways": {},
        "sequel": sequel_of(game, game.dice, play),
    }
    if is_learners:
        turn, boards = turn_view(variant, game.board, game.dice, Side.WHITE, game.owed)
        goals = [node for node, reached in enumerate(boards) if reached == play.result]
        view["turn"] = turn
        view["ways"] = _ways(turn, goals, view["steps"])
    return view


def _rungs(game: Game, before: list[LessonRung]) -> list[LessonRung]:
    """The ladder at the group that is due. `before` is the ladder at the last play."""
    ladder = ladder_view(game)
    if ladder is None:
        return []
    die = ladder["die"]
    side = ladder["side"]
    played = [rung for rung in before if rung["die"] < die]
    return [
        *(LessonRung(die=rung["die"], side=rung["side"], state="played") for rung in played),
        LessonRung(die=die, side=side, state="current"),
        *(LessonRung(die=later, side=side, state="later") for later in ladder["later"]),
    ]


def _ways(turn: TurnView, goals: list[int], steps: list[StepView]) -> dict[str, list[int]]:
    """The steps that are left at each node from which the lesson's play can still be made."""

    def departure_from_the_lesson(way: list[int]) -> list[int]:
        made = [turn["steps"][step] for step in way]
        return [steps.index(step) if step in steps else len(steps) for step in made]

    @cache
    def way_from(node: int) -> list[int] | None:
        if node in goals:
            return []
        ways = [
            [step, *rest]
            for step, after in turn["nodes"][node]["edges"]
            if (rest := way_from(after)) is not None
        ]
        return min(ways, key=departure_from_the_lesson, default=None)

    nodes = range(len(turn["nodes"]))
    return {str(node): way for node in nodes if (way := way_from(node)) is not None}
