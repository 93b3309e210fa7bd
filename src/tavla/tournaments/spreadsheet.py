"""Results as CSV, in which a name is never taken for a formula or a number."""

from __future__ import annotations

import csv
import io

from .model import Result, ShownName, Tournament
from .standings import standings

_BYTE_ORDER_MARK = "\ufeff"  # without it, Excel misreads UTF-8
_STANDINGS_HEADINGS = (
    "place", "player", "points", "wins", "losses", "buchholz", "berger", "difference", "guest",
    "withdrawn", "bot",
)  # fmt: skip
_GAMES_HEADINGS = (
    "round", "bracket", "first", "second", "first_score", "second_score", "winner", "how", "match",
    "first_guest", "second_guest", "first_bot", "second_bot",
)  # fmt: skip


def standings_csv(tournament: Tournament, names: list[ShownName] | None = None) -> str:
    """Write a row for each player. Without `names`, players have those that they entered under."""
    names = names or _as_entered(tournament)
    rows: list[tuple[object, ...]] = [
        (
            row.place,
            _name_cell(names, row.player),
            row.points,
            row.wins,
            row.losses,
            row.buchholz,
            row.berger,
            row.difference,
            _guest_cell(names, row.player),
            "yes" if tournament.players[row.player].is_withdrawn else "no",
            _bot_cell(names, row.player),
        )
        for row in standings(tournament)
    ]
    return _csv(_STANDINGS_HEADINGS, rows)


def games_csv(tournament: Tournament, names: list[ShownName] | None = None) -> str:
    """Write a row for each result. Without `names`, players have those that they entered under."""
    names = names or _as_entered(tournament)
    rows: list[tuple[object, ...]] = []
    for game in tournament.games:
        result = game.result
        if result is None:
            continue
        first = game.players[0]
        second = None if game.is_bye else game.players[1]
        rows.append(
            (
                game.round,
                "consolation" if game.is_consolation else "main",
                _name_cell(names, first),
                _name_cell(names, second),
                *(result.full_score or result.score),
                _name_cell(names, result.winner),
                _how_cell(result),
                game.match or "",
                _guest_cell(names, first),
                _guest_cell(names, second),
                _bot_cell(names, first),
                _bot_cell(names, second),
            )
        )
    return _csv(_GAMES_HEADINGS, rows)


def _as_entered(tournament: Tournament) -> list[ShownName]:
    return [ShownName(player.name) for player in tournament.players]


def _name_cell(names: list[ShownName], player: int | None) -> str:
    """A leading apostrophe keeps a name such as "=A1" or "007" as text."""
    name = "" if player is None else names[player].name
    return f"'{name}" if name and not name[0].isalpha() else name


def _how_cell(result: Result) -> str:
    if result.is_retirement:
        return "retired"
    if result.is_withdrawal:
        return "withdrawn"
    return result.early_end or result.how


def _guest_cell(names: list[ShownName], player: int | None) -> str:
    if player is None:
        return ""
    return "yes" if names[player].is_guest else "no"


def _bot_cell(names: list[ShownName], player: int | None) -> str:
    if player is None:
        return ""
    return "yes" if names[player].is_bot else "no"


def _csv(headings: tuple[str, ...], rows: list[tuple[object, ...]]) -> str:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows([headings, *rows])
    return _BYTE_ORDER_MARK + text.getvalue()
