"""Tables, progress bars and the coloured board. Rich loads only when one of them is needed."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from tavla.rules import Board, Variant

MINE = "O"
HIS = "X"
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

    from tavla.drawing.text import draw_board

    text = Text(draw_board(variant, board))
    frame_end = text.plain.rindex("+") + 1
    frame = text[:frame_end]
    caption = text[frame_end:]
    for pattern, style in _STYLES:
        frame.highlight_regex(pattern, style)
    Console(highlight=False).print(frame + caption)
