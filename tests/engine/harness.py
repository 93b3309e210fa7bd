"""The kernel built with random_games.c. Run as a program, it checks a build from every side."""

import subprocess
import sys
from itertools import chain, islice
from pathlib import Path

from tavla.engine import CubeState, Situation
from tavla.engine.kernel import Context, Effort, Net, TrialSettings
from tavla.native.library import SharedLibrary, read_weights, weights_path
from tavla.rules import Board, legal_plays
from tavla.rules.owed import owed_at_the_start
from tests.engine.positions import (
    GAMES,
    MOST_PLAYS,
    REGIONAL_GAMES,
    disagreements,
    random_games,
    turn_disagreements,
    whole_games,
)

ROOT = Path(__file__).parents[2]
SOURCES = [*(ROOT / "kernel").glob("*.c"), Path(__file__).with_name("random_games.c")]


def build(compiler, target, sources=SOURCES):
    flags = ["-std=c11", "-shared", "-fPIC", "-fno-math-errno"]
    subprocess.run([*compiler, *flags, *sources, "-o", target], check=True)
    return target


def net_in(kernel, game):
    return Net(kernel, read_weights(weights_path(game.family), game.family))


def faulty_games(net, game, count):
    context = Context(net.kernel)
    start = Situation(game, Board.start(game), mover_started=True)
    context.set_up(net, start.owing(owed_at_the_start(game)), Effort())
    return net.kernel.call("faulty_games", context.address, count)


def main(library):
    kernel = SharedLibrary(Path(library))
    context = Context(kernel)
    for game in GAMES:
        net = net_in(kernel, game)
        assert faulty_games(net, game, 300) == 0
        turns = list(islice(chain.from_iterable(random_games(game)), 240))
        assert list(disagreements(net, game, turns)) == []
        for board, dice, _ in turns[::40]:
            context.set_up(net, Situation(game, board, CubeState()), Effort(1, noise=0.1))
            assert context.rank(dice)
            assert 0 <= context.evaluate().chances.win <= 1.001
        settings = TrialSettings(seed=0, turns=5000, cube_plies=1, may_double_first=True)
        assert len(context.play_trials(settings, range(2))) == 2
    for game in REGIONAL_GAMES:
        net = net_in(kernel, game)
        assert faulty_games(net, game, 300) == 0
        history = next(whole_games(game))
        assert list(turn_disagreements(net, history)) == []
        for state, _ in history[::20]:
            context.set_up(net, Situation.of(state), Effort(1, noise=0.1, keep=(2, 2, 2)))
            assert context.rank(state.dice)
        settings = TrialSettings(seed=0, turns=10, cube_plies=1, may_double_first=True)
        assert len(context.play_trials(settings, range(2))) == 2
    for game, text in MOST_PLAYS:
        net = net_in(kernel, game)
        board = Board.parse(game, text)
        turns = [(board, (die, die), legal_plays(game, board, (die, die))) for die in (1, 2, 3)]
        assert list(disagreements(net, game, turns)) == []
        context.set_up(net, Situation(game, board), Effort(1))
        assert len(context.rank((1, 1))) == len(turns[0][2]) > 500
    print("sound")


if __name__ == "__main__":
    main(sys.argv[1])
