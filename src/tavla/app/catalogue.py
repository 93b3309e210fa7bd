"""What the page knows without asking: written out as JSON when the site is built."""

from __future__ import annotations

from tavla.coach.lessons import Lesson, lessons_of
from tavla.engine import LEVELS
from tavla.protocol import messages as protocol
from tavla.protocol.features import declared_features
from tavla.records import files, json_input
from tavla.records.codec import MAX_NAME
from tavla.rules import ROTATIONS, Board, Settings, Side, parse_play
from tavla.rules.offered import OFFERED, OFFERED_ROTATIONS, OFFERED_VARIANTS

from .career.venue_catalogue import venue_views
from .catalogue_messages import Catalogue, VariantView
from .house_rules import house_rules_of
from .match.board_view import board_view, step_view
from .match.match_view import nets_of
from .match.messages import LessonView, Setup
from .match.turn_view import turn_view
from .profile import file as profile_file

_USUAL_LENGTHS = (1, 3, 5, 7, 11)

# A first Quick Match is the game of the language's region.
_FIRST_MATCHES = {
    "en": Settings("classic", 3),
    "tr": Settings("tavla", 5),
    "el": Settings("tavli", 5),
    "ru": Settings("nardi", 3),
    "hy": Settings("nardi", 3),
    "ar": Settings("mahbusa", 3),
    "fa": Settings("classic", 5, {"cube": False}),
}


def catalogue() -> Catalogue:
    """Return the choices and the limits that the page needs before Python has started."""
    return {
        "variants": [_variant_view(Settings(key)) for key in _keys_in_menu_order()],
        "levels": list(LEVELS),
        "venues": venue_views(),
        "lengths": list(_USUAL_LENGTHS),
        "longest": protocol.LONGEST_MATCH,
        "longest_name": MAX_NAME,
        "largest_record": json_input.MAX_BYTES,
        "largest_file": files.MAX_BYTES,
        "largest_profile": profile_file.MAX_BYTES,
        "clocks": dict(protocol.CLOCKS),
        "understands": declared_features(),
        "phrases": list(protocol.PHRASES),
        "longest_online_name": protocol.LONGEST_NAME,
        "shortest_password": protocol.SHORTEST_PASSWORD,
        "claim_after": protocol.CLAIM_AFTER,
        "first_setups": {
            language: _first_setup(settings) for language, settings in _FIRST_MATCHES.items()
        },
    }


def codex() -> dict[str, list[LessonView]]:
    """Return the lessons of every variant and rotation, with the steps that can be staged."""
    return {key: [_lesson_view(lesson) for lesson in lessons_of(key)] for key in OFFERED}


def _keys_in_menu_order() -> list[str]:
    """Every variant, with the rotations just before the first game that they rotate through."""
    keys = list(OFFERED_VARIANTS)
    first_rotated = min(keys.index(game) for key in OFFERED_ROTATIONS for game in ROTATIONS[key])
    return [*keys[:first_rotated], *OFFERED_ROTATIONS, *keys[first_rotated:]]


def _first_setup(settings: Settings) -> Setup:
    return {
        "variant": settings.variant,
        "length": settings.length,
        "options": dict(settings.options),
        "start": None,
        "level": "regular",
        "names": ("Player", "Computer"),
    }


def _variant_view(settings: Settings) -> VariantView:
    first = settings.games[0]
    return {
        "key": settings.variant,
        "games": [game.key for game in settings.games],
        "nets": nets_of(settings),
        "house_rules": house_rules_of(settings.variant),
        "board": board_view(first, Board.start(first)),
    }


def _lesson_view(lesson: Lesson) -> LessonView:
    variant = lesson.variant
    board = lesson.board
    view: LessonView = {
        "topic": lesson.topic,
        "board": board_view(variant, board),
        "turn": None,
        "play": lesson.play,
        "steps": [],
        "goals": [],
    }
    if lesson.cube:
        view["board"]["cube"] = {"value": lesson.cube, "owner": Side.BLACK, "offered": False}
    if lesson.dice:
        play = parse_play(variant, board, lesson.dice, lesson.play)
        view["turn"], boards = turn_view(variant, board, lesson.dice, Side.WHITE)
        view["steps"] = [step_view(variant, Side.WHITE, step) for step in play.steps]
        view["goals"] = [node for node, reached in enumerate(boards) if reached == play.result]
    return view
