"""Results as CSV, in which a name is never taken for a formula or a number."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable

from .model import Tournament
from .standings import standings

_FIGURES = ("points", "wins", "losses", "buchholz", "berger", "difference")


def standings_csv(tournament: Tournament) -> str:
    """One row for each player."""
    rows = (
        (row.place, _name(tournament, row.player), *(getattr(row, key) for key in _FIGURES))
        for row in standings(tournament)
    )
    return _csv(("place", "player", *_FIGURES), rows)


def games_csv(tournament: Tournament) -> str:
    """One row for each result."""
    rows = (
        (
            game.round,
            "consolation" if game.is_consolation else "main",
            *(_name(tournament, player) for player in (*game.players, None)[:2]),
            *game.result.score,
            _name(tournament, game.result.winner),
            game.result.how,
            game.match or "",
        )
        for game in tournament.games
        if game.result
    )
    headings = "round bracket first second first_score second_score winner how match"
    return _csv(headings.split(), rows)


def _name(tournament: Tournament, player: int | None) -> str:
    name = "" if player is None else tournament.players[player].name
    return name if name[:1].isalpha() or not name else f"'{name}"


def _csv(headings: Iterable[str], rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO("\ufeff")  # without the mark, Excel misreads UTF-8
    text.seek(1)
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows([headings, *rows])
    return text.getvalue()
