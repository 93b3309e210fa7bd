"""An online match as its player's screen shows it: he is always White there."""

from __future__ import annotations

from dataclasses import replace
from typing import cast

from tavla.app.match.clock_view import clock_view
from tavla.app.match.event_view import event_view
from tavla.app.match.match_view import view_of
from tavla.app.match.messages import StoredMatch, View
from tavla.app.match.reports import finished
from tavla.protocol.arrival import seeds_due
from tavla.protocol.endings import final_score, walkover_winner
from tavla.protocol.entries import Entry
from tavla.protocol.messages import PAUSE_AFTER_A_GAME
from tavla.protocol.stored_match import read_header
from tavla.protocol.witnessed_match import WitnessedMatch
from tavla.records import Player
from tavla.rules import Event, Side, events

from .messages import DailyWait, OnlineStep, OnlineView


class ShownMatch:
    """A witnessed match, and in `match` the same one with its player as White.

    For the player in the second seat, each event is applied again with the sides exchanged.
    """

    def __init__(self, stored: StoredMatch) -> None:
        header = read_header(stored["header"])
        opened, *entries = cast(list[Entry], stored["events"])
        self.code = header.code
        self.witnessed = WitnessedMatch(opened, header.side, header.seed, header.rolls_shown)
        self.match = self.witnessed.log.match
        self._started = header.started
        self._is_player = self.witnessed.side is not None
        self._near_seat = self.witnessed.side or Side.WHITE  # a spectator sits behind the host
        self.shown_events: list[Event] = []
        for entry in entries:
            self._hear(entry)

    def step(self, entry: Entry) -> OnlineStep:
        """Take in the next entry, and return what the screen is to show for it."""
        before = self.match
        event = self._hear(entry)
        return {
            "event": event_view(before, event) if event else None,
            "is_forced": isinstance(event, events.Move) and "id" not in entry,
            "online": self.view(),
        }

    def view(self) -> OnlineView:
        """Return all that the screen shows of the match as it stands."""
        witnessed = self.witnessed
        log = witnessed.log
        has_result = log.ended is not None and log.match.is_over
        has_seat_given_a_hash = self._is_player and log.hashes[self._near_seat] is not None
        return {
            "status": log.status,
            "terms": log.terms,
            "tournament": log.tournament,
            "view": self._match_view(),
            "clock": clock_view(log.clock, self._near_seat) if log.clock else None,
            "daily": self._daily_wait(),
            "pause_after_game": PAUSE_AFTER_A_GAME,
            "has_play": log.has_play,
            "waiting_since": log.since,
            "seeds_due": seeds_due(log, has_anybody_come=True) if log.status == "sealing" else None,
            "is_invited": log.is_by_invitation and self._near_seat is Side.BLACK,
            "owed": witnessed.owed,
            "has_other_seed": has_seat_given_a_hash and not witnessed.gave_the_seed,
            "is_unrevealed": bool(log.ended and log.rolls and not log.ended["seed"]),
            "reason": log.ended["reason"] if log.ended else None,
            "walkover_winner": self._walkover_winner(),
            "finished": finished(witnessed.record(self._started)) if has_result else None,
        }

    def _hear(self, entry: Entry) -> Event | None:
        """Take in an entry, and return its event as the screen shows it."""
        self.witnessed.hear(entry)
        event = self.witnessed.log.last_event
        if entry["type"] != "event" or event is None:
            return None
        if self._near_seat is Side.WHITE:
            self.match = self.witnessed.log.match
        else:
            event = _with_sides_exchanged(event)
            self.match = self.match.apply(event)
        self.shown_events.append(event)
        return event

    def _match_view(self) -> View:
        log = self.witnessed.log
        names = (*log.players, "")  # the second seat may be empty
        near = Player("Player" if self._is_player else names[self._near_seat])
        far = Player(names[self._near_seat.opponent])
        is_to_act = self._is_player and log.status == "playing" and self.match.actor is Side.WHITE
        view = view_of(self.match, (near, far), self.code, log.seq, automatic=not is_to_act)
        view["score"] = final_score(self.match.score, self.match.winner, log.terms["length"])
        view["is_shared"] = False
        values = view["resign_values"]
        view["resign_values"] = [value for value in values if value >= log.least_resignation]
        return view

    def _daily_wait(self) -> DailyWait | None:
        log = self.witnessed.log
        if log.daily_deadline is None:
            return None
        return {
            "sides": [0 if side is self._near_seat else 1 for side in log.awaited],
            "deadline": log.daily_deadline,
            "was_resealed": log.reseals.round > 0,
        }

    def _walkover_winner(self) -> Side | None:
        log = self.witnessed.log
        if not log.ended:
            return None
        seat = walkover_winner(log.ended["reason"], log.ended["absent"], log.tournament)
        if seat is None:
            return None
        return Side.WHITE if seat == self._near_seat else Side.BLACK


def _with_sides_exchanged(event: Event) -> Event:
    if isinstance(event, events.Opening):
        white_die, black_die = event.dice
        return events.Opening((black_die, white_die))
    if isinstance(event, events.NextGame):
        return event
    return replace(event, side=event.side.opponent)
