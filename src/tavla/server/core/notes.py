"""The notes that nodes send each other, and the channel that each goes on."""

from __future__ import annotations

from typing import Any

from .transaction import Transaction

Note = dict[str, Any]
"""One of five things, which `bus.py` checks when another node sends them:

- `{"match": code}`: the match has changed in the database.
- `{"match": code, "entries": text, "signature": hex}`: these entries have been added to its log.
- `{"match": code, "message": frame}`: send this frame to all who are at the match.
- `{"revoked": ids}`: these logins have ended, so close their sockets.
- `{"touched": [(route, key)]}`: this feed has changed in the database.
"""

COMMON_CHANNEL = "tavla"
"""The only channel that every node hears."""


def feed_note(route: str, key: str) -> Note:
    """Return the note that says that a feed has changed."""
    return {"touched": [(route, key)]}


def notes_of(transaction: Transaction) -> list[Note]:
    """Return what must be announced once a transaction has been committed."""
    notes: list[Note] = [{"match": code} for code in transaction.changed]
    notes += [feed_note(route, key) for route, key in transaction.touched]
    if transaction.revoked:
        notes.append({"revoked": transaction.revoked})
    return notes


def channel_of(note: Note) -> str:
    """Return a note's channel. Each match and each feed has its own."""
    if "match" in note:
        return f"{COMMON_CHANNEL}:match:{note['match']}"
    if "touched" in note:
        [(route, key)] = note["touched"]
        return f"{COMMON_CHANNEL}:feed:{route}:{key}"
    return COMMON_CHANNEL
