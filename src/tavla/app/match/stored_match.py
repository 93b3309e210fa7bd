"""A running match as a device stores it: a header, `tavla-table` version 1, and its events."""

from __future__ import annotations

from tavla.dice import SealedDice
from tavla.records import Table, Witness, codec
from tavla.records.json_input import check_format, expect, optional

from .messages import Stored, StoredMatch

FORMAT = "tavla-table"
VERSION = 1


def write_header(table: Table) -> Stored:
    """Return all that is fixed before the first roll, the secret seed included."""
    return {
        "format": FORMAT,
        "version": VERSION,
        **codec.write_settings(table.match.settings),
        "players": codec.write_players(table.players),
        "started": table.started,
        "seed": table.dice.seal.seed.hex(),
        "salt": table.dice.seal.salt.hex(),
        "player_seeds": [seed.hex() for seed in table.dice.player_seeds],
    }


def resume(stored: StoredMatch) -> Table:
    """Return the table after the stored events."""
    witness = witness_of(stored)
    started = optional(stored["header"], "started", str)
    dice = _read_dice(stored["header"])
    return Table.open(
        witness.settings, dice, witness.players, started=started, history=witness.events
    )


def witness_of(stored: StoredMatch) -> Witness:
    """Return what the device can vouch for when the match's record is checked."""
    header = expect(stored["header"], dict, "a stored match")
    check_format(header, FORMAT, VERSION)
    dice = _read_dice(header)
    return Witness(
        commitment=dice.seal.commitment,
        player_seeds=dice.player_seeds,
        settings=codec.read_settings(header),
        players=codec.read_players(header),
        events=codec.read_events(list(stored["events"])),
    )


def _read_dice(header: Stored) -> SealedDice:
    return SealedDice(codec.read_seal(header), codec.read_player_seeds(header))
