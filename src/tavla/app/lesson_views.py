"""The lessons as the tutorial and the Codex show them. Only the build loads this module."""

from __future__ import annotations

from tavla.coach.lessons import Lesson
from tavla.rules import Side

from .catalogue_messages import CodexLesson, DoubleView, Guidance, Sign
from .lesson_actions import action_views
from .match.board_view import board_view, place_of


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
        "text": _text_key(lesson),
        "variant": variant.key,
        "board": board_view(variant, board),
        "lit": [place_of(variant, Side.WHITE, point) for point in lesson.lit],
        "shows_pips": "pips" in topics_so_far,
        "guidance": _guidance(lesson.topic, topics_so_far),
        "new_signs": [],
        "actions": action_views(lesson) if lesson.dice else [],
        "double": None,
    }
    if lesson.doubler is not None:
        view["board"]["cube"] = {"value": 1, "owner": None, "offered": False}
        view["double"] = _double_view(lesson.doubler)
    return view


def _text_key(lesson: Lesson) -> str:
    """The first play comes before the rule that holds a second checker back, so it must say so."""
    variant = lesson.variant
    if lesson.topic == "move" and (variant.runner or variant.home_runner or variant.head):
        return "topic.move.one_checker"
    return f"topic.{lesson.topic}.text"


def _guidance(topic: str, topics_so_far: set[str]) -> Guidance:
    if topic == "move":
        return "taps"
    if topic == "notation":
        return "notation"
    return "arrows_and_notation" if "notation" in topics_so_far else "arrows"


def _signs(lesson: Lesson) -> list[Sign]:
    """The signs of notation that the lesson's play is written with, besides numbers and slashes."""
    star: Sign = "pin" if lesson.variant.contact == "pin" else "hit"
    signs: dict[str, Sign] = {"(2)": "twice", "*": star, "bar": "bar", "off": "off", "in/": "in"}
    return [sign for text, sign in signs.items() if text in lesson.play]


def _double_view(doubler: Side) -> DoubleView:
    taker = doubler.opponent
    return {
        "is_learners": doubler is Side.WHITE,
        "offered": {"value": 2, "owner": taker, "offered": True},
        "taken": {"value": 2, "owner": taker, "offered": False},
    }
