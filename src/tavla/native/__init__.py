"""What the pure packages need from a real machine: randomness, time, the kernel and threads."""

from .duels import duel
from .rollouts import Rollout, roll_out
from .setup import computer, new_table

__all__ = ["Rollout", "computer", "duel", "new_table", "roll_out"]
