"""The files and position IDs that other backgammon programs read and write."""

from .ids import Setting, gnubg_id, read_id, xgid
from .sniffing import MAX_BYTES, read_match, write_match
from .transcript import Act, GameLog, Remark, Transcript

__all__ = [
    "MAX_BYTES",
    "Act",
    "GameLog",
    "Remark",
    "Setting",
    "Transcript",
    "gnubg_id",
    "read_id",
    "read_match",
    "write_match",
    "xgid",
]
