"""A client for a Tavla Royale server, for bots and tests."""

from .client import Client
from .errors import ServerError
from .seat import Seat

__all__ = ["Client", "Seat", "ServerError"]
