"""Playing a match: one action in, the events to store and the new view out."""

from __future__ import annotations

from collections.abc import Callable
from io import BytesIO

from tavla.dice import SealedDice
from tavla.dice.seal import SALT_BYTES, SEED_BYTES, with_phrase
from tavla.engine.kernel import Net
from tavla.records import Player, Table
from tavla.records.codec import MAX_EVENTS, write_event
from tavla.records.json_input import hex_bytes
from tavla.rules import Phase, Rule, RuleError, Settings, Side, TavlaError, events

from .actions import Action, event_of
from .computer_players import ComputerPlayers
from .event_view import event_view
from .match_view import is_automatic, match_view
from .messages import Reply, Setup, StartedMatch, StoredMatch, View
from .reports import finished
from .stored_match import resume, write_header

ENTROPY_BYTES = 3 * SEED_BYTES + SALT_BYTES

_MATCHES_KEPT = 4
_EVENTS_IN_A_LONG_GAME = 2000


class NotOpenError(TavlaError):
    """The page's storage and this process disagree. Storage is right: open the match again."""

    code = "not_open"


def dice_from(entropy: str) -> SealedDice:
    """Seal dice with random bytes that the page has drawn."""
    return SealedDice.draw(BytesIO(hex_bytes(entropy, ENTROPY_BYTES, "the entropy")).read)


def settings_of(setup: Setup) -> Settings:
    """Return the settings that a set-up asks for, or raise an error that says what is wrong."""
    return Settings(setup["variant"], setup["length"], setup["options"], setup["start"])


class OpenMatches:
    """The latest matches, kept only to save replaying them. The truth is what the page stored."""

    def __init__(self, load_net: Callable[[str], Net]) -> None:
        self._tables: dict[str, Table] = {}
        self._computers = ComputerPlayers(load_net)

    def begin(self, setup: Setup, entropy: str, phrase: str, started: str) -> StartedMatch:
        """Start a match. A phrase takes the place of the first player's seed."""
        dice = with_phrase(dice_from(entropy), phrase)
        white, black = setup["names"]
        players = Player(white or "White"), Player(black or "Black", setup["level"])
        table = Table.open(settings_of(setup), dice, players, started=started)
        return {"header": write_header(table), "view": self._keep(table)}

    def open(self, stored: StoredMatch) -> View:
        """Replay a stored match, keep it open, and return its view."""
        return self._keep(resume(stored))

    def act(self, match_id: str, seq: int, action: Action, seed: int) -> Reply:
        """Act on the match as it stands after `seq` events. `seed` decides the computer's slips."""
        before = self.table_at(match_id, seq)
        if action["type"] == "advance":
            table = self._advanced(before, seed)
        else:
            table = _after_tap(before, action)
        return self._reply(before, table, self._keep(table))

    def foresee(self, match_id: str, seq: int) -> Reply:
        """Return the reply that rolling would get. The match stays as it is."""
        before = self.table_at(match_id, seq)
        table = _after_tap(before, {"type": "roll"})
        return self._reply(before, table, match_view(table))

    def table_at(self, match_id: str, seq: int) -> Table:
        """Return an open match, or raise NotOpenError unless it stands at `seq` events."""
        table = self._tables.get(match_id)
        if table is None or len(table.events) != seq:
            raise NotOpenError("the match must be opened from storage first")
        return table

    def _advanced(self, table: Table, seed: int) -> Table:
        if not is_automatic(table):
            raise RuleError(Rule.NOT_YOUR_TURN)
        actor = table.match.actor
        if actor is None:
            return table.roll()  # the opening roll
        event = self._computers.decide(table.players[actor], table.match, seed)
        return table.apply(event) if event else table.roll()

    def _reply(self, before: Table, table: Table, view: View) -> Reply:
        new_events = table.events[len(before.events) :]
        return {
            "events": [write_event(event) for event in new_events],
            "event": event_view(before.match, new_events[-1]),
            "view": view,
            "finished": finished(table.record()) if table.match.is_over else None,
            "notices": self._computers.take_notices(),
        }

    def _keep(self, table: Table) -> View:
        """Keep a match as the latest one, and return its view."""
        view = match_view(table)
        self._tables.pop(view["id"], None)
        self._tables[view["id"]] = table
        if len(self._tables) > _MATCHES_KEPT:
            oldest = next(iter(self._tables))
            del self._tables[oldest]
        return view


def _after_tap(table: Table, action: Action) -> Table:
    """The table after a person's action. Only ending the match is allowed out of turn."""
    match = table.match
    if is_automatic(table) and action["type"] not in ("forfeit", "stop"):
        raise RuleError(Rule.NOT_YOUR_TURN)
    event = event_of(action, match.game, _tapping_side(table))
    if event:
        return table.apply(event)
    if match.phase is not Phase.OVER:
        return table.roll()
    is_record_full = len(table.events) > MAX_EVENTS - _EVENTS_IN_A_LONG_GAME
    return table.apply(events.Stop(Side.WHITE) if is_record_full else events.NextGame())


def _tapping_side(table: Table) -> Side:
    """The side to act, or White if that is the computer or nobody."""
    actor = table.match.actor
    return Side.WHITE if actor is None or table.players[actor].level else actor
