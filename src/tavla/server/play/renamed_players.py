"""Keeping a match's record verifiable after the operator has renamed one of its players."""

from __future__ import annotations

from typing import Any, cast

from tavla.protocol.entries import Entry
from tavla.protocol.messages import DELETED


def without_new_names(entries: list[Entry]) -> list[Entry]:
    """Return a log in which each renamed player is unnamed.

    A device compares a record with the names that it was told during the match. It accepts that
    a name has been erased, but would take another name for a forgery.
    """
    return [_without_new_names(cast(dict[str, Any], entry)) for entry in entries]


def _without_new_names(entry: dict[str, Any]) -> Entry:
    if renamed := entry.get("renamed"):
        names = [DELETED if side in renamed else name for side, name in enumerate(entry["players"])]
        entry = entry | {"players": names}
    return cast(Entry, entry)
