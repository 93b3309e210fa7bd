"""An online match as one client was told it, and what that client can vouch for."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from typing import cast

from tavla.dice import Ledger, Seal
from tavla.records import MatchRecord, Player, Witness
from tavla.records.codec import Json, read_event, write_event
from tavla.records.table import rolls_in
from tavla.rules import Event, Side, TavlaError, events
from tavla.rules.steps import Dice

from .client_frames import EVENT_KEYS, Command, SealingCommand, SeedCommand
from .entries import Entry
from .log import Log, MismatchError
from .messages import DELETED
from .sealing import seed_of_round


class WitnessedMatch:
    """Checks and keeps each entry that one client hears.

    `side` is None for a spectator. `seed` is the player's own, drawn on his device. In a daily
    match it stays secret, and each round's seed is derived from it. `rolls_shown` are the rolls
    that the client saw before the server was restored from a backup.
    """

    def __init__(
        self,
        opened: Entry,
        side: int | None = None,
        seed: bytes = b"",
        rolls_shown: Sequence[Dice] = (),
    ) -> None:
        self.side = None if side is None else Side(side)
        self.log = Log.open(opened)
        self.entries = [opened]
        self.rolls_shown = rolls_shown
        self._secret = seed

    @classmethod
    def from_entries(
        cls,
        entries: Sequence[Entry],
        side: int | None = None,
        seed: bytes = b"",
        rolls_shown: Sequence[Dice] = (),
    ) -> WitnessedMatch:
        """Return the match once it has heard all of `entries`."""
        witnessed = cls(entries[0], side, seed, rolls_shown)
        for entry in entries[1:]:
            witnessed.hear(entry)
        return witnessed

    def hear(self, entry: Entry) -> None:
        """Take in the next entry, or raise MismatchError or UpdateNeededError."""
        log = self.log.after(entry)
        if self.side is not None and log.hashes[self.side.opponent] == self._seed_hash:
            raise MismatchError("the seats have been swapped")
        if log.rolls > self.log.rolls:
            self._require_as_shown(log)
        self.log = log
        self.entries.append(entry)
        # A match that ends with no result is not kept, so its dice are checked here and now.
        if log.ended and not log.match.is_over:
            self._check_revealed_dice()

    @property
    def gave_the_seed(self) -> bool:
        """Whether the dice hold this device's seed. They do not if it came late, or watched."""
        return self.side is not None and self.log.hashes[self.side] == self._seed_hash

    @property
    def owed(self) -> SealingCommand | None:
        """The hash or the seed, when it is due. Store all that has been heard before sending it."""
        log = self.log
        side = self.side
        is_sealing = log.status == "sealing" or (log.is_daily and log.status == "open")
        if side is None or not is_sealing:
            return None
        if not log.hashes[side]:
            digest = self._seed_hash.hex()
            return {"type": "hash", "id": self._id_of("hash"), "seq": log.seq, "hash": digest}
        if not all(log.hashes) or log.seeds[side]:
            return None
        if self.gave_the_seed:
            return self._seed_command()
        if log.is_daily and log.reseals.allows(side):
            digest = self._spare_hash.hex()
            return {"type": "reseal", "id": self._id_of("reseal"), "seq": log.seq, "hash": digest}
        return None

    def command(self, event: Event | None, command_id: str) -> Command:
        """Return the command that asks for an event, or for a roll if `event` is None."""
        asked: Json = write_event(self._as_the_log_writes_it(event)) if event else {"type": "roll"}
        command = {
            "type": asked["type"],
            "id": command_id,
            "seq": self.log.seq,
            "hash": self.log.match.hash,
        }
        command |= {key: asked[key] for key in EVENT_KEYS if key in asked}
        return cast(Command, command)

    def record(self, started: str | None = None) -> MatchRecord:
        """Return the match, as it was told, as a record."""
        match = self.log.match
        white, black = map(Player, self.log.players)
        return MatchRecord(
            settings=match.settings,
            players=(white, black),
            events=self._events(),
            score=match.score,
            winner=match.winner,
            hash=match.hash,
            dice=self._ledger(),
            started=started,
        )

    def witness(self, record: MatchRecord, *, has_sent_hash: bool) -> Witness:
        """Return what `record` must agree with. It is believed about what this device never saw."""
        log = self.log
        claimed_seeds = record.dice.player_seeds if record.dice else (b"", b"")
        seeds = [log.seeds[side] or claimed_seeds[side] for side in Side]
        # In a daily match, another device of the player may since have given a seed in its place.
        if has_sent_hash and self.side is not None and not log.is_daily:
            seeds[self.side] = self._seed
        players = list(record.players)
        # A restore from a backup can bring back a name that had been replaced or erased.
        for side, name in enumerate(log.players):
            if DELETED not in (name, players[side].name) and side not in self._renamed_sides:
                players[side] = Player(name)
        return Witness(
            commitment=log.commitment,
            player_seeds=(seeds[Side.WHITE], seeds[Side.BLACK]),
            settings=log.match.settings,
            players=(players[Side.WHITE], players[Side.BLACK]),
            events=self._events(),
        )

    @property
    def _renamed_sides(self) -> set[int]:
        return {
            side
            for entry in self.entries
            if entry["type"] == "opened" or entry["type"] == "seated"
            for side in entry.get("renamed", ())
        }

    @property
    def _seed(self) -> bytes:
        log = self.log
        return seed_of_round(self._secret, log.reseals.round) if log.is_daily else self._secret

    @property
    def _seed_hash(self) -> bytes:
        return sha256(self._seed).digest()

    @property
    def _spare_hash(self) -> bytes:
        return sha256(seed_of_round(self._secret, self.log.reseals.round + 1)).digest()

    def _id_of(self, command_type: str) -> str:
        number = self.log.reseals.round
        return f"{command_type}-{number}" if number else command_type

    def _seed_command(self) -> SeedCommand:
        command = SeedCommand(
            type="seed", id=self._id_of("seed"), seq=self.log.seq, seed=self._seed.hex()
        )
        if self.log.is_daily:
            command["spare"] = self._spare_hash.hex()
        return command

    def _require_as_shown(self, log: Log) -> None:
        assert isinstance(log.last_event, events.Opening | events.Roll)
        number = log.rolls - 1
        if number < len(self.rolls_shown) and log.last_event.dice != self.rolls_shown[number]:
            raise MismatchError(f"roll {log.rolls} is not the one that was shown before")

    def _check_revealed_dice(self) -> None:
        ledger = self._ledger()
        if not ledger.seal:
            return
        is_the_committed_seal = ledger.seal.commitment == self.log.commitment
        if not is_the_committed_seal or (ledger.rolls and ledger.first_wrong_roll(ledger.seal)):
            raise MismatchError("the dice were not those of the commitment")

    def _events(self) -> tuple[Event, ...]:
        return tuple(
            read_event(entry["event"]) for entry in self.entries if entry["type"] == "event"
        )

    def _ledger(self) -> Ledger:
        ended = self.log.ended
        seal = None
        if ended and ended["seed"] and ended["salt"]:
            seal = Seal(bytes.fromhex(ended["seed"]), bytes.fromhex(ended["salt"]))
        white_seed, black_seed = self.log.seeds
        player_seeds = (white_seed or b"", black_seed or b"")
        return Ledger(self.log.commitment, seal, player_seeds, rolls_in(self._events()))

    def _as_the_log_writes_it(self, event: Event) -> Event:
        """A play has many spellings, and its entry is compared with the one that was sent."""
        if isinstance(event, events.Move):
            with suppress(TavlaError):  # the server's refusal will name the rule
                return events.Move(event.side, str(self.log.match.game.read_play(event.play)))
        return event
