"""Matches on sealed dice, their saved form, replay and verification."""

from .codec import Player
from .json_input import FormatError, NewerVersionError
from .record import MatchRecord, ReplayError
from .table import Table
from .verify import Difference, Witness, verify

__all__ = [
    "Difference",
    "FormatError",
    "MatchRecord",
    "NewerVersionError",
    "Player",
    "ReplayError",
    "Table",
    "Witness",
    "verify",
]
