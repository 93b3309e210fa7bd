"""The PettingZoo environment."""

from __future__ import annotations

from operator import index
from random import Random
from typing import Any, SupportsIndex

from gymnasium.spaces import Space
from pettingzoo import AECEnv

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

_AGENTS = ("player_0", "player_1")
_SIDES = {agent: side for side, agent in enumerate(_AGENTS)}
_SEED_BITS = 64


class ZooEnv(AECEnv[str, Observation, SupportsIndex | None]):
    """One game for points, between `player_0` and either `player_1` or the level `opponent`.

    An agent acts several times in a row, since each action moves one checker by one die.
    """

    def __init__(
        self,
        variant: str = "classic",
        *,
        opponent: str | None = None,
        render_mode: str | None = None,
        **house_rules: OptionValue,
    ) -> None:
        self.episode = Episode(variant, seed=None, **house_rules)
        self.metadata = {
            "name": f"tavla_{self.episode.variant.key}_v0",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.render_mode = checked_render_mode(render_mode)
        self._opponent = None if opponent is None else Opponent(opponent)
        self._seeds = Random()
        self.possible_agents = list(_AGENTS if opponent is None else _AGENTS[:1])
        self.action_spaces = {agent: new_action_space() for agent in self.possible_agents}
        self.observation_spaces = {agent: new_observation_space() for agent in self.possible_agents}
        self.reset()

    def action_space(self, agent: str) -> Space[Any]:
        """Return the agent's `Discrete` space, which is the same in every variant."""
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Space[Any]:
        """Return the agent's space of an `observation` and an `action_mask`."""
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begin a new game. A seed fixes this game, and those that follow without a seed."""
        if seed is not None:
            self._seeds.seed(index(seed))
        self.episode.reset(self._seeds.getrandbits(_SEED_BITS))
        if self._opponent:
            self._opponent.seed(self._seeds.getrandbits(_SEED_BITS))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._select_next_agent()

    def observe(self, agent: str) -> Observation:
        """Return what the agent sees. Its mask is empty unless it must act."""
        return observed(self.episode, _SIDES[agent])

    def step(self, action: SupportsIndex | None) -> None:
        """Act for the selected agent. An illegal action raises IllegalActionError."""
        if self.episode.actor is None and self.agents:
            self._was_dead_step(action)
            return
        if action is None:
            raise IllegalActionError("None is the action only of an agent whose game is over")
        self.episode.act(action)
        self._select_next_agent()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """Print the game, or return it as text, as `render_mode` says."""
        return rendered(self.episode, self.render_mode)

    def close(self) -> None:
        """Do nothing, since the environment holds only memory."""

    def _select_next_agent(self) -> None:
        if self._opponent:
            self._opponent.play(self.episode, Side.BLACK)
        actor = self.episode.actor
        if actor is not None:
            self.agent_selection = _AGENTS[actor]
            return
        ended = self.truncations if self.episode.is_truncated else self.terminations
        for agent in self.agents:
            ended[agent] = True
            self.rewards[agent] = float(self.episode.rewards[_SIDES[agent]])
        self._accumulate_rewards()


env = ZooEnv
"""The name under which PettingZoo's users look for an environment."""
