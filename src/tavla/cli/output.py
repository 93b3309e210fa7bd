"""Tables, progress bars and the drawn board. Rich loads only when one of them is needed."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from tavla.rules import BAR, Board, Variant

MINE = "O"
HIS = "X"
_ROWS = 5  # of checkers on a point; a taller stack shows its count
_QUARTER = 6  # points
_SLOW_SECONDS = 3  # quicker work logs no progress
_STYLES = ((MINE, "bold bright_white"), (HIS, "bold red"), ("[ox]", "dim"), ("[-+|]", "yellow"))


def plural(count: int, noun: str) -> str:
    """Return a count with its noun, such as "1 point" or "2 points"."""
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
    """Show a bar on standard error, and yield a function that is told how much is done.

    Where standard error is not a terminal, slow work prints a line at every tenth instead.
    """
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
            is_slow = (bar.tasks[0].elapsed or 0) > _SLOW_SECONDS
            if not console.is_terminal and is_slow and tenths > tenths_logged:
                tenths_logged = tenths
                console.print(f"{label}: {min(tenths, 10)}0%", highlight=False)

        yield advance


@contextmanager
def counter(label: str) -> Iterator[Callable[[int], None]]:
    """Show a count on a terminal's standard error, for work whose total is not yet known."""
    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn

    console = Console(stderr=True)
    columns = (SpinnerColumn(), "{task.description}: {task.completed:,}")
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done: bar.update(task, completed=done)


def show_board(variant: Variant, board: Board) -> None:
    """Print the board, in colour on a terminal."""
    from rich.console import Console
    from rich.text import Text

    text = Text(draw_board(variant, board))
    frame_end = text.plain.rindex("+") + 1
    frame = text[:frame_end]
    caption = text[frame_end:]
    for pattern, style in _STYLES:
        frame.highlight_regex(pattern, style)
    Console(highlight=False).print(frame + caption)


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
