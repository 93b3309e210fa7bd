"""A decision as an SVG board, with the player at the bottom and arrows for his error."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from html import escape
from itertools import chain
from math import hypot

from tavla.coach.review import Decision
from tavla.rules import BAR, OFF, Board, Due, Game, Side
from tavla.rules.board import HOME, START, WAITING
from tavla.rules.notation import Hop
from tavla.rules.variants import RESERVE

Spot = tuple[float, float]
Journey = tuple[Hop, ...]

# Lengths are in the picture's own units. A column is as wide as a checker's place.
_COLUMN = 24
_RADIUS = 11
_FRAME = 6
_NUMBER_STRIP = 14
_ROWS = 5  # A taller stack shows its count.
_STACK_HEIGHT = 2 * _RADIUS * _ROWS
_MIDDLE_GAP = 30
_HALF_BOARD = 2 * HOME
_BAR_COLUMN = HOME
_TRAY_COLUMN = _HALF_BOARD + 1
_TRAY_GAP = 4
_WIDTH = 2 * _FRAME + (_TRAY_COLUMN + 1) * _COLUMN + _TRAY_GAP
_HEIGHT = 2 * (_NUMBER_STRIP + _STACK_HEIGHT) + _MIDDLE_GAP
_MIDDLE = _HEIGHT / 2
_FIELD_HEIGHT = _HEIGHT - 2 * _NUMBER_STRIP
_TILE = 20  # a die or the cube
_ARROWHEAD = 9
_ARROW_SHIFTS = {"made": -3, "best": 3}  # so that arrows along one row do not hide each other


def board_picture(decision: Decision) -> str:
    """Return the position in which the player decided, as he saw it.

    The arrows are the moves in which his play and the best one differ.
    """
    act = decision.act
    game = act.before
    board = game.board_for(act.side)
    parts = [*_empty_board(), *_checkers(game, board), *_cube(game, act.side)]
    if decision.kind == "play" and game.dice:
        dice = game.dice_to_play if game.owed.due is Due.PASSED else game.dice
        for column, die in enumerate(dice, start=_BAR_COLUMN + 3):
            parts.append(_tile("die", (_column_x(column), _MIDDLE), die))
        best = next(play for play in game.plays if play.result == decision.plays[0].result)
        made_journeys = _journeys(act.hops)
        best_journeys = _journeys((step.source, step.target) for step in best.steps)
        parts += _arrows("made", board, made_journeys - best_journeys)
        parts += _arrows("best", board, best_journeys - made_journeys)
    return (
        f'<svg class="board" viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" '
        f'aria-label="The board {escape(str(board))}">{"".join(parts)}</svg>'
    )


def _empty_board() -> Iterator[str]:
    yield f'<rect class="frame" width="{_WIDTH}" height="{_HEIGHT}" rx="6"/>'
    for first_column, columns in ((0, HOME), (_BAR_COLUMN + 1, HOME), (_TRAY_COLUMN, 1)):
        left = _column_x(first_column) - _COLUMN / 2
        yield (
            f'<rect class="felt" x="{left:g}" y="{_NUMBER_STRIP}" '
            f'width="{columns * _COLUMN}" height="{_FIELD_HEIGHT}"/>'
        )
    for point in range(1, START + 1):
        x = _point_x(point)
        base = _from_edge(point, 0)
        tip = _from_edge(point, _STACK_HEIGHT - _RADIUS)
        shade = "odd" if point % 2 else "even"
        corners = f"{x - _COLUMN / 2:g},{base:g} {x + _COLUMN / 2:g},{base:g} {x:g},{tip:g}"
        yield f'<polygon class="{shade}" points="{corners}"/>'
        yield _text("number", (x, _from_edge(point, -_NUMBER_STRIP / 2)), point)


def _checkers(game: Game, board: Board) -> Iterator[str]:
    for point in range(1, START + 1):
        mine = ["mine"] * board.mine[point]
        his = ["his"] * board.his[game.variant.across[point]]
        stack = mine + his if board.my_pinned >> point & 1 else his + mine
        for row, owner in enumerate(stack[:_ROWS]):
            hides_others = row == _ROWS - 1 and len(stack) > _ROWS
            yield _checker(owner, _spot(point, row), stack.count(owner) if hides_others else None)
    for owner, side, sign in (("mine", board.mine, 1), ("his", board.his, -1)):
        if side[BAR]:
            spot = (_column_x(_BAR_COLUMN), _MIDDLE - sign * 3 * _RADIUS)
            yield _checker(owner, spot, side[BAR] if side[BAR] > 1 else None)
        if side[WAITING]:
            x, y = _spot(RESERVE, 0)
            yield _checker(owner, (x, _MIDDLE + sign * (y - _MIDDLE)), side[WAITING])
        if borne_off := game.variant.checkers - sum(side):
            x, y = _spot(OFF, 0)
            yield _checker(owner, (x, _MIDDLE + sign * (y - _MIDDLE)), borne_off)


def _cube(game: Game, side: Side) -> Iterator[str]:
    if not game.variant.cube or game.is_crawford:
        return
    towards = {None: 0, side: 1, side.opponent: -1}[game.cube.owner]
    spot = (_column_x(_TRAY_COLUMN), _MIDDLE + towards * _STACK_HEIGHT * 0.7)
    yield _tile("cube", spot, game.cube.value)


def _journeys(hops: Iterable[Hop]) -> Counter[Journey]:
    """Join the hops that one checker makes, so that no arrow begins on an empty point."""
    journeys: list[list[Hop]] = []
    for source, target in hops:
        begun = next((journey for journey in journeys if journey[-1][1] == source), None)
        if begun is None:
            journeys.append([(source, target)])
        else:
            begun.append((source, target))
    return Counter(tuple(journey) for journey in journeys)


def _arrows(kind: str, board: Board, journeys: Counter[Journey]) -> Iterator[str]:
    """Each arrow goes from the top of one stack to the top of another, as the stacks change."""
    heights = Counter(dict(enumerate(board.mine)))
    for source, target in chain.from_iterable(journeys.elements()):
        heights[source] -= 1
        yield _arrow(kind, _spot(source, heights[source]), _spot(target, heights[target]))
        heights[target] += 1


def _arrow(kind: str, start: Spot, end: Spot) -> str:
    (start_x, start_y), (end_x, end_y) = start, end
    length = hypot(end_x - start_x, end_y - start_y)
    along_x = (end_x - start_x) / length
    along_y = (end_y - start_y) / length

    def corner(forward: float, sideways: float) -> str:
        aside = sideways + _ARROW_SHIFTS[kind]
        x = start_x + forward * along_x - aside * along_y
        y = start_y + forward * along_y + aside * along_x
        return f"{x:.1f},{y:.1f}"

    neck = length - _ARROWHEAD
    shaft = _ARROWHEAD / 6
    barb = _ARROWHEAD / 1.7
    one_half = [(0, shaft), (neck, shaft), (neck, barb)]
    other_half = [(forward, -sideways) for forward, sideways in reversed(one_half)]
    corners = " ".join(corner(*each) for each in [*one_half, (length, 0), *other_half])
    return f'<polygon class="{kind}" points="{corners}"/>'


def _checker(owner: str, spot: Spot, count: int | None) -> str:
    x, y = spot
    disc = f'<circle class="{owner}" cx="{x:g}" cy="{y:g}" r="{_RADIUS - 0.5}"/>'
    return disc if count is None else disc + _text(f"on-{owner}", spot, count)


def _tile(kind: str, spot: Spot, value: int) -> str:
    x, y = spot
    square = f'x="{x - _TILE / 2:g}" y="{y - _TILE / 2:g}" width="{_TILE}" height="{_TILE}"'
    return f'<rect class="{kind}" {square} rx="4"/>{_text("on-mine", spot, value)}'


def _text(kind: str, spot: Spot, value: int) -> str:
    x, y = spot
    return f'<text class="{kind}" x="{x:g}" y="{y:g}">{value}</text>'


def _spot(place: int, row: int) -> Spot:
    """The middle of the checker in this row of one of the player's places."""
    if place == BAR:
        return _column_x(_BAR_COLUMN), _MIDDLE - 3 * _RADIUS
    if place == RESERVE:
        return _column_x(_TRAY_COLUMN), _from_edge(START, _STACK_HEIGHT - _RADIUS)
    if place == OFF:
        return _column_x(_TRAY_COLUMN), _from_edge(1, _RADIUS)
    return _point_x(place), _from_edge(place, (2 * min(max(row, 0), _ROWS - 1) + 1) * _RADIUS)


def _point_x(point: int) -> float:
    column = _HALF_BOARD - point if point <= _HALF_BOARD else point - _HALF_BOARD - 1
    return _column_x(column if column < _BAR_COLUMN else column + 1)


def _column_x(column: int) -> float:
    gap = _TRAY_GAP if column == _TRAY_COLUMN else 0
    return _FRAME + (column + 0.5) * _COLUMN + gap


def _from_edge(point: int, distance: float) -> float:
    """The height at this distance from the edge on which a point stands."""
    from_top = _NUMBER_STRIP + distance
    return from_top if point > _HALF_BOARD else _HEIGHT - from_top
