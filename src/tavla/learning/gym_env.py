"""The Gymnasium environment, for libraries that train a single agent."""

from __future__ import annotations

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import Env
from numpy.typing import NDArray

from tavla.rules import Side
from tavla.rules.settings import OptionValue

from .actions import IllegalActionError
from .episode import Episode
from .opponent import Opponent
from .spaces import (
    RENDER_MODES,
    Observation,
    checked_render_mode,
    new_action_space,
    new_observation_space,
    observed,
    rendered,
)

_SEEDS = 2**63


class GymEnv(Env[Observation, SupportsIndex]):
    """One game for points against the level `opponent`.

    Gymnasium's tools try actions without looking at the mask, so an illegal one raises nothing. It
    ends the game, at the cost of the worst loss with the cube as it is.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012 (as in Env)

    def __init__(
        self,
        variant: str = "classic",
        *,
        opponent: str = "regular",
        render_mode: str | None = None,
        **house_rules: OptionValue,
    ) -> None:
        self.episode = Episode(variant, seed=None, **house_rules)
        self.render_mode = checked_render_mode(render_mode)
        self.action_space = new_action_space()
        self.observation_space = new_observation_space()
        self._opponent = Opponent(opponent)
        self._is_running = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Begin a new game, and play on to the agent's first decision."""
        super().reset(seed=seed)
        self.episode.reset(int(self.np_random.integers(_SEEDS)))
        self._opponent.seed(int(self.np_random.integers(_SEEDS)))
        self._opponent.play(self.episode, Side.BLACK)
        self._is_running = True
        return observed(self.episode, Side.WHITE), {}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Make the agent's action, and play on to its next decision."""
        if not self._is_running:
            raise IllegalActionError("no game is running; call reset first")
        episode = self.episode
        try:
            episode.act(action)
        except IllegalActionError as error:
            self._is_running = False
            loss = float(episode.variant.highest_value * episode.game.cube.value)
            return observed(episode, Side.WHITE), -loss, True, False, {"illegal_action": str(error)}
        self._opponent.play(episode, Side.BLACK)
        if self.render_mode == "human":
            self.render()
        observation = observed(episode, Side.WHITE)
        if episode.actor is not None:
            return observation, 0.0, False, False, {}
        self._is_running = False
        reward = float(episode.rewards[Side.WHITE])
        return observation, reward, not episode.is_truncated, episode.is_truncated, {}

    def action_masks(self) -> NDArray[np.bool_]:
        """Return which actions are legal, under the name that masking learners look for."""
        return self.episode.action_mask().astype(np.bool_)

    def render(self) -> Any:  # noqa: ANN401 (Gymnasium leaves the type of a frame open)
        """Print the game, or return it as text, as `render_mode` says."""
        return rendered(self.episode, self.render_mode)
