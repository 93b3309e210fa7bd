"""The house's side of an online match: which entries a command, or the passing of time, adds."""

from __future__ import annotations

from typing import NamedTuple

from tavla.dice import Seal, SealedDice
from tavla.protocol.arrival import seeds_due
from tavla.protocol.client_frames import Command, SealingCommand, TurnCommand
from tavla.protocol.entries import (
    EndedEntry,
    Entry,
    EventEntry,
    HashEntry,
    ResealEntry,
    SeatedEntry,
    SeedEntry,
)
from tavla.protocol.log import Log, MismatchError
from tavla.protocol.messages import CLAIM_AFTER, DAY, Reason
from tavla.protocol.server_frames import Absences
from tavla.records.codec import read_event, write_event
from tavla.rules import Event, Phase, Rule, RuleError, Side, events
from tavla.server.core.refusals import RefusalError

from .spelling import standard_spelling

_NOBODY_AWAY: Absences = (None, None)
_DAILY_TABLE_STAYS_OPEN = 7 * DAY
_MOST_ENTRIES_AT_ONCE = 200  # two blocked sides could otherwise roll for ever


class Conclusion(NamedTuple):
    """Why a match ends, and which sides failed to come."""

    reason: Reason
    absent: list[int]


class Draft:
    """Entries that are not yet stored, and the log as they would leave it.

    Once `ending` is set, whoever stores the draft calls `reveal` to add the last entry.
    """

    def __init__(self, log: Log, seal: Seal | None, now: int) -> None:
        self.log = log
        self.entries: list[Entry] = []
        self.ending: Conclusion | None = None
        self._seal = seal
        self._now = now

    def seat(self, joiner: str) -> None:
        """Give the second seat to the player of that name."""
        host = self.log.players[Side.WHITE]
        self._add(
            SeatedEntry(seq=self._next_seq, type="seated", at=self._now, players=[host, joiner])
        )

    def obey(self, side: Side, command: Command, away: Absences = _NOBODY_AWAY) -> None:
        """Carry out a command, or raise TavlaError. One that comes too late loses on time."""
        if self.log.ended:
            raise RuleError(Rule.MATCH_OVER)
        self.let_time_pass()
        if self.ending:
            return
        if command["type"] == "hash" or command["type"] == "seed" or command["type"] == "reseal":
            self._add_to_the_dice(side, command)
            return
        if command["type"] == "forfeit":
            self.concede(side, "resigned" if self.log.status == "playing" else "aborted")
        elif command["type"] == "claim":
            self._claim(side, away)
        else:
            self._take_turn(side, command)
        self._acknowledge(side, command)

    def let_time_pass(self, away: Absences = _NOBODY_AWAY) -> None:
        """End the match if a deadline has passed, or an absence has lasted too long."""
        deadline = deadline_of(self.log)
        gone = self._gone_too_long(away)
        if self._seal is None:  # it was restored from a backup that did not keep it
            self.void()
        elif deadline is not None and deadline <= self._now:
            self._end_at_the_deadline()
        elif gone and not self.log.has_play:
            self.ending = Conclusion("aborted", gone)
        elif len(gone) == len(Side):  # after the first play, one absentee must be claimed against
            self.ending = Conclusion("void", gone)

    def concede(self, side: Side, reason: Reason) -> None:
        """End the match against `side`. An aborted one has no result."""
        if reason == "aborted":
            self.ending = Conclusion(reason, [side])
        else:
            self._add_event(events.Forfeit(side))
            self.ending = Conclusion(reason, [])

    def void(self) -> None:
        """End the match with no result, through nobody's fault."""
        self.ending = Conclusion("void", [])

    def reveal(
        self, ratings: list[tuple[float, float]] | None, *, is_withdrawal: bool = False
    ) -> None:
        """Add the last entry, which reveals the house's seed and salt."""
        assert self.ending, "only a match that is ending is revealed"
        seal = self._seal
        entry = EndedEntry(
            seq=self._next_seq,
            type="ended",
            at=self._now,
            reason=self.ending.reason,
            absent=[int(side) for side in self.ending.absent],
            ratings=ratings,
            seed=seal.seed.hex() if seal else None,
            salt=seal.salt.hex() if seal else None,
        )
        if is_withdrawal:
            entry["is_withdrawal"] = True
        self._add(entry)

    @property
    def _next_seq(self) -> int:
        return self.log.seq + 1

    def _acknowledge(self, side: Side, command: Command) -> None:
        """Mark the first event as the command's. A forfeit before play begins causes none."""
        if self.entries and (first := self.entries[0])["type"] == "event":
            first["id"] = command["id"]
            first["side"] = int(side)

    def _gone_too_long(self, away: Absences) -> list[int]:
        patience = patience_of(self.log)
        if not patience:
            return []
        return [
            side
            for side, since in zip(Side, away, strict=True)
            if since is not None and max(since, self.log.since) + patience <= self._now
        ]

    def _end_at_the_deadline(self) -> None:
        log = self.log
        if log.status == "playing":
            [late_side] = log.awaited
            self.concede(late_side, "timeout" if log.has_play else "aborted")
        else:
            awaited = log.seeds if all(log.hashes) else log.hashes
            self.ending = Conclusion("aborted", [side for side in Side if not awaited[side]])

    def _claim(self, side: Side, away: Absences) -> None:
        if self.log.is_daily:
            raise RefusalError("too_soon", "only its deadline ends a daily match")
        since = away[side.opponent]
        if not self.log.has_play or since is None or self._now - since < CLAIM_AFTER:
            raise RefusalError("too_soon", "the opponent has not been away for 90 seconds")
        self.concede(side.opponent, "abandoned")

    def _add_to_the_dice(self, side: Side, command: SealingCommand) -> None:
        try:
            self._add(self._sealing_entry(side, command))
        except MismatchError as error:
            raise RefusalError("bad_seed", str(error)) from None
        self._add_automatic_events()

    def _sealing_entry(self, side: Side, command: SealingCommand) -> Entry:
        seq = self._next_seq
        at = self._now
        if command["type"] == "seed":
            seed = command.get("seed", "")
            entry = SeedEntry(
                seq=seq, type="seed", at=at, side=int(side), seed=seed, id=command["id"]
            )
            if self.log.is_daily and "spare" in command:
                entry["spare"] = command["spare"]
            return entry
        digest = command.get("hash", "")
        if command["type"] == "hash":
            return HashEntry(
                seq=seq, type="hash", at=at, side=int(side), hash=digest, id=command["id"]
            )
        return ResealEntry(
            seq=seq, type="reseal", at=at, side=int(side), hash=digest, id=command["id"]
        )

    def _take_turn(self, side: Side, command: TurnCommand) -> None:
        log = self.log
        if command["seq"] != log.seq:
            raise RefusalError("stale", f"the match is at entry {log.seq}")
        if log.status != "playing":
            raise RuleError(Rule.WRONG_MOMENT)
        if side is not log.match.actor:
            raise RuleError(Rule.NOT_YOUR_TURN)
        if "hash" in command and command["hash"] != log.match.hash:
            raise RefusalError("mismatch", "that is not the hash of the position")
        if command["type"] == "roll":
            self._roll()
        else:
            self._add_event(self._event_asked_for(side, command))
        self._add_automatic_events()

    def _event_asked_for(self, side: Side, command: TurnCommand) -> Event:
        log = self.log
        game = log.match.game
        event = read_event({**command, "side": int(side)})
        if isinstance(event, events.Move):
            return events.Move(side, standard_spelling(game, event.play))
        is_too_little = isinstance(event, events.Resign) and event.value < log.least_resignation
        if is_too_little and log.refused_offer:
            raise RefusalError("already_refused", "play on before you offer to resign again")
        return event

    def _add_automatic_events(self) -> None:
        """Add what waits for nobody: the next game, its opening rolls, and daily forced turns."""
        while self.log.status == "playing":
            match = self.log.match
            if match.is_over:
                self.ending = Conclusion("played", [])
                return
            if match.phase is Phase.OVER:
                self._add_event(events.NextGame())
            elif match.phase is Phase.OPENING:
                self._roll()
            elif not self._act_if_forced():
                return

    def _act_if_forced(self) -> bool:
        """Roll or play for a daily player who has no choice, and return whether that was so."""
        if not self.log.is_daily or len(self.entries) >= _MOST_ENTRIES_AT_ONCE:
            return False
        game = self.log.match.game
        if game.phase is Phase.ROLL and not game.can_double:
            self._roll()
            return True
        if game.phase is Phase.PLAY and len(plays := game.plays) == 1:
            self._add_event(events.Move(game.turn, str(plays[0])))
            return True
        return False

    def _roll(self) -> None:
        white_seed, black_seed = self.log.seeds
        assert self._seal, "a match without its seal is void"
        assert white_seed
        assert black_seed
        dice = SealedDice(self._seal, (white_seed, black_seed))
        self._add_event(self.log.match.roll_event(dice.roll(self.log.rolls)))

    def _add_event(self, event: Event) -> None:
        self.log = self.log.after_event(event, self._now)
        self.entries.append(
            EventEntry(
                seq=self.log.seq,
                type="event",
                at=self._now,
                event=write_event(event),
                hash=self.log.match.hash,
            )
        )

    def _add(self, entry: Entry) -> None:
        self.log = self.log.after(entry)
        self.entries.append(entry)


def deadline_of(log: Log) -> int | None:
    """Return the server's time at which the match ends if nobody acts."""
    if log.status == "open":
        return log.since + (_DAILY_TABLE_STAYS_OPEN if log.is_daily else DAY)
    if log.is_daily:
        return log.daily_deadline
    if log.status == "sealing":
        return seeds_due(log)
    return log.clock.deadline if log.clock else None


def patience_of(log: Log) -> int | None:
    """Return the milliseconds that one player may be away before the first play, or both after."""
    if log.status != "playing" or log.is_daily:
        return None
    return DAY if log.has_play else 1000 * log.terms["patience"]
