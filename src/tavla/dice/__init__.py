"""Provably fair dice: sealed before the match, revealed after it."""

from .ledger import Ledger
from .seal import SCHEME, RandomBytes, Seal, SealedDice, phrase_seed

__all__ = ["SCHEME", "Ledger", "RandomBytes", "Seal", "SealedDice", "phrase_seed"]
