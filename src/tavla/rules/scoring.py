"""A match's score and the Crawford rule, for `Match` and for the file readers alike."""

from __future__ import annotations

from .events import Side
from .game import Game
from .owed import owed_at_the_start
from .settings import Settings

Score = tuple[int, int]
"""White's points and Black's."""


def score_after(score: Score, winner: Side | None, points: int) -> Score:
    """Return the score once `winner` has gained `points`. A draw leaves it as it was."""
    white, black = score
    if winner is Side.WHITE:
        return white + points, black
    if winner is Side.BLACK:
        return white, black + points
    return white, black


def is_match_won(length: int | None, score: Score) -> bool:
    """Say whether a side has reached the match's length. Unlimited play has none."""
    return length is not None and max(score) >= length


def is_match_point(length: int | None, score: Score) -> bool:
    """Say whether a side needs exactly one more point."""
    return length is not None and length - 1 in score


def is_crawford_due(length: int | None, score: Score, *, had_crawford: bool) -> bool:
    """Say whether the game that begins at this score is the first one at match point."""
    return is_match_point(length, score) and not had_crawford


def new_game(settings: Settings, index: int, score: Score, *, is_crawford: bool = False) -> Game:
    """Set up game `index`, counted from 0. A game without a cube is never a Crawford game."""
    variant = settings.variant_of_game(index)
    away = None
    if settings.length is not None:
        # A file may go on after its match is won. The winner then counts as needing one point.
        white, black = (max(settings.length - points, 1) for points in score)
        away = (white, black)
    return Game(
        variant=variant,
        board=settings.start_board(variant),
        owed=owed_at_the_start(variant),
        away=away,
        is_crawford=is_crawford and variant.cube,
    )
