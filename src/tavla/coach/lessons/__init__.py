"""The tutorial of each variant, as a few chosen moments from the board to the score.

A topic names its title and text in the page's catalogues. The Codex shows the same moments.
They are written for someone who has never seen the game, so their order matters: a text may use
only the words that an earlier one has explained.
"""

from __future__ import annotations

from tavla.rules import ROTATIONS, VARIANTS, Variant

from .families import MOMENTS_BY_FAMILY, THE_BOARD
from .lesson import Lesson, Moment
from .stakes_and_house_rules import house_rule_lessons, moments_of_stakes

__all__ = ["Lesson", "lessons_of"]


def lessons_of(key: str) -> list[Lesson]:
    """Return the lessons of a variant. A rotation has what is particular to each of its games."""
    if key not in ROTATIONS:
        return [*_usual_lessons(VARIANTS[key]), *house_rule_lessons(VARIANTS[key])]
    games = [VARIANTS[game] for game in ROTATIONS[key]]
    by_topic = {"rotation": Lesson.of(games[0], Moment("rotation"))}
    for game in games:
        for lesson in _usual_lessons(game):
            by_topic.setdefault(lesson.topic, lesson)
    ending = [by_topic.pop(topic) for topic in ("bear_off", "score")]
    return [*by_topic.values(), *ending]


def _usual_lessons(variant: Variant) -> list[Lesson]:
    moments = [THE_BOARD, *MOMENTS_BY_FAMILY[variant.family], *moments_of_stakes(variant)]
    return [Lesson.of(variant, moment) for moment in moments]
