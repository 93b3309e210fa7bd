"""Online play's commands: entries in, views out. The page does the talking and the storing."""

from __future__ import annotations

from typing import Literal, cast

from tavla.app.match.actions import Action, event_of
from tavla.app.match.messages import PastEvent, StoredMatch
from tavla.app.match.open_matches import NotOpenError
from tavla.app.match.past_events import past_events
from tavla.protocol import outbox
from tavla.protocol.client_frames import Command, SealingCommand
from tavla.protocol.entries import EndedEntry, Entry
from tavla.protocol.outbox import Settlement
from tavla.protocol.rewinding import Rewind, rewind
from tavla.protocol.server_frames import ServerFrame
from tavla.protocol.stored_match import read_header
from tavla.rules import Side

from .messages import OnlineStep, OnlineView
from .shown_match import ShownMatch


class OnlineCommands:
    """Keeps one online match open. That only saves replaying: the truth is what the page has."""

    def __init__(self) -> None:
        self._open: ShownMatch | None = None

    def open_online(self, saved: StoredMatch) -> OnlineView:
        """Check and open a match from its `tavla-sitting` header and its entries."""
        self._open = ShownMatch(saved)
        return self._open.view()

    def hear_online(self, match: str, seq: int, entries: list[Entry]) -> list[OnlineStep]:
        """Check the entries after `seq`, and return what to show for each."""
        shown = self._open_at(match, seq)
        steps = [shown.step(entry) for entry in entries]
        # The log has one event for every way of losing a match early. Its last entry says which.
        ended = shown.witnessed.log.ended
        if ended:
            for step in steps:
                event = step["event"]
                if event and event["type"] == "forfeit":
                    event["type"] = _forfeit_as_told(ended)
        return steps

    def rewind_online(self, saved: StoredMatch, entries: list[Entry]) -> Rewind | None:
        """Compare a stored daily match with the server's whole log, which a restore can shorten."""
        heard = cast(list[Entry], saved["events"])
        return rewind(heard, entries, read_header(saved["header"]).rolls_shown)

    def online_game_so_far(self, saved: StoredMatch) -> list[PastEvent]:
        """Return the plays and choices of the present game, with this device's player as White."""
        shown = ShownMatch(saved)
        return past_events(shown.match.settings, shown.shown_events)

    def say_online(self, match: str, seq: int, action: Action, command_id: str) -> Command:
        """Return the command that asks the server for an action."""
        shown = self._open_at(match, seq)
        event = event_of(action, shown.match.game, Side.WHITE)
        return shown.witnessed.command(event, command_id)

    def settle_online(
        self,
        waiting: list[Command],
        frame: ServerFrame,
        side: int | None,
        owed: SealingCommand | None,
    ) -> Settlement:
        """Say which waiting commands a frame has answered, and which to send now."""
        return outbox.settle(waiting, frame, side, owed)

    def _open_at(self, match: str, seq: int) -> ShownMatch:
        shown = self._open
        if not shown or shown.code != match or shown.witnessed.log.seq != seq:
            raise NotOpenError("the match must be opened first")
        return shown


def _forfeit_as_told(ended: EndedEntry) -> Literal["forfeit", "timeout", "abandoned", "withdrawn"]:
    if ended.get("is_withdrawal"):
        return "withdrawn"
    if ended["reason"] == "timeout":
        return "timeout"
    return "abandoned" if ended["reason"] == "abandoned" else "forfeit"
