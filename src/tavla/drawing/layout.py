"""Where each thing stands in the SVG picture, in the picture's own units."""

from __future__ import annotations

from tavla.rules import BAR, OFF, RESERVE
from tavla.rules.board import HOME

Spot = tuple[float, float]

COLUMN = 40  # the width of a point, of the bar and of a tray
RADIUS = 19
ROWS = 5  # A taller stack shows its count.
FRAME = 12
NUMBER_STRIP = 24
CAPTION = 34  # the strip above or below the board that names a side

HALF_WIDTH = HOME * COLUMN
STACK_HEIGHT = 2 * RADIUS * ROWS
TOP = CAPTION + NUMBER_STRIP
BOTTOM = TOP + 2 * STACK_HEIGHT + 56
MIDDLE = (TOP + BOTTOM) // 2
HEIGHT = BOTTOM + TOP

LEFT_HALF = FRAME
BAR_X = LEFT_HALF + HALF_WIDTH + COLUMN // 2
RIGHT_HALF = LEFT_HALF + HALF_WIDTH + COLUMN
RIGHT_TRAY_X = RIGHT_HALF + HALF_WIDTH + FRAME + COLUMN // 2
RIGHT_EDGE = RIGHT_TRAY_X + COLUMN // 2 + FRAME
# Where both sides go the same way round, the picture extends leftwards for the opponent's tray.
LEFT_TRAY_X = -COLUMN // 2
LEFT_EDGE_WITH_TRAY = -COLUMN - FRAME

_HALF_BOARD = 2 * HOME
_WAITING_FROM_MIDDLE = 56  # for checkers on the bar and in the reserve


def spot_of(place: int, row: int = 0) -> Spot:
    """Return the middle of the checker in this row of one of the bottom side's places."""
    if place == BAR:
        return BAR_X, MIDDLE - _WAITING_FROM_MIDDLE
    if place == RESERVE:
        return RIGHT_TRAY_X, MIDDLE - _WAITING_FROM_MIDDLE
    if place == OFF:
        return RIGHT_TRAY_X, BOTTOM - STACK_HEIGHT / 2 - row * RADIUS
    row = min(max(row, 0), ROWS - 1)
    return point_x(place), from_edge(place, (2 * row + 1) * RADIUS)


def mirrored(spot: Spot) -> Spot:
    """Return the same spot on the other side of the middle line."""
    x, y = spot
    return x, 2 * MIDDLE - y


def point_x(point: int) -> float:
    """Return the middle of a point's column."""
    column = _HALF_BOARD - point if point <= _HALF_BOARD else point - _HALF_BOARD - 1
    past_the_bar = COLUMN if column >= HOME else 0
    return LEFT_HALF + (column + 0.5) * COLUMN + past_the_bar


def from_edge(point: int, distance: float) -> float:
    """Return the height at this distance from the edge on which a point stands."""
    return TOP + distance if point > _HALF_BOARD else BOTTOM - distance
