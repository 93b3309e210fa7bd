"""Reading an online match as a device stored it, in the format `tavla-sitting`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from tavla.records import MatchRecord, Witness
from tavla.records.codec import Json
from tavla.records.json_input import check_format, optional, required
from tavla.rules.steps import Dice

from .entries import Entry
from .witnessed_match import WitnessedMatch

FORMAT = "tavla-sitting"
VERSION = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Header:
    """What a device keeps beside the entries. `side` is None for a spectator."""

    code: str
    side: int | None
    seed: bytes
    started: str | None
    has_sent_hash: bool
    rolls_shown: tuple[Dice, ...] = ()  # before the server was last restored from a backup


def read_header(data: Json) -> Header:
    """Read a stored header, or raise FormatError."""
    check_format(data, FORMAT, VERSION)
    return Header(
        code=required(data, "code", str),
        side=optional(data, "side", int),
        seed=bytes.fromhex(required(data, "seed", str)),
        started=optional(data, "started", str),
        has_sent_hash=bool(data.get("has_sent_hash")),
        rolls_shown=tuple((one, other) for one, other in optional(data, "rolls_shown", list) or ()),
    )


def stored_witness(
    record: MatchRecord, stored_header: Json, entries: Sequence[Json]
) -> tuple[Witness, bool]:
    """Return what `record` must agree with, and whether the dice hold this device's seed."""
    header = read_header(stored_header)
    witnessed = WitnessedMatch.from_entries(cast(list[Entry], entries), header.side, header.seed)
    witness = witnessed.witness(record, has_sent_hash=header.has_sent_hash)
    return witness, witnessed.gave_the_seed
