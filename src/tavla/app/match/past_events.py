"""The present game so far, for a screen that was not open to see it played."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from tavla.records.record import replay
from tavla.rules import Event, Settings, events

from .event_view import event_view
from .match_view import game_board
from .messages import PastEvent


def past_events(settings: Settings, history: Sequence[Event]) -> list[PastEvent]:
    """Return the plays and choices of the last game in `history`. A play tells its own roll."""
    games_begun = (n for n, event in enumerate(history, 1) if isinstance(event, events.NextGame))
    first = max(games_begun, default=0)
    states = list(replay(settings, history))[first:]
    past: list[PastEvent] = []
    for event, (before, after) in zip(history[first:], pairwise(states), strict=True):
        view = event_view(before, event)
        if view["type"] == "opening" or view["type"] == "roll" or view["type"] == "next_game":
            continue
        past.append({"event": view, "board": game_board(after.game)})
    return past
