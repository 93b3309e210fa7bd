"""The lessons as the tutorial and the Codex show them. Only the build loads this module."""

from __future__ import annotations

from functools import cache

from tavla.coach.lessons import Lesson
from tavla.rules import Side, parse_play

from .catalogue_messages import CodexLesson, DoubleView, Guidance, Sign
from .match.board_view import board_view, place_of, step_view
from .match.messages import StepView, TurnView
from .match.turn_view import turn_view


def lesson_views(lessons: list[Lesson]) -> list[CodexLesson]:
    """Return the views of one tutorial. None shows what an earlier one has not explained."""
    views: list[CodexLesson] = []
    topics_so_far: set[str] = set()
    explained_signs: set[Sign] = set()
    for lesson in lessons:
        topics_so_far.add(lesson.topic)
        view = _lesson_view(lesson, topics_so_far)
        if "notation" in topics_so_far:
            view["new_signs"] = [sign for sign in _signs(lesson) if sign not in explained_signs]
            explained_signs.update(view["new_signs"])
        views.append(view)
    return views


def _lesson_view(lesson: Lesson, topics_so_far: set[str]) -> CodexLesson:
    variant = lesson.variant
    board = lesson.board
    view: CodexLesson = {
        "topic": lesson.topic,
        "variant": variant.key,
        "board": board_view(variant, board),
        "lit": [place_of(variant, Side.WHITE, point) for point in lesson.lit],
        "shows_pips": "pips" in topics_so_far,
        "guidance": _guidance(lesson.topic, topics_so_far),
        "new_signs": [],
        "turn": None,
        "play": lesson.play,
        "steps": [],
        "goals": [],
        "ways": {},
        "double": None,
    }
    if lesson.doubler is not None:
        view["board"]["cube"] = {"value": 1, "owner": None, "offered": False}
        view["double"] = _double_view(lesson.doubler)
    if lesson.dice:
        play = parse_play(variant, board, lesson.dice, lesson.play)
        turn, boards = turn_view(variant, board, lesson.dice, Side.WHITE)
        view["turn"] = turn
        view["steps"] = [step_view(variant, Side.WHITE, step) for step in play.steps]
        view["goals"] = [node for node, reached in enumerate(boards) if reached == play.result]
        view["ways"] = _ways(turn, view["goals"], view["steps"])
    return view


def _guidance(topic: str, topics_so_far: set[str]) -> Guidance:
    if topic == "move":
        return "taps"
    if topic == "notation":
        return "notation"
    return "arrows_and_notation" if "notation" in topics_so_far else "arrows"


def _signs(lesson: Lesson) -> list[Sign]:
    """The signs of notation that the lesson's play is written with, besides numbers and slashes."""
    star: Sign = "pin" if lesson.variant.contact == "pin" else "hit"
    signs: dict[str, Sign] = {"(2)": "twice", "*": star, "bar": "bar", "off": "off"}
    return [sign for text, sign in signs.items() if text in lesson.play]


def _double_view(doubler: Side) -> DoubleView:
    taker = doubler.opponent
    return {
        "is_learners": doubler is Side.WHITE,
        "offered": {"value": 2, "owner": taker, "offered": True},
        "taken": {"value": 2, "owner": taker, "offered": False},
    }


def _ways(turn: TurnView, goals: list[int], steps: list[StepView]) -> dict[str, list[StepView]]:
    """The steps that are left at each node from which the lesson's play can still be made."""

    def departure_from_the_lesson(way: list[StepView]) -> list[int]:
        return [steps.index(step) if step in steps else len(steps) for step in way]

    @cache
    def way_from(node: int) -> list[StepView] | None:
        if node in goals:
            return []
        ways = [
            [turn["steps"][step], *rest]
            for step, after in turn["nodes"][node]["edges"]
            if (rest := way_from(after)) is not None
        ]
        return min(ways, key=departure_from_the_lesson, default=None)

    nodes = range(len(turn["nodes"]))
    return {str(node): way for node in nodes if (way := way_from(node)) is not None}
