"""Each family's bare net against our own two-roll search, on positions from fresh games."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from itertools import islice
from random import Random

from tavla.coach.review import PR_SCALE
from tavla.engine import Situation
from tavla.engine.duel import next_turn
from tavla.engine.kernel import Effort
from tavla.engine.neural import Neural
from tavla.native.library import load_net
from tavla.rules import Board, Dice, Variant, outcome
from tavla.rules.owed import owed_at_the_start

from .report import LATER_GAMES, game_named, table, with_error

DECISIONS = 3000
LONG_TURN_DECISIONS = 600  # a search through ladders or named doubles takes several times as long
GAMES = 10_000
JUDGE = Effort(2, keep=(8, 8, 8), window=(0.16, 9, 9))


def decisions(variant: Variant) -> Iterator[tuple[Situation, Dice]]:
    """Yield a third of the decisions in noisy self-play whose plays differ by 0.001 or more."""
    random = Random(2026)
    player = Neural(load_net(variant.family), Effort(noise=0.02))
    bare = Neural(player.net, Effort())
    while True:
        for situation, dice in _turns(player, variant, random):
            equities = [play.equity for play in bare.rank(situation, dice)]
            if max(equities) - min(equities) >= 0.001 and random.random() < 1 / 3:
                yield situation, dice


def _turns(player: Neural, variant: Variant, random: Random) -> Iterator[tuple[Situation, Dice]]:
    """Each play that is owed in one cubeless game. A ladder's groups come one by one."""
    situation = Situation(variant, Board.start(variant)).owing(owed_at_the_start(variant))
    dice = None
    while True:
        dice = dice or (random.randint(1, 6), random.randint(1, 6))
        result = player.rank(situation, dice, random.getrandbits(32))[0].result
        yield situation, dice
        if outcome(variant, result):
            return
        situation, dice = next_turn(player, situation, dice, result, random)


def losses(variant: Variant) -> Iterator[float]:
    """Yield what the bare net's choice gives away in each decision, on the scale of PR."""
    net = load_net(variant.family)
    bare = Neural(net, Effort())
    judge = Neural(net, JUDGE)
    count = LONG_TURN_DECISIONS if variant.has_long_turns else DECISIONS
    for situation, dice in islice(decisions(variant), count):
        judged = judge.rank(situation, dice)
        chosen = bare.rank(situation, dice)[0].result
        played = next(play for play in judged if play.result == chosen)
        yield PR_SCALE * (judged[0].equity - played.equity)


def gammon_rates(variant: Variant) -> tuple[str, str]:
    """Measure the shares of gammons and backgammons that tavla.engine.match_equity builds on."""
    if variant.counts_checkers or variant.highest_value == 1:
        return "", ""
    engine = Neural(load_net(variant.family), Effort())
    start = Situation(variant, Board.start(variant)).owing(owed_at_the_start(variant))
    engine.context.set_up(engine.net, start, Effort())
    ends = [engine.context.play_game(engine.context, seed).within(variant) for seed in range(GAMES)]
    gammons = [end.win_gammon + end.lose_gammon for end in ends]
    backgammons = [end.win_backgammon + end.lose_backgammon for end in ends]
    return with_error(gammons, 3), with_error(backgammons, 3)


def row(name: str) -> tuple[str, ...]:
    """Measure one game."""
    game = game_named(name)
    return name, with_error(list(losses(game))), *gammon_rates(game)


if __name__ == "__main__":
    names = sys.argv[1:] or ("classic", "hypergammon", "plakoto", "fevga", "nardi", *LATER_GAMES)
    table(("Variant", "Bare net's PR", "Gammons", "Backgammons"), map(row, names))
