"""How long a table waits for its players, between the seating and the first roll."""

from __future__ import annotations

from .log import Log

FRIEND_PATIENCE = 1800  # seconds


def seeds_due(log: Log, *, has_anybody_come: bool | None = None) -> int:
    """Return the server's time at which a match that is still sealing its dice is aborted.

    Whoever sends an invitation, or answers one, is often in another app for a while. So once
    either of the two has come to the table, it waits much longer for the other.
    """
    if has_anybody_come is None:
        has_anybody_come = any(log.hashes)
    seconds = log.terms["patience"]
    if log.is_by_invitation and has_anybody_come:
        seconds = max(seconds, FRIEND_PATIENCE)
    return log.since + 1000 * seconds
