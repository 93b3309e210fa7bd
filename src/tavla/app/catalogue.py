"""What the page knows without asking: written out as JSON when the site is built."""

from __future__ import annotations

from tavla.coach.lessons import lessons_of
from tavla.coach.review import BLUNDER
from tavla.engine import LEVELS
from tavla.engine.levels import strength_of
from tavla.protocol import messages as protocol
from tavla.protocol.features import declared_features
from tavla.protocol.lengths import LONGEST_STANDARD_MATCH
from tavla.records import files, json_input
from tavla.records.codec import MAX_NAME
from tavla.records.files import archives
from tavla.rules import Settings
from tavla.rules.variants import GAME_KEYS

from .career.venue_catalogue import venue_views
from .catalogue_messages import Catalogue, CodexLesson
from .game_menu import REGIONAL_GAMES, usual_length, variant_views
from .lesson_views import lesson_views
from .match.messages import Setup
from .profile import file as profile_file


def catalogue() -> Catalogue:
    """Return the choices and the limits that the page needs before Python has started."""
    regions = REGIONAL_GAMES.items()
    return {
        "variants": variant_views(),
        "levels": list(LEVELS),
        "levels_without_net": [level for level in LEVELS if not strength_of(level)],
        "venues": venue_views(),
        "longest": LONGEST_STANDARD_MATCH,
        "longest_name": MAX_NAME,
        "largest_record": json_input.MAX_BYTES,
        "largest_file": files.MAX_BYTES,
        "largest_zip": archives.MAX_INNER_ZIP_BYTES,  # the page holds every zip in memory
        "largest_folder": archives.MAX_TOTAL_BYTES,
        "most_files": archives.MAX_FILES,
        "largest_profile": profile_file.MAX_BYTES,
        "blunder": BLUNDER,
        "clocks": dict(protocol.CLOCKS),
        "understands": declared_features(),
        "phrases": list(protocol.PHRASES),
        "longest_online_name": protocol.LONGEST_NAME,
        "shortest_password": protocol.SHORTEST_PASSWORD,
        "claim_after": protocol.CLAIM_AFTER,
        "first_setups": {language: _first_setup(keys[0]) for language, keys in regions},
        "regional_games": {language: list(keys) for language, keys in regions},
    }


def codex() -> dict[str, list[CodexLesson]]:
    """Return the lessons of every variant and rotation, with the steps that can be staged."""
    return {key: lesson_views(lessons_of(key)) for key in GAME_KEYS}


def _first_setup(key: str) -> Setup:
    return {
        "variant": key,
        "length": usual_length(Settings(key)),
        "options": {},
        "start": None,
        "level": "regular",
        "names": ("Player", "Computer"),
    }
