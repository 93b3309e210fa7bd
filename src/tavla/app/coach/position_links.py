"""Reading a link to Analysis, which `web/study/analysis/positionLink.ts` writes.

A link is the only text that holds all of a position in every game, with what its mover owes.
"""

from __future__ import annotations

import re
from typing import cast
from urllib.parse import unquote

from tavla.app.match.messages import OwedView, Pair
from tavla.engine.request import check_stakes
from tavla.rules import TavlaError
from tavla.rules.errors import CodedError
from tavla.rules.settings import read_house_rules

from .messages import Query, QueryCube, QueryScore
from .possible_positions import editable_position

_LINK = re.compile(r"(?:\S*analysis/)?(?P<fields>\w+;\S*)")
_FIELD_NAMES = (
    *("variant", "board", "dice", "cube", "owner", "mover_away", "opponent_away", "crawford"),
    *("starter", "rules", "length", "points", "owed"),
)


def linked_position(text: str) -> Query | None:
    """Return the position in a whole address, or in its last part. Other text gives None."""
    found = _LINK.fullmatch(unquote(text))
    if not found:
        return None
    given = zip(_FIELD_NAMES, found["fields"].split(";"), strict=False)
    try:
        position = _position_in(dict.fromkeys(_FIELD_NAMES, "") | dict(given))
        editable_position(position)
        check_stakes(dict(position))
    except (ValueError, TavlaError) as error:
        cause = error if isinstance(error, TavlaError) else "one of its numbers is damaged"
        raise CodedError("bad_position_link", f"the link holds no position: {cause}") from None
    return position


def _position_in(fields: dict[str, str]) -> Query:
    cube = None
    if fields["cube"]:
        cube = cast(QueryCube, {"value": int(fields["cube"]), "owner": fields["owner"]})
    points = re.fullmatch("([0-9]+)-([0-9]+)", fields["points"])
    position: Query = {
        "variant": fields["variant"],
        "board": fields["board"].replace("_", "/", 1),
        "dice": _pair(fields["dice"]) if fields["dice"] else None,
        "cube": cube,
        "match": _score_in(fields) if fields["mover_away"] else None,
        "money_score": (int(points[1]), int(points[2])) if points else None,
        "starter": fields["starter"] or "opponent",
        "options": read_house_rules(filter(None, fields["rules"].split(","))),
    }
    if fields["owed"]:
        position["owed"] = _owed_in(fields["owed"])
    return position


def _score_in(fields: dict[str, str]) -> QueryScore:
    length = int(fields["length"]) if fields["length"].isdecimal() else 0
    return {
        "mover_away": int(fields["mover_away"]),
        "opponent_away": int(fields["opponent_away"]),
        "crawford": bool(fields["crawford"]),
        "length": length or None,
    }


def _owed_in(text: str) -> OwedView:
    due, steps, plain_rolls = text.split(",")
    return {"due": due, "steps": int(steps), "plain_rolls": _pair(plain_rolls)}


def _pair(digits: str) -> Pair:
    first, second = map(int, digits)
    return first, second
