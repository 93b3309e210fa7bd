"""Random games of cubeless backgammon a CPU-second: the referee, the environment and OpenSpiel.

OpenSpiel is only a yardstick, and no extra installs it: `pip install open-spiel`. Each loop is
driven from Python on one thread, and the loops take turns, so that all meet the same machine.
"""

from __future__ import annotations

import time
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from random import Random

from tavla import learning
from tavla.rules import Match, Phase

from .report import table, with_error

_ROUNDS = 5
_SECONDS_A_ROUND = 0.5

Loop = Callable[[Random], object]


def referee(random: Random) -> None:
    """List the plays of each roll, and make one through `Match.play`, which checks it again."""
    match = Match.new("classic", cube=False)
    while not match.is_over:
        if match.phase is Phase.PLAY:
            match = match.play(random.choice(match.plays))
        else:
            match = match.roll(random.randint(1, 6), random.randint(1, 6))


def bare_episode() -> Loop:
    """Pick from `legal_actions` and act. An action is one die, and the kernel rolls."""
    episode = learning.Episode()

    def play(random: Random) -> None:
        episode.reset(random.getrandbits(64))
        while episode.actor is not None:
            episode.act(random.choice(episode.legal_actions()))

    return play


def pettingzoo() -> Loop:
    """PettingZoo's usual loop: get the observation and the mask, and pick from the mask."""
    env = learning.env()

    def play(random: Random) -> None:
        env.reset(random.getrandbits(64))
        for _ in env.agent_iter():
            observation, _, is_over, is_cut_short, _ = env.last()
            if is_over or is_cut_short or observation is None:
                env.step(None)
            else:
                env.step(random.choice(observation["action_mask"].nonzero()[0].tolist()))

    return play


def open_spiel(*, observes: bool) -> Loop:
    """Pick from `legal_actions` and apply it. An action is two dice, and Python picks the roll.

    All rolls count as equally likely, which spares OpenSpiel a weighted choice. With `observes`
    it also gets the observation and the mask at each decision.
    """
    game = import_module("pyspiel").load_game("backgammon")

    def play(random: Random) -> None:
        state = game.new_initial_state()
        while not state.is_terminal():
            if observes and not state.is_chance_node():
                state.observation_tensor()
                state.legal_actions_mask()
            state.apply_action(random.choice(state.legal_actions()))

    return play


def games_a_second(loop: Loop, random: Random) -> float:
    """Play whole games for a while."""
    games = 0
    start = time.process_time()
    while (spent := time.process_time() - start) < _SECONDS_A_ROUND:
        loop(random)
        games += 1
    return games / spent


if __name__ == "__main__":
    loops: dict[str, Loop] = {
        "The referee": referee,
        "`Episode`, legal actions only": bare_episode(),
        "PettingZoo's loop, with observations and masks": pettingzoo(),
    }
    if find_spec("pyspiel"):
        loops["OpenSpiel, legal actions only"] = open_spiel(observes=False)
        loops["OpenSpiel, with observations and masks"] = open_spiel(observes=True)
    else:
        print("OpenSpiel is not installed, so its rows are left out.")
    rates: dict[str, list[float]] = {name: [] for name in loops}
    for seed in range(_ROUNDS):
        for name, loop in loops.items():
            rates[name].append(games_a_second(loop, Random(seed)))
    table(("Loop", "Games a CPU-second"), ((name, with_error(rates[name], 0)) for name in loops))
