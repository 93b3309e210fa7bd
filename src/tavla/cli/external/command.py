"""The command and its arguments."""

from typing import Annotated, Literal

import typer
from typer import Option

from ..options import DepthName, Level

_PORT = 8401

commands = typer.Typer()


@commands.command()
def external(
    port: Annotated[int, Option(min=0, max=65535, help="0 picks a free one.")] = _PORT,
    host: Annotated[str, Option(help="Anyone who can reach it may use the engine.")] = "127.0.0.1",
    level: Level = "master",
    depth: DepthName = "standard",
    jacoby: Annotated[bool, Option(help="Whether money play has the Jacoby rule.")] = True,
    lines: Annotated[
        Literal["auto", "gnubg", "fibs"],
        Option(help='Whose board lines to expect. auto: fibs if the first name is "You".'),
    ] = "auto",
) -> None:
    """Listen as GNU Backgammon's external player."""
    from tavla.engine.depths import depth_named

    from .listener import listen
    from .player import Terms

    listen(host, port, Terms(level, depth_named(depth), jacoby, lines))
