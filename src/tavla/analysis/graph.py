"""The report's graph: one player's equity through a match, with its games and its errors.

Places across it are percentages, so it fills any width without stretching its text or its marks.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from html import escape
from itertools import groupby
from math import ceil

from tavla.rules import Side

from .decisions import Decision

# These are in pixels.
_TOP = 26
_PLOT_HEIGHT = 150
_BOTTOM = _TOP + _PLOT_HEIGHT
_HEIGHT = _BOTTOM + 10
_RADII = {"error": 4, "blunder": 6}

_HIGHEST_EQUITY = 3
# A game needs this percentage of the width for its number, and this for the word "Game" too.
_ROOM_FOR_A_NUMBER = 4
_ROOM_FOR_A_TITLE = 18


def equity_graph(
    players: tuple[str, str], decisions: Sequence[Decision], anchors: Mapping[int, str]
) -> str:
    """Return the graph with its caption. `anchors` has the id of each error, by its index."""
    if not decisions:
        return ""
    plot = _Plot(decisions)
    marks = (plot.mark(index, anchor) for index, anchor in anchors.items())
    drawn = "".join([*plot.scale(), *plot.games(), *marks])
    first, second = (f"<bdi>{escape(name)}</bdi>" for name in players)
    return (
        f'<figure class="graph"><svg height="{_HEIGHT}" role="group" aria-label="Equity graph">'
        f'{drawn}</svg></figure><p class="quiet">The line is the equity of {first} in each game. '
        f"Dots mark mistakes by {first}, and rings those by {second}: gold for an error, and "
        "red for a blunder. Each leads to its position.</p>"
    )


class _Plot:
    """Gives each decision an equal share of the width."""

    def __init__(self, decisions: Sequence[Decision]) -> None:
        self._decisions = decisions
        self._share = 100 / len(decisions)
        highest = max(abs(decision._judged.equity) for decision in decisions)
        self._limit = min(max(ceil(round(highest, 1)), 1), _HIGHEST_EQUITY)

    def scale(self) -> Iterator[str]:
        for equity in range(-self._limit, self._limit + 1):
            y = self._y(equity)
            label = f"{equity:+}".replace("-", "\N{MINUS SIGN}") if equity else "0"
            yield f'<line class="{"rule" if equity else "level"}" x2="100%" y1="{y}" y2="{y}"/>'
            yield f'<text class="scale" x="-8" y="{y}">{label}</text>'

    def games(self) -> Iterator[str]:
        numbered = range(len(self._decisions))
        for game, members in groupby(numbered, key=lambda index: self._decisions[index].game):
            indexes = list(members)
            left = f"{indexes[0] * self._share:.2f}%"
            yield f'<line class="border" x1="{left}" x2="{left}" y1="4" y2="{_BOTTOM}"/>'
            width = len(indexes) * self._share
            if width >= _ROOM_FOR_A_NUMBER:
                title = f"Game {game}" if width >= _ROOM_FOR_A_TITLE else game
                yield f'<text x="{left}" dx="4" y="15">{title}</text>'
            points = " ".join("{},{}".format(*self._place(index)) for index in indexes)
            yield (
                f'<svg viewBox="0 0 100 {_HEIGHT}" preserveAspectRatio="none">'
                f'<polyline points="{points}"/></svg>'
            )

    def mark(self, index: int, anchor: str) -> str:
        decision = self._decisions[index]
        x, y = self._place(index)
        shape = "dot" if decision.side == Side.WHITE else "ring"
        return (
            f'<a href="#{anchor}"><title>{escape(str(decision))}</title>'
            f'<circle class="{shape} {decision.grade}" cx="{x}%" cy="{y}" '
            f'r="{_RADII[decision.grade]}"/></a>'
        )

    def _place(self, index: int) -> tuple[float, float]:
        x = round((index + 0.5) * self._share, 2)
        return x, self._y(self._decisions[index]._judged.equity)

    def _y(self, equity: float) -> float:
        shown = min(max(equity / self._limit, -1), 1)
        return round(_TOP + _PLOT_HEIGHT * (1 - shown) / 2, 1)
