"""A small net teaches itself to play by temporal-difference learning, as TD-Gammon did.

    python examples/learner.py                      # under a minute
    python examples/learner.py --variant plakoto

It needs the `learn` extra. The net judges the board after a play, and the learner picks the play
whose board it likes best.
"""

import argparse

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from tavla.learning import BOARD_SIZE, Episode, Opponent

HIDDEN = 40
LEARNING_RATE = 0.03
LAMBDA = 0.7  # how much of a target comes from later in the game than the next play
TEST_GAMES = 100

Floats = NDArray[np.float32]


class Net:
    """Gives, for a board, between -1 and 1: how sure the side that has just played is to win."""

    def __init__(self) -> None:
        random = np.random.default_rng(0)
        self.inner = random.normal(0, 0.1, (BOARD_SIZE, HIDDEN)).astype(np.float32)
        self.outer = random.normal(0, 0.1, HIDDEN).astype(np.float32)

    def judge(self, boards: Floats) -> Floats:
        """Return the value of each board."""
        values: Floats = np.tanh(np.maximum(boards @ self.inner, 0) @ self.outer)
        return values

    def learn(self, boards: Floats, targets: Floats) -> None:
        """Take one step of gradient descent towards the targets."""
        hidden = np.maximum(boards @ self.inner, 0)
        errors = (targets - np.tanh(hidden @ self.outer)) * LEARNING_RATE / len(boards) ** 0.5
        self.inner += boards.T @ (np.outer(errors, self.outer) * (hidden > 0))
        self.outer += errors @ hidden


def act(net: Net, episode: Episode) -> Floats | None:
    """Make the play that the net likes best, and return its board."""
    boards = episode.afterstates()
    if not len(boards):  # a double must be named, in Acey-Deucey: take the highest
        episode.act(episode.legal_actions()[-1])
        return None
    best = net.judge(boards).argmax()
    for action in episode.actions_to(best):
        episode.act(action)
    board: Floats = boards[best]
    return board


def train(net: Net, episode: Episode) -> None:
    """Play one game against itself, and move each board's value towards what followed it."""
    boards = []
    signs = []  # 1 where side 0 played, and -1 where side 1 did
    while (side := episode.actor) is not None:
        if (board := act(net, episode)) is not None:
            boards.append(board)
            signs.append(1 - 2 * side)
    played = np.array(boards)
    values = net.judge(played)
    targets = np.empty_like(values)
    outlook = float(np.sign(episode.rewards[0]))  # for side 0
    for i in reversed(range(len(boards))):
        targets[i] = signs[i] * outlook
        outlook = LAMBDA * outlook + (1 - LAMBDA) * signs[i] * float(values[i])
    net.learn(played, targets)


def share_won(net: Net, episode: Episode, level: str) -> float:
    """Return the share of some test games that the net wins against a level."""
    opponent = Opponent(level, seed=0)
    wins = 0
    for game in range(TEST_GAMES):
        episode.reset(seed=-1 - game)  # training uses no seed below zero
        while episode.actor is not None:
            if episode.actor == 0:
                act(net, episode)
            opponent.play(episode, 1)
        wins += episode.rewards[0] > 0
    return wins / TEST_GAMES


def main() -> None:
    """Train, and say from time to time how the net does."""
    parser = argparse.ArgumentParser(description="Teach a small net by self-play.")
    parser.add_argument("--variant", default="classic")
    parser.add_argument("--games", type=int, default=12_000)
    parser.add_argument("--checks", type=int, default=3, help="tests after the first one")
    parser.add_argument("--opponents", nargs="+", default=["random", "regular"])
    options = parser.parse_args()
    net = Net()
    episode = Episode(options.variant)
    played = 0
    for check in range(options.checks + 1):
        while played < options.games * check // options.checks:
            episode.reset(seed=played)
            train(net, episode)
            played += 1
        shares = (f"{share_won(net, episode, x):.0%} against {x}" for x in options.opponents)
        print(f"After {played:,} games it wins {', '.join(shares)}", flush=True)


if __name__ == "__main__":
    with threadpool_limits(1):  # For so small a net, more threads only wait for each other.
        main()
