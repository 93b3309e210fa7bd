"""A board in plain ASCII."""

from __future__ import annotations

from tavla.rules import BAR, Board, Variant

from .scene import Scene

MINE = "O"
HIS = "X"
_ROWS = 5  # of checkers on a point; a taller stack shows its count
_QUARTER = 6  # points
_CUBE_PLACES = {"centre": "in the centre", "mover": f"{MINE}'s", "opponent": f"{HIS}'s"}


def scene_text(scene: Scene) -> str:
    """Draw the board, and say under it who must do what, and for which stakes."""
    facts = []
    if scene.status:
        name, _ = scene.names
        facts.append(f"{MINE} ({name}) {scene.status}" if name else f"{MINE} {scene.status}")
    if scene.cube:
        place = "offered" if scene.is_cube_offered else _CUBE_PLACES[scene.cube.owner]
        facts.append(f"cube {scene.cube.value}, {place}")
    if any(scene.scores):
        my_score, his_score = scene.scores
        facts.append(f"{MINE} {my_score}, {HIS} {his_score}")
    lines = [draw_board(scene.variant, scene.board), " " + " | ".join([*facts, scene.terms])]
    if scene.arrows_in_words:
        lines.append(f" Play {scene.arrows_in_words}")
    return "\n".join(lines)


def draw_board(variant: Variant, board: Board) -> str:
    """Draw the board in the mover's numbering. He is O; a pinned checker is in lower case."""
    top = range(13, 25)
    bottom = range(12, 0, -1)
    edge = "+" + "-" * 18 + "+---+" + "-" * 18 + "+"
    lines = [_numbers(top), edge]
    lines += [_row(variant, board, top, row, HIS * board.his[BAR]) for row in range(_ROWS)]
    lines.append("|" + " " * 18 + "|   |" + " " * 18 + "|")
    mine_on_bar = MINE * board.mine[BAR]
    lines += [_row(variant, board, bottom, row, mine_on_bar) for row in reversed(range(_ROWS))]
    lines += [edge, _numbers(bottom)]
    sides = zip((MINE, HIS), (board.mine, board.his), board.pips, strict=True)
    counts = (
        f"{mark}: {pips} pips, {variant.checkers - sum(side)} off" for mark, side, pips in sides
    )
    lines.append(" " + "     ".join(counts))
    if any(board.reserves):
        my_reserve, his_reserve = board.reserves
        lines.append(f" Still to enter: {MINE} {my_reserve}, {HIS} {his_reserve}")
    if variant.direction == "parallel":
        lines.append(f" {MINE} moves from 24 to 1, and {HIS} from 12 to 1 and on from 24 to 13")
    return "\n".join(lines)


def _numbers(points: range) -> str:
    cells = [f"{point:>2} " for point in points]
    return f" {''.join(cells[:_QUARTER])}     {''.join(cells[_QUARTER:])}".rstrip()


def _row(variant: Variant, board: Board, points: range, row: int, bar: str) -> str:
    cells = [_cell(_stack(variant, board, point), row) for point in points]
    return f"|{''.join(cells[:_QUARTER])}|{_cell(bar, row)}|{''.join(cells[_QUARTER:])}|"


def _stack(variant: Variant, board: Board, point: int) -> str:
    mine = MINE * board.mine[point]
    his = HIS * board.his[variant.across[point]]
    if board.my_pinned >> point & 1:
        return mine.lower() + his
    return his.lower() + mine if mine else his


def _cell(stack: str, row: int) -> str:
    if row == _ROWS - 1 and len(stack) > _ROWS:
        return f"{stack.count(stack[-1]):>2} "
    return f" {stack[row : row + 1] or ' '} "
