"""Following a daily match whose server has been restored from a backup.

The backup may lack the latest entries that a client has heard. The client gives those up only if
the log admits to the restore, and it then holds the server to the rolls that it has already shown.
It never gives up an ending, because that has revealed the seed, and so every roll to come.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypedDict

from tavla.records.codec import read_event
from tavla.records.table import rolls_in
from tavla.rules.steps import Dice

from .entries import Entry
from .log import MismatchError, fold


class EndedBeforeError(MismatchError):
    """The server has lost an ending that the client has heard, with the house's seed in it."""

    code = "ended_before"


class Rewind(TypedDict):
    """What a client must do before it reads the rest of the server's log."""

    kept: int  # how many of its entries stand
    rolls_shown: list[Dice]  # from the match's first roll on. They must all come again.
    needs_new_seed: bool  # the sealing is open again, and the server may know the old seed


def rewind(
    heard: Sequence[Entry], served: Sequence[Entry], rolls_shown: Sequence[Dice] = ()
) -> Rewind | None:
    """Compare what a client has heard with the server's whole log. None means that they agree.

    Raise MismatchError if they differ, and no new `restored` entry accounts for it, and
    EndedBeforeError if the client has heard the seed revealed.
    """
    pairs = zip(map(_nameless, heard), map(_nameless, served), strict=False)
    differences = (index for index, (ours, theirs) in enumerate(pairs) if ours != theirs)
    kept = next(differences, min(len(heard), len(served)))
    if kept == len(heard):
        return None
    last = heard[-1]
    if last["type"] == "ended" and last["seed"]:
        raise EndedBeforeError("the match has ended, and the server's log no longer has that end")
    is_admitted = any(entry["type"] == "restored" and entry not in heard for entry in served[kept:])
    if kept == 0 or not is_admitted:
        raise MismatchError(f"entry {kept + 1} is not what it was")
    if fold(heard[:kept]).status != "playing":
        return Rewind(kept=kept, rolls_shown=[], needs_new_seed=True)
    events = tuple(read_event(entry["event"]) for entry in heard if entry["type"] == "event")
    longest = max(rolls_in(events), rolls_shown, key=len)
    return Rewind(kept=kept, rolls_shown=list(longest), needs_new_seed=False)


def _nameless(entry: Entry) -> dict[str, object]:
    """The server changes a name in its log when an account is renamed or deleted."""
    return {key: value for key, value in entry.items() if key not in ("players", "renamed")}
