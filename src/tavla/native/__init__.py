"""What the pure packages need from a real machine: randomness, time, the kernel and threads."""

from tavla.engine.duel import DuelResult

from .duels import duel
from .rollouts import Rollout, roll_out
from .setup import computer, new_table

__all__ = ["DuelResult", "Rollout", "computer", "duel", "new_table", "roll_out"]
