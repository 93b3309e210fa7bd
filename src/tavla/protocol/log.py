"""An online match as the fold of its log. The server and every client run this same fold."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Literal

from tavla.dice.seal import SEED_BYTES
from tavla.records.codec import read_event, read_seal, read_side
from tavla.records.json_input import hex_bytes
from tavla.rules import Event, Match, Settings, Side, TavlaError, events

from .clock import Clock
from .entries import EndedEntry, Entry, EventEntry, HashEntry, OpenedEntry, ResealEntry, SeedEntry
from .features import (
    UpdateNeededError,
    features_of_this_release,
    needs_of_entry,
    require_understood,
)
from .lengths import standard_length
from .messages import DAY, PAUSE_AFTER_A_GAME, Terms
from .sealing import BytesBySide, Reseals, with_side

Status = Literal["open", "sealing", "playing", "over"]

_UNDERSTOOD = features_of_this_release()
_NEW_GAME_GRACE_MS = 5000  # for setting up the board, before the clock starts
_SHOWING_A_PLAY_MS = 2000  # what a screen takes to show four steps


class MismatchError(TavlaError):
    """The server has said something that does not follow from what it said before."""

    code = "mismatch"


def settings_of(terms: Terms) -> Settings:
    """Return the part of the terms that the rules need, or raise SettingsError."""
    return Settings(terms["variant"], terms["length"], terms["options"])


@dataclass(frozen=True, slots=True, kw_only=True)
class Log:
    """The state of an online match after `seq` entries.

    Reading an entry raises UpdateNeededError if it belongs to a later release, and MismatchError
    if it is understood but wrong.
    """

    terms: Terms
    commitment: bytes
    tournament: str | None
    players: tuple[str, ...]  # the host alone, until somebody joins
    match: Match
    seq: int = 1
    since: int  # when the present wait began: for a joiner, hashes, seeds, play or a daily move
    hashes: BytesBySide = (None, None)
    seeds: BytesBySide = (None, None)
    reseals: Reseals = Reseals()  # noqa: RUF009
    is_by_invitation: bool = False  # the host had to wait for the joiner, as nobody paired them
    rolls: int = 0
    plays: int = 0
    last_event: Event | None = None
    refused_offer: int = 0  # the value of the resignation that the last event refused, if it did
    clock: Clock | None = None
    shown_by: int = 0  # when the screens will have caught up. No new turn's clock starts sooner.
    ended: EndedEntry | None = None

    @classmethod
    def open(cls, entry: Entry) -> Log:
        """Return the state after the first entry."""
        try:
            require_understood(needs_of_entry(entry), _UNDERSTOOD)
            if entry["seq"] != 1 or entry["type"] != "opened":
                raise MismatchError("the log does not begin with its commitment")
            return cls._opened_by(entry)
        except (KeyError, TypeError) as error:
            raise MismatchError(f"the first entry lacks {error}") from None

    @property
    def status(self) -> Status:
        """What the match waits for: a joiner, the seeds, a player's act, or nothing more."""
        if self.ended:
            return "over"
        if len(self.players) < len(Side):
            return "open"
        return "playing" if all(self.seeds) else "sealing"

    @property
    def has_play(self) -> bool:
        """Whether anybody has made a play yet."""
        return self.plays > 0

    @property
    def is_daily(self) -> bool:
        """Whether the players have days for each move, and need never be there together."""
        return "days" in self.terms

    @property
    def awaited(self) -> tuple[Side, ...]:
        """The sides without which the match cannot go on, once both seats are taken."""
        if self.status == "sealing":
            given = self.seeds if all(self.hashes) else self.hashes
            return tuple(side for side in Side if not given[side])
        actor = self.match.actor if self.status == "playing" else None
        return () if actor is None else (actor,)

    @property
    def daily_deadline(self) -> int | None:
        """The time by which the awaited sides of a daily match must have acted."""
        if self.is_daily and self.status in ("sealing", "playing"):
            return self.since + self.terms["days"] * DAY
        return None

    @property
    def least_resignation(self) -> int:
        """The least value that the side to act may resign for.

        Each offer buys a new delay, so a refused one may only be raised. Where checkers are
        counted that could still be done 14 times, so there it must be raised to the most.
        """
        game = self.match.game
        if self.refused_offer and game.variant.counts_checkers:
            return game.most_to_lose
        return self.refused_offer + 1

    def after(self, entry: Entry) -> Log:
        """Return the state after the next entry."""
        try:
            require_understood(needs_of_entry(entry), _UNDERSTOOD)
            return self._after(entry)
        except UpdateNeededError:
            raise
        except (KeyError, TypeError, ValueError) as error:
            raise MismatchError(f"entry {self.seq + 1}: {error}") from None

    def after_event(self, event: Event, at: int) -> Log:
        """Return the state after an event at the server's time `at`, or raise RuleError."""
        match = self.match.apply(event)
        shown_by = self._shown_by_after(event, match, at)
        is_roll = isinstance(event, events.Opening | events.Roll)
        is_play = isinstance(event, events.Move)
        begins_a_daily_move = self.is_daily and match.actor is not self.match.actor
        return replace(
            self,
            seq=self.seq + 1,
            since=at if begins_a_daily_move else self.since,
            match=match,
            rolls=self.rolls + 1 if is_roll else self.rolls,
            plays=self.plays + 1 if is_play else self.plays,
            last_event=event,
            refused_offer=self.match.game.offer if isinstance(event, events.Refuse) else 0,
            clock=self._clock_after(event, match, at, shown_by),
            shown_by=shown_by,
        )

    def _shown_by_after(self, event: Event, match: Match, at: int) -> int:
        """A screen falls behind while it holds a result, or shows a quick run of plays."""
        if isinstance(event, events.NextGame):
            return max(self.shown_by, at) + PAUSE_AFTER_A_GAME + _NEW_GAME_GRACE_MS
        if _keeps_the_turn(event, match):
            return max(self.shown_by, at) + _SHOWING_A_PLAY_MS
        return self.shown_by

    def _clock_after(self, event: Event, match: Match, at: int, shown_by: int) -> Clock | None:
        """Every play has a delay of its own, each group of a ladder too."""
        if not self.clock:
            return None
        if _keeps_the_turn(event, match):
            return self.clock.restarted(match.actor, at)
        setting_up = 0 if match.game.plays_made else _NEW_GAME_GRACE_MS
        return self.clock.passed_to(match.actor, at, max(setting_up, shown_by - at))

    @classmethod
    def _opened_by(cls, entry: OpenedEntry) -> Log:
        terms = entry["terms"]
        return cls(
            terms=terms,
            commitment=hex_bytes(entry["commitment"], SEED_BYTES, "the commitment"),
            tournament=entry["tournament"],
            players=tuple(entry["players"]),
            match=Match.start(settings_of(terms)),
            since=entry["at"],
            clock=_starting_clock(terms),
        )

    def _after(self, entry: Entry) -> Log:
        status = self.status
        if entry["seq"] != self.seq + 1:
            raise MismatchError("it is out of order")
        if entry["type"] == "event" and status == "playing":
            return self._after_event_entry(entry)
        if entry["type"] == "seated" and status == "open":
            host, joiner = entry["players"]
            seated = replace(self, seq=entry["seq"], players=(host, joiner), since=entry["at"])
            return replace(seated, is_by_invitation=entry["at"] > self.since)
        # The host of a daily match may be far away by the time that somebody joins.
        is_hosts_early_hash = self.is_daily and status == "open" and entry.get("side") == Side.WHITE
        if entry["type"] == "hash" and (status == "sealing" or is_hosts_early_hash):
            return self._after_hash(entry)
        if entry["type"] == "seed" and status == "sealing":
            return self._after_seed(entry)
        if entry["type"] == "reseal" and status == "sealing" and self.is_daily:
            return self._after_reseal(entry)
        if entry["type"] == "restored" and status != "over" and self.is_daily:
            since = self.since if status == "open" else entry["at"]
            terms: Terms = {**self.terms, "rated": False}  # a player may know the coming rolls
            return replace(self, seq=entry["seq"], since=since, terms=terms)
        if entry["type"] == "ended" and status != "over":
            return self._after_end(entry)
        raise MismatchError(f"it cannot come while the match is {status}")

    def _after_event_entry(self, entry: EventEntry) -> Log:
        log = self.after_event(read_event(entry["event"]), entry["at"])
        if log.match.hash != entry["hash"]:
            raise MismatchError("the server's position is not this one")
        return log

    def _after_hash(self, entry: HashEntry) -> Log:
        side = read_side(dict(entry), "side")
        if self.hashes[side]:
            raise MismatchError("that seat has already given its hash")
        digest = hex_bytes(entry["hash"], SEED_BYTES, "the hash")
        if digest in self.hashes:
            raise MismatchError("that hash is the opponent's")
        hashes = with_side(self.hashes, side, digest)
        since = entry["at"] if all(hashes) else self.since
        return replace(self, seq=entry["seq"], hashes=hashes, since=since)

    def _after_seed(self, entry: SeedEntry) -> Log:
        side = read_side(dict(entry), "side")
        seed = hex_bytes(entry["seed"], SEED_BYTES, "the seed")
        if not all(self.hashes) or self.seeds[side]:
            raise MismatchError("a seed is given once, after both hashes")
        if sha256(seed).digest() != self.hashes[side]:
            raise MismatchError("the seed is not the one that was hashed")
        reseals = self.reseals
        if self.is_daily and "spare" in entry:
            spare = hex_bytes(entry["spare"], SEED_BYTES, "the spare hash")
            reseals = reseals._replace(spares=with_side(reseals.spares, side, spare))
        seeds = with_side(self.seeds, side, seed)
        since = entry["at"] if all(seeds) else self.since
        return replace(self, seq=entry["seq"], seeds=seeds, reseals=reseals, since=since)

    def _after_reseal(self, entry: ResealEntry) -> Log:
        """The opponent's seed may be known by now, so his spare hash takes the place of his own."""
        side = read_side(dict(entry), "side")
        if not all(self.hashes) or self.seeds[side]:
            raise MismatchError("the sealing begins again only in place of a seed that is due")
        if not self.reseals.allows(side):
            raise MismatchError("that seat has begun the sealing again too often")
        digest = hex_bytes(entry["hash"], SEED_BYTES, "the hash")
        if digest in self.hashes or digest in self.reseals.spares:
            raise MismatchError("that hash has been given before")
        return replace(
            self,
            seq=entry["seq"],
            since=entry["at"],
            hashes=with_side(self.reseals.spares, side, digest),
            seeds=(None, None),
            reseals=self.reseals.after_one_by(side),
        )

    def _after_end(self, entry: EndedEntry) -> Log:
        if entry["seed"] or entry["salt"]:
            read_seal(dict(entry))  # only to refuse a seal that is not well formed
        clock = self.clock and self.clock.passed_to(None, entry["at"])
        return replace(self, seq=entry["seq"], ended=entry, clock=clock)


def fold(entries: Sequence[Entry], log: Log | None = None) -> Log:
    """Return the state after a whole log, or after the entries that follow `log`."""
    if log is None:
        return fold(entries[1:], Log.open(entries[0]))
    for entry in entries:
        log = log.after(entry)
    return log


def _keeps_the_turn(event: Event, after: Match) -> bool:
    """Whether the event is a play after which the same side acts again."""
    return isinstance(event, events.Move) and after.actor == event.side


def _starting_clock(terms: Terms) -> Clock | None:
    if not terms["clock"]:
        return None
    seconds_a_point, delay_seconds = terms["clock"]
    bank_ms = 1000 * seconds_a_point * standard_length(settings_of(terms), terms["length"])
    return Clock((bank_ms, bank_ms), 1000 * delay_seconds)
