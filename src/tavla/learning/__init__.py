"""Environments for reinforcement learning, played by the kernel. They need the `learn` extra.

`env` is for PettingZoo and `GymEnv` for Gymnasium. `Episode` is the bare game under both.
"""

from importlib.util import find_spec

if find_spec("pettingzoo") is None:
    raise ModuleNotFoundError(
        "tavla.learning needs PettingZoo: install tavla-royale with its `learn` extra",
        name="pettingzoo",
    )

from .actions import (
    ACTION_COUNT,
    BEAVER,
    DOUBLE,
    PASS,
    ROLL,
    TAKE,
    IllegalActionError,
    action_name,
    naming_action,
    step_action,
)
from .episode import Episode
from .gym_env import GymEnv
from .layout import BOARD_SIZE, FEATURES, OBSERVATION_SIZE
from .opponent import Opponent
from .zoo_env import ZooEnv, env

__all__ = [
    "ACTION_COUNT",
    "BEAVER",
    "BOARD_SIZE",
    "DOUBLE",
    "FEATURES",
    "OBSERVATION_SIZE",
    "PASS",
    "ROLL",
    "TAKE",
    "Episode",
    "GymEnv",
    "IllegalActionError",
    "Opponent",
    "ZooEnv",
    "action_name",
    "env",
    "naming_action",
    "step_action",
]
