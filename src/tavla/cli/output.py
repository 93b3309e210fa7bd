"""Tables, progress bars and the drawn board. Rich loads only when one of them is needed."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from tavla.rules import BAR, Board, Variant

MINE, HIS = "O", "X"
_ROWS = 5
_STYLES = ((MINE, "bold bright_white"), (HIS, "bold red"), ("[ox]", "dim"), ("[-+|]", "yellow"))


def plural(count: int, noun: str) -> str:
    """Such as "1 point" or "2 points"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def show_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Print rows of plain text under headings."""
    from rich.console import Console
    from rich.table import Column, Table

    table = Table(*(Column(name, overflow="fold") for name in headings), box=None)
    for row in rows:
        table.add_row(*row)
    Console(markup=False, highlight=False).print(table)


@contextmanager
def progress(label: str, total: float) -> Iterator[Callable[[float], None]]:
    """A bar on standard error, given how much is done. A log gets a line every tenth instead."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    tenths_logged = 0
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(label, total=total)

        def advance(done: float) -> None:
            nonlocal tenths_logged
            bar.update(task, completed=done)
            tenths = int(10 * done / total) if total else 10
            is_slow = (bar.tasks[0].elapsed or 0) > 3
            if not console.is_terminal and is_slow and tenths > tenths_logged:
                tenths_logged = tenths
                console.print(f"{label}: {min(tenths, 10)}0%", highlight=False)

        yield advance


def show_board(variant: Variant, board: Board) -> None:
    """Print the board, in colour on a terminal."""
    from rich.console import Console
    from rich.text import Text

    text = Text(draw_board(variant, board))
    frame_end = text.plain.rindex("+") + 1
    head, tail = text[:frame_end], text[frame_end:]
    for pattern, style in _STYLES:
        head.highlight_regex(pattern, style)
    Console(highlight=False).print(head + tail)


def draw_board(variant: Variant, board: Board) -> str:
    """The board in the mover's numbering. He is O; a pinned checker is in lower case."""
    top, bottom = range(13, 25), range(12, 0, -1)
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
    return "\n".join([*lines, " " + "     ".join(counts)])


def _numbers(points: range) -> str:
    cells = [f"{point:>2} " for point in points]
    return f" {''.join(cells[:6])}     {''.join(cells[6:])}".rstrip()


def _row(variant: Variant, board: Board, points: range, row: int, bar: str) -> str:
    cells = [_cell(_stack(variant, board, point), row) for point in points]
    return f"|{''.join(cells[:6])}|{_cell(bar, row)}|{''.join(cells[6:])}|"


def _stack(variant: Variant, board: Board, point: int) -> str:
    mine, his = MINE * board.mine[point], HIS * board.his[variant.across[point]]
    if board.my_pinned >> point & 1:
        return mine.lower() + his
    return his.lower() + mine if mine else his


def _cell(stack: str, row: int) -> str:
    if row == _ROWS - 1 and len(stack) > _ROWS:
        return f"{stack.count(stack[-1]):>2} "
    return f" {stack[row : row + 1] or ' '} "
