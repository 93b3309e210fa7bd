"""Standard notation as text: `bar/22* 13/8(2) 6/off`. Legality is judged elsewhere."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from .board import BAR, OFF
from .errors import NotationError, quoted
from .steps import Step
from .variants import RESERVE

Hop = tuple[int, int]
"""A checker's move from one named point to the next, by one die or several."""

_LONGEST_TEXT = 200
_MOST_STEPS = 4
_NAMES = {"in": RESERVE, "bar": BAR, "b": BAR, "off": OFF, "o": OFF}
_PLACE = r"(?:in|bar|b|off|o|[0-9]{1,2})"
_MOVE = re.compile(rf"({_PLACE}(?:[/-]{_PLACE}\*?)+)(?:\(([1-4])\))?\*?")


def format_steps(steps: Iterable[Step]) -> str:
    """Write steps as players do: one checker's steps joined, repeats counted, hits starred."""
    journeys = _journeys_of(steps)
    journeys.sort(key=lambda journey: (-_rank(journey[0].source), -journey[-1].target))
    return _moves_text(journeys)


def format_steps_in_order(steps: Iterable[Step]) -> str:
    """Write steps likewise, but with the checkers in the order in which they first move."""
    return _moves_text(_journeys_of(steps))


def _journeys_of(steps: Iterable[Step]) -> list[list[Step]]:
    journeys: list[list[Step]] = []
    for step in steps:
        journey = next((begun for begun in journeys if begun[-1].target == step.source), None)
        if journey is None:
            journeys.append([step])
        else:
            journey.append(step)
    return journeys


def _moves_text(journeys: list[list[Step]]) -> str:
    moves = Counter(_journey_text(journey) for journey in journeys)
    for move in [move for move in moves if move + "*" in moves]:
        moves[move + "*"] += moves.pop(move)  # only the first checker to land hits
    return " ".join(move if count == 1 else f"{move}({count})" for move, count in moves.items())


def parse_hops(text: str) -> list[Hop]:
    """Read a play as hops. Stars are optional; 25 and 0 may stand for the bar and off."""
    if len(text) > _LONGEST_TEXT:
        raise NotationError(f"a play is at most {_LONGEST_TEXT} characters long")
    hops: list[Hop] = []
    for move in text.lower().replace(",", " ").replace(" (", "(").split():
        found = _MOVE.fullmatch(move)
        if not found:
            raise NotationError(f"cannot read {quoted(move)}: write moves like 13/8 or bar/22")
        path, repeats = found.groups()
        names = re.split("[/-]", path.replace("*", ""))
        points = [_NAMES[name] if name in _NAMES else int(name) for name in names]
        is_no_place = names[0] != "in" and points[0] > BAR
        if is_no_place or any(min(source, BAR) <= target for source, target in pairwise(points)):
            raise NotationError(f"cannot read {quoted(move)}: checkers move from 24 down to 1")
        hops += list(pairwise(points)) * int(repeats or 1)
    if len(hops) > _MOST_STEPS:
        raise NotationError(f"{quoted(text)} has more than {_MOST_STEPS} steps")
    return hops


def place_name(point: int) -> str:
    """Return a point as notation writes it: `in`, `bar`, `off` or its number."""
    return {RESERVE: "in", BAR: "bar", OFF: "off"}.get(point, str(point))


def _rank(source: int) -> int:
    """The bar is written before the reserve, because its checkers must enter first."""
    return RESERVE + 1 if source == BAR else source


def _journey_text(journey: list[Step]) -> str:
    stops = [step for step in journey[:-1] if step.hits] + journey[-1:]
    landings = (place_name(step.target) + ("*" if step.hits else "") for step in stops)
    return "/".join((place_name(journey[0].source), *landings))
