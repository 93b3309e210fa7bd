"""What the two environments share: their spaces, their observations and their rendering."""

from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete, Space
from numpy.typing import NDArray

from tavla.rules import SettingsError
from tavla.rules.errors import quoted

from .actions import ACTION_COUNT
from .episode import Episode
from .layout import OBSERVATION_SIZE

RENDER_MODES = ["ansi", "human"]

Observation = dict[str, NDArray[Any]]


def new_action_space() -> Discrete[np.int64]:
    """Return the space of all actions."""
    return Discrete(ACTION_COUNT)


def new_observation_space() -> Space[Any]:
    """Return the space of an observation together with its mask."""
    return Dict(
        observation=Box(0, 1, (OBSERVATION_SIZE,), np.float32),
        action_mask=Box(0, 1, (ACTION_COUNT,), np.int8),
    )


def observed(episode: Episode, side: int) -> Observation:
    """Return what a side sees. Its mask is empty unless it must act."""
    mask = episode.action_mask() if side == episode.actor else np.zeros(ACTION_COUNT, np.int8)
    return {"observation": episode.observation(side), "action_mask": mask}


def checked_render_mode(mode: str | None) -> str | None:
    """Return `mode`, or raise SettingsError."""
    if mode is not None and mode not in RENDER_MODES:
        raise SettingsError(f"render_mode is {' or '.join(RENDER_MODES)}, not {quoted(mode)}")
    return mode


def rendered(episode: Episode, mode: str | None) -> str | None:
    """Print the game for "human", and return it as text for "ansi"."""
    if mode == "human":
        print(episode)
    return str(episode) if mode == "ansi" else None
