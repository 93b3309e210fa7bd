"""Entries in a note, so that another node can pass a move on without reading the database.

Any program that shares the Redis can send a note. Only those that can read the match's seal from
the database can sign one.
"""

from __future__ import annotations

import hmac
import json

from tavla.dice import Seal
from tavla.protocol.entries import Entry
from tavla.server.core.notes import Note

# A key of its own keeps a signature from ever being a message that the dice are drawn from.
_KEY_PURPOSE = b"tavla: entries in a note"


def note_with(code: str, entries: list[Entry], seal: Seal) -> Note:
    """Return the note that carries a match's newly stored entries."""
    text = json.dumps(entries)
    return {"match": code, "entries": text, "signature": _signature(text, seal)}


def entries_in(note: Note, seal: Seal) -> list[Entry]:
    """Return the entries in a note, or none unless they were signed with this seal."""
    text = note.get("entries", "")
    if not hmac.compare_digest(note.get("signature", "").encode(), _signature(text, seal).encode()):
        return []
    entries: list[Entry] = json.loads(text)
    return entries


def _signature(text: str, seal: Seal) -> str:
    key = hmac.digest(seal.salt + seal.seed, _KEY_PURPOSE, "sha256")
    return hmac.digest(key, text.encode(), "sha256").hex()
