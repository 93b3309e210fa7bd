"""English that the library, its reports and the command share."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from tavla.coach.rollout_summary import has_gammons, points_json
from tavla.engine import Chances
from tavla.records.codec import Json
from tavla.records.files import Transcript
from tavla.rules import Variant


def plural(count: int, noun: str) -> str:
    """Return a count with its noun, such as "1 point" or "2 points"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def text_table(rows: Iterable[Sequence[str]]) -> str:
    """Return rows as columns of text, the first flush left and the others flush right."""
    cells = list(rows)
    first_width, *widths = (max(map(len, column)) for column in zip(*cells, strict=True))
    return "\n".join(
        "  ".join([first.ljust(first_width), *map(str.rjust, others, widths)]).rstrip()
        for first, *others in cells
    )


def headline(transcript: Transcript) -> str:
    """Return one line with the players, the score and the kind of match."""
    white, black = transcript.players
    white_score, black_score = transcript.score
    length = transcript.settings.length
    kind = f"to {plural(length, 'point')}" if length else "for points"
    if transcript.money_limit:
        kind += f" (written as a match to {transcript.money_limit}, which is its limit)"
    games = plural(len(transcript.games), "game")
    result = f"{white} {white_score}-{black_score} {black}"
    return f"{result}: {transcript.settings.variant} {kind}, {games}"


def warning_lines(transcript: Transcript) -> list[str]:
    """Return a line for each fault that was found in a match's file."""
    return [f"Warning: {warning}" for warning in transcript.warnings]


def chances_headings(variant: Variant) -> tuple[str, ...]:
    """Return the headings of `chances_cells`."""
    return ("Wins", "Gammons won", "Gammons lost") if has_gammons(variant) else ("Wins", "Points")


def short_chances_headings(variant: Variant) -> tuple[str, ...]:
    """Return those headings for a table that has little room."""
    return tuple(heading.replace("Gammons", "G") for heading in chances_headings(variant))


def chances_cells(variant: Variant, chances: Json) -> tuple[str, ...]:
    """Return the wins with the gammons won and lost, or with the points that can be expected."""
    if expected := points_json(variant, Chances(**chances)):
        return f"{chances['win']:6.1%}", f"{expected['points']:+6.2f}"
    return tuple(f"{chances[name]:6.1%}" for name in ("win", "win_gammon", "lose_gammon"))


def right_reply(cube: Json) -> str:
    """Return what the opponent should answer to a double: "beaver", "take" or "pass"."""
    if cube["beaver"]:
        return "beaver"
    return "take" if cube["take"] else "pass"
