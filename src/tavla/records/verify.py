"""What "Verified" means: the seal holds, the dice recompute and the match replays."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from typing import TYPE_CHECKING

from tavla.dice import Ledger
from tavla.rules import Dice, Event, Match, Settings, library

from .codec import Player
from .record import MatchRecord, ReplayError
from .table import Table, rolls_in

if TYPE_CHECKING:
    from tavla.rules.library import AnyFile

_LONGEST_QUOTED_HASH = 32
_SENTENCES = {
    "no_ledger": "the record has no dice ledger, so its dice cannot be checked",
    "sealed": "the seed is still sealed: a match can be verified once it has ended",
    "commitment": "the seed and salt do not match the commitment",
    "roll": "roll {number} is {found} in the ledger, but the seeds give {expected}",
    "played_roll": "roll {number} is {found} in the match, but {expected} in the ledger",
    "illegal": "event {number}, in game {game}, is illegal: {cause}",
    "unfinished": "the events stop before the end of the match",
    "score": "the score is given as {found}, but the match replays to {expected}",
    "winner": "the recorded winner is not the one that the match replays to",
    "hash": "the final position's hash is given as {found}, but the match replays to {expected}",
    "witness_commitment": "the commitment is not the one shown before the match",
    "witness_seeds": "the players' seeds are not the ones given before the match",
    "witness_settings": "the settings or the seats are not the ones agreed before the match",
    "witness_event": "event {number} is not the one that was shown during the match",
}


@dataclass(frozen=True, slots=True)
class Difference:
    """The first thing that fails a check: a stable `code` with values, or `str()` for English."""

    code: str
    values: dict[str, str | int]

    def __str__(self) -> str:
        return _SENTENCES[self.code].format_map(self.values)


@dataclass(frozen=True, slots=True, kw_only=True)
class Witness:
    """What a device stored before the match and was shown during it."""

    commitment: bytes
    player_seeds: tuple[bytes, bytes]
    settings: Settings
    players: tuple[Player, Player]
    events: tuple[Event, ...]


def verify(
    record: MatchRecord | Table | AnyFile, witness: Witness | None = None
) -> Difference | None:
    """Return None when the record is verified, and otherwise the first difference.

    Without a witness the record is checked against itself alone, which proves less: it cannot
    show that the commitment was made before the match.
    """
    if not isinstance(record, MatchRecord):
        record = library.record_from(record)
    return first_difference(record, witness, record.replay())


def first_difference(
    record: MatchRecord, witness: Witness | None, states: Iterator[Match]
) -> Difference | None:
    """Do as `verify` does, for a caller that supplies the record's replay in order to watch it."""
    return next(_differences(record, witness, states), None)


def _differences(
    record: MatchRecord, witness: Witness | None, states: Iterator[Match]
) -> Iterator[Difference]:
    if record.dice is None:
        yield _differs("no_ledger")
        return
    yield from _in_ledger(record.dice)
    for number, (found, expected) in enumerate(
        zip_longest(rolls_in(record.events), record.dice.rolls)
    ):
        if found != expected:
            yield _roll_differs("played_roll", number, found, expected)
    yield from _in_replay(record, states)
    if witness:
        yield from _against(witness, record, record.dice)


def _in_ledger(ledger: Ledger) -> Iterator[Difference]:
    if ledger.seal is None:
        yield _differs("sealed")
    elif ledger.seal.commitment != ledger.commitment:
        yield _differs("commitment")
    elif wrong := ledger.first_wrong_roll(ledger.seal):
        number, expected = wrong
        yield _roll_differs("roll", number, ledger.rolls[number], expected)


def _in_replay(record: MatchRecord, states: Iterator[Match]) -> Iterator[Difference]:
    try:
        match = deque(states, maxlen=1).pop()
    except ReplayError as error:
        yield _differs("illegal", number=error.number, game=error.game, cause=error.cause)
        return
    if not match.is_over:
        yield _differs("unfinished")
    if match.score != record.score:
        yield _differs("score", found=_dashed(record.score), expected=_dashed(match.score))
    if match.winner != record.winner:
        yield _differs("winner")
    if match.hash != record.hash.lower():
        found = ascii(record.hash[:_LONGEST_QUOTED_HASH])
        yield _differs("hash", found=found, expected=ascii(match.hash))


def _against(witness: Witness, record: MatchRecord, ledger: Ledger) -> Iterator[Difference]:
    if witness.commitment != ledger.commitment:
        yield _differs("witness_commitment")
    if witness.player_seeds != ledger.player_seeds:
        yield _differs("witness_seeds")
    if (witness.settings, witness.players) != (record.settings, record.players):
        yield _differs("witness_settings")
    for index, shown in enumerate(witness.events):
        if record.events[index : index + 1] != (shown,):
            yield _differs("witness_event", number=index + 1)


def _differs(code: str, **values: str | int) -> Difference:
    return Difference(code, values)


def _roll_differs(code: str, number: int, found: Dice | None, expected: Dice | None) -> Difference:
    return _differs(code, number=number, found=_dashed(found), expected=_dashed(expected))


def _dashed(pair: tuple[int, int] | None) -> str:
    return "absent" if pair is None else "{}-{}".format(*pair)
