"""The pieces of the SVG picture, in the colours of the page's walnut board.

They use no ids and no style sheet, so that any number of pictures can stand in one page.
"""

from __future__ import annotations

from html import escape
from math import hypot
from typing import NamedTuple

from .layout import RADIUS, Spot


class Colours(NamedTuple):
    """The colours of one side's checkers and dice."""

    body: str
    rim: str
    ring: str
    ink: str


LIGHT = Colours(body="#efe2c4", rim="#8a744a", ring="#cdb98f", ink="#24150f")
DARK = Colours(body="#38231b", rim="#dcc28c", ring="#6f5140", ink="#f3e9d2")
SHADOW = "#150b05"

_DIE = 34
_PIP_STEP = 9
_CORNERS = ((-1, -1), (1, 1), (-1, 1), (1, -1))
_PIPS = {
    1: ((0, 0),),
    2: _CORNERS[2:],
    3: (*_CORNERS[2:], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}
_ARROW_GAP = 12  # from the middle of the checker, so that its count can be read
_ARROWHEAD = 17
_ARROW_SHAFT = 3
_ARROW_BARB = 10


def rectangle(
    left: float, top: float, width: float, height: float, fill: str, more: str = ""
) -> str:
    """Return a rectangle. `more` holds any further attributes."""
    place = f'x="{left:g}" y="{top:g}" width="{width:g}" height="{height:g}"'
    return f'<rect {place} fill="{fill}" {more}/>'


def circle(spot: Spot, radius: float, fill: str, more: str = "") -> str:
    """Return a circle."""
    x, y = spot
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{fill}" {more}/>'


def label(spot: Spot, text: object, size: float, fill: str, more: str = "") -> str:
    """Return text whose middle is at the spot's height."""
    x, y = spot
    # Not every program that shows SVG knows `dominant-baseline`.
    place = f'x="{x:g}" y="{y + 0.35 * size:g}"'
    return f'<text {place} font-size="{size:g}" fill="{fill}" {more}>{escape(str(text))}</text>'


def checker(spot: Spot, colours: Colours, count: int | None = None) -> str:
    """Return a checker, with a count if it stands for several."""
    x, y = spot
    shadow = circle((x + 1, y + 2), RADIUS - 0.5, SHADOW, 'opacity=".4"')
    body = circle(spot, RADIUS - 1, colours.body, f'stroke="{colours.rim}" stroke-width="1.4"')
    if count is not None:
        return shadow + body + label(spot, count, 18, colours.ink, 'font-weight="700"')
    return shadow + body + circle(spot, 0.6 * RADIUS, "none", f'stroke="{colours.ring}"')


def pin_mark(spot: Spot) -> str:
    """Return the ring that marks a pinned checker."""
    return circle(spot, RADIUS - 6, "none", 'stroke="#e5482f" stroke-width="3"')


def die(spot: Spot, face: int, colours: Colours) -> str:
    """Return a die."""
    x, y = spot
    pips = (
        circle((x + across * _PIP_STEP, y + down * _PIP_STEP), 3.2, colours.ink)
        for across, down in _PIPS[face]
    )
    return _tile(spot, colours.body, colours.rim) + "".join(pips)


def cube(spot: Spot, value: int) -> str:
    """Return the doubling cube."""
    size = min(20, 50 / len(str(value)))
    return _tile(spot, "#e3bd62", "#8a6a24") + label(
        spot, value, size, LIGHT.ink, 'font-weight="700"'
    )


def arrow(start: Spot, end: Spot, fill: str, aside: float) -> str:
    """Return an arrow, moved `aside` so that two along one row do not hide each other."""
    start_x, start_y = start
    end_x, end_y = end
    length = hypot(end_x - start_x, end_y - start_y)
    along_x = (end_x - start_x) / length
    along_y = (end_y - start_y) / length

    def corner(forward: float, sideways: float) -> str:
        x = start_x + forward * along_x - (sideways + aside) * along_y
        y = start_y + forward * along_y + (sideways + aside) * along_x
        return f"{x:.1f},{y:.1f}"

    neck = length - _ARROWHEAD
    one_half = [(_ARROW_GAP, _ARROW_SHAFT), (neck, _ARROW_SHAFT), (neck, _ARROW_BARB)]
    other_half = [(forward, -sideways) for forward, sideways in reversed(one_half)]
    corners = " ".join(corner(*each) for each in [*one_half, (length, 0), *other_half])
    outline = f'stroke="{SHADOW}" stroke-width="1.2" stroke-linejoin="round"'
    return f'<polygon points="{corners}" fill="{fill}" {outline}/>'


def _tile(spot: Spot, fill: str, rim: str) -> str:
    x, y = spot
    left = x - _DIE / 2
    top = y - _DIE / 2
    shadow = rectangle(left + 1, top + 2, _DIE, _DIE, SHADOW, 'rx="7" opacity=".4"')
    return shadow + rectangle(left, top, _DIE, _DIE, fill, f'rx="7" stroke="{rim}"')
