"""What the page knows without asking: written out as JSON when the site is built."""

from __future__ import annotations

from tavla.coach.lessons import lessons_of
from tavla.engine import LEVELS
from tavla.protocol import messages as protocol
from tavla.protocol.features import declared_features
from tavla.records import files, json_input
from tavla.records.codec import MAX_NAME
from tavla.records.files import archives
from tavla.rules import ROTATIONS, VARIANTS, Board, Settings
from tavla.rules.variants import GAME_KEYS

from .career.venue_catalogue import venue_views
from .catalogue_messages import Catalogue, CodexLesson, GameKind, VariantView
from .house_rules import house_rules_of
from .lesson_views import lesson_views
from .match.board_view import board_view
from .match.match_view import nets_of
from .match.messages import Setup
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

# The games that New Match and the Codex lead with in each language. The rest are folded away.
_REGIONAL_GAMES = {
    "en": ("classic", "nackgammon", "hypergammon"),
    "tr": ("tavla", "classic", "plakoto"),
    "el": ("tavli", "portes", "plakoto", "fevga"),
    "ru": ("nardi", "classic"),
    "hy": ("nardi", "classic"),
    "ar": ("mahbusa", "tavla"),
    "fa": ("classic", "tavla"),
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
        "largest_zip": archives.MAX_INNER_ZIP_BYTES,  # the page holds every zip in memory
        "largest_folder": archives.MAX_TOTAL_BYTES,
        "most_files": archives.MAX_FILES,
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
        "regional_games": {language: list(keys) for language, keys in _REGIONAL_GAMES.items()},
    }


def codex() -> dict[str, list[CodexLesson]]:
    """Return the lessons of every variant and rotation, with the steps that can be staged."""
    return {key: lesson_views(lessons_of(key)) for key in GAME_KEYS}


def _keys_in_menu_order() -> list[str]:
    """Every variant, with the rotations just before the first game that they rotate through."""
    keys = list(VARIANTS)
    first_rotated = min(keys.index(game) for key in ROTATIONS for game in ROTATIONS[key])
    return [*keys[:first_rotated], *ROTATIONS, *keys[first_rotated:]]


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
    kind: GameKind = "rotation" if settings.variant in ROTATIONS else first.contact
    return {
        "key": settings.variant,
        "kind": kind,
        "games": [game.key for game in settings.games],
        "nets": nets_of(settings),
        "house_rules": house_rules_of(settings.variant),
        "board": board_view(first, Board.start(first)),
    }
