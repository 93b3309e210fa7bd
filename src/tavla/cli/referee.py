"""`tavla moves` and `tavla outcome`."""

from __future__ import annotations

from tavla import rules
from tavla.engine.request import read_dice, read_position
from tavla.records.codec import Json
from tavla.rules.outcome import require_playable

from .output import plural, show_board, show_table


def moves(request: Json) -> Json:
    """Return the boards that the roll can lead to."""
    return {"results": sorted(str(play.result) for play in _plays(request))}


def show_moves(request: Json, _answer: Json) -> None:
    """Print the board, and each play in notation."""
    plays = _plays(request)
    position = read_position(request)
    show_board(position.variant, position.board)
    print(f"\n{plural(len(plays), 'legal play')}" if plays else "\nNo legal play: the turn passes.")
    if plays:
        show_table(("Play", "Result"), ((str(play), str(play.result)) for play in plays))


def outcome(request: Json) -> Json:
    """Return who has won, if anyone, and how many points."""
    position = read_position(request)
    end = rules.outcome(position.variant, position.board, mover_started=position.mover_started)
    return {"winner": end and end.winner, "points": end.value if end else 0}


def show_outcome(_request: Json, answer: Json) -> None:
    """Print the outcome as a sentence."""
    if answer["points"]:
        print(f"The {answer['winner']} wins {plural(answer['points'], 'point')}.")
    else:
        print("The game is drawn." if answer["winner"] else "The game goes on.")


def _plays(request: Json) -> tuple[rules.Play, ...]:
    position = read_position(request)
    require_playable(position.variant, position.board)
    return rules.legal_plays(
        position.variant, position.board, read_dice(request), position.owed.steps
    )
