"""The notes that nodes send each other over the bus."""

from typing import Any

Note = dict[str, Any]
"""One of four things, which `bus.py` checks when another node sends them:

- `{"match": code}`: the match has changed in the database.
- `{"match": code, "message": frame}`: send this frame to all who are at the match.
- `{"revoked": ids}`: these logins have ended, so close their sockets.
- `{"touched": pairs}`: these feeds, each a route and a key, have changed in the database.
"""
