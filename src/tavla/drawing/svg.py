"""A scene as one SVG document."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from html import escape

from tavla.rules import BAR, RESERVE
from tavla.rules.board import START, WAITING
from tavla.rules.notation import Hop

from . import layout, shapes
from .layout import BOTTOM, COLUMN, MIDDLE, RADIUS, ROWS, TOP, mirrored, spot_of
from .scene import Scene
from .shapes import DARK, LIGHT, Colours, checker, label, rectangle

RIGHT_ARROW = "#4ff09a"
WRONG_ARROW = "#ff4057"

_PAGE = "#24160d"
_WOOD = "#5d3a21"
_INLAY = "#dcc590"
_FELT = "#355444"
_TRAY = "#2c4739"
_POINTS = ("#232d38", "#cc6b3c")
_TEXT = "#f3e9d2"
_QUIET_TEXT = "#c4b192"
_SLAB = 8  # the height of a borne-off checker, which lies on its edge
_ARROWS_APART = 5
_LONGEST_NAME = 14


def scene_svg(scene: Scene) -> str:
    """Draw the board with its checkers, cube, dice and arrows, between a caption for each side."""
    is_parallel = scene.variant.direction == "parallel"
    left = layout.LEFT_EDGE_WITH_TRAY if is_parallel else 0
    width = layout.RIGHT_EDGE - left
    his_tray_x = layout.LEFT_TRAY_X if is_parallel else layout.RIGHT_TRAY_X
    mine, his = (DARK, LIGHT) if scene.is_bottom_black else (LIGHT, DARK)
    aside = _ARROWS_APART if scene.arrows and scene.wrong_arrows else 0
    parts = [
        *_empty_board(left, his_tray_x),
        *_on_points(scene, mine, his),
        *_waiting(scene, mine, his),
        *_borne_off(scene, mine, his, his_tray_x),
        *_cube_and_dice(scene, mine),
        *_arrows(scene, scene.wrong_arrows, WRONG_ARROW, -aside),
        *_arrows(scene, scene.arrows, RIGHT_ARROW, aside),
        *_captions(scene, mine, his, left),
    ]
    description = escape(f"The board {scene.board}, {scene.terms}")
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="board" width="{width}" '
        f'height="{layout.HEIGHT}" viewBox="{left} 0 {width} {layout.HEIGHT}" role="img" '
        f'aria-label="{description}" font-family="system-ui, sans-serif" text-anchor="middle" '
        f'direction="ltr">{"".join(parts)}</svg>'
    )


def _empty_board(left: int, his_tray_x: int) -> Iterator[str]:
    width = layout.RIGHT_EDGE - left
    frame_height = layout.HEIGHT - 2 * layout.CAPTION
    inlay = f'stroke="{_INLAY}" stroke-opacity=".55"'
    yield rectangle(left, 0, width, layout.HEIGHT, _PAGE, 'rx="10"')
    yield rectangle(left, layout.CAPTION, width, frame_height, _WOOD, 'rx="8"')
    for half in (layout.LEFT_HALF, layout.RIGHT_HALF):
        yield rectangle(half, TOP, layout.HALF_WIDTH, BOTTOM - TOP, _FELT, inlay)
    for tray_x in sorted({layout.RIGHT_TRAY_X, his_tray_x}):
        yield rectangle(tray_x - COLUMN / 2, TOP, COLUMN, BOTTOM - TOP, _TRAY, f'rx="4" {inlay}')
    for point in range(1, START + 1):
        x = layout.point_x(point)
        base = layout.from_edge(point, 0)
        tip = layout.from_edge(point, layout.STACK_HEIGHT - 6)
        corners = f"{x - RADIUS:g},{base:g} {x + RADIUS:g},{base:g} {x:g},{tip:g}"
        yield f'<polygon points="{corners}" fill="{_POINTS[point % 2]}" {inlay}/>'
        yield label((x, layout.from_edge(point, -layout.NUMBER_STRIP / 2)), point, 14, _INLAY)


def _on_points(scene: Scene, mine: Colours, his: Colours) -> Iterator[str]:
    board = scene.board
    for point in range(1, START + 1):
        my_stack = [mine] * board.mine[point]
        his_stack = [his] * board.his[scene.variant.across[point]]
        stack = my_stack + his_stack if board.my_pinned >> point & 1 else his_stack + my_stack
        for row, owner in enumerate(stack[:ROWS]):
            hides_others = row == ROWS - 1 and len(stack) > ROWS
            yield checker(spot_of(point, row), owner, stack.count(owner) if hides_others else None)
        if my_stack and his_stack:
            yield shapes.pin_mark(spot_of(point))


def _waiting(scene: Scene, mine: Colours, his: Colours) -> Iterator[str]:
    """Checkers on the bar and in the reserve wait on the side of the board where they enter."""
    for colours, side in ((mine, scene.board.mine), (his, scene.board.his)):
        for place, count in ((BAR, side[BAR]), (RESERVE, side[WAITING])):
            x, y = spot_of(place) if colours is mine else mirrored(spot_of(place))
            if count:
                yield checker((x, y), colours, count if count > 1 else None)
            if count and place == RESERVE:
                yield label((x, y + 0.57 * (MIDDLE - y)), "in", 13, _INLAY)


def _borne_off(scene: Scene, mine: Colours, his: Colours, his_tray_x: int) -> Iterator[str]:
    trays = ((mine, scene.board.mine, layout.RIGHT_TRAY_X), (his, scene.board.his, his_tray_x))
    for colours, side, tray_x in trays:
        for index in range(scene.variant.checkers - sum(side)):
            from_edge = 2 + index * _SLAB
            top = BOTTOM - from_edge - _SLAB if colours is mine else TOP + from_edge
            rim = f'rx="3" stroke="{colours.rim}"'
            yield rectangle(tray_x - RADIUS + 2, top, 2 * RADIUS - 4, _SLAB - 1, colours.body, rim)


def _cube_and_dice(scene: Scene, colours: Colours) -> Iterator[str]:
    if scene.cube and scene.is_cube_offered:
        yield shapes.cube((layout.LEFT_HALF + layout.HALF_WIDTH / 2, MIDDLE), scene.cube.value)
    elif scene.cube:
        heights = {"centre": MIDDLE, "mover": BOTTOM - RADIUS, "opponent": TOP + RADIUS}
        yield shapes.cube((layout.BAR_X, heights[scene.cube.owner]), scene.cube.value)
    for index, face in enumerate(scene.dice):
        from_centre = (index - (len(scene.dice) - 1) / 2) * (COLUMN + 4)
        x = layout.RIGHT_HALF + layout.HALF_WIDTH / 2 + from_centre
        yield shapes.die((x, MIDDLE), face, colours)


def _arrows(scene: Scene, hops: tuple[Hop, ...], fill: str, aside: float) -> Iterator[str]:
    """Each arrow goes from the top of one stack to the top of another, as the stacks change."""
    board = scene.board
    heights: Counter[int] = Counter()
    for point in range(1, START + 1):
        heights[point] = board.mine[point]
        if scene.variant.contact == "pin":
            heights[point] += board.his[scene.variant.across[point]]
    for source, target in hops:
        heights[source] -= 1
        start = spot_of(source, heights[source])
        yield shapes.arrow(start, spot_of(target, heights[target]), fill, aside)
        heights[target] += 1


def _captions(scene: Scene, mine: Colours, his: Colours, left: int) -> Iterator[str]:
    sides = (scene.board.mine, scene.board.his)
    heights = (layout.HEIGHT - layout.CAPTION / 2, layout.CAPTION / 2)
    remarks = (scene.status[:1].upper() + scene.status[1:], scene.terms)
    for index, colours in enumerate((mine, his)):
        y = heights[index]
        off = scene.variant.checkers - sum(sides[index])
        facts = [
            _shortened(scene.names[index]),
            scene.scores[index],
            f"{scene.board.pips[index]} pips",
            f"{off} off" if off else "",
        ]
        # The mark after a name keeps one in Arabic from drawing the figures into its own order.
        text = "\N{LEFT-TO-RIGHT MARK} · ".join(filter(None, facts))
        yield shapes.circle((left + 20, y), 7, colours.body, f'stroke="{colours.rim}"')
        yield label((left + 35, y), text, 15, _TEXT, 'text-anchor="start"')
        remark_spot = (layout.RIGHT_EDGE - layout.FRAME, y)
        fill = _TEXT if colours is mine else _QUIET_TEXT
        yield label(remark_spot, remarks[index], 15, fill, 'text-anchor="end"')


def _shortened(name: str) -> str:
    printable = "".join(letter for letter in name if letter.isprintable())
    return printable if len(printable) <= _LONGEST_NAME else printable[: _LONGEST_NAME - 1] + "…"
