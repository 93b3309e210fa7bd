"""Each family's bare net against our own two-roll search, on positions from fresh games."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from random import Random

from tavla.engine import Situation
from tavla.engine.kernel import Effort
from tavla.engine.neural import Neural
from tavla.native.library import load_net
from tavla.rules import VARIANTS, Board, Dice, Variant, outcome

from .report import table, with_error

DECISIONS, GAMES = 3000, 10_000
JUDGE = Effort(2, keep=(8, 8, 8), window=(0.16, 9, 9))


def decisions(variant: Variant) -> Iterator[tuple[Situation, Dice]]:
    """Every third decision of slightly noisy self-play whose plays differ by 0.001 or more."""
    random, player = Random(2026), Neural(load_net(variant.family), Effort(noise=0.02))
    bare = Neural(player.net, Effort())
    while True:
        situation = Situation(variant, Board.start(variant))
        while not outcome(variant, situation.board.flipped()):
            dice = random.randint(1, 6), random.randint(1, 6)
            plays = player.rank(situation, dice, random.getrandbits(32))
            equities = [play.equity for play in bare.rank(situation, dice)]
            if max(equities) - min(equities) >= 0.001 and random.random() < 1 / 3:
                yield situation, dice
            situation = situation.after(plays[0].result)


def losses(variant: Variant) -> Iterator[float]:
    """What the bare net's choice gives away, times 500."""
    net = load_net(variant.family)
    bare, judge = Neural(net, Effort()), Neural(net, JUDGE)
    for situation, dice in islice(decisions(variant), DECISIONS):
        judged, chosen = judge.rank(situation, dice), bare.rank(situation, dice)[0].result
        yield 500 * (judged[0].equity - next(p.equity for p in judged if p.result == chosen))


def gammon_rates(variant: Variant) -> tuple[str, str]:
    """The shares that tavla.engine.match_equity builds on."""
    engine = Neural(load_net(variant.family), Effort())
    engine.context.set_up(engine.net, Situation(variant, Board.start(variant)), Effort())
    ends = [engine.context.play_game(engine.context, seed).within(variant) for seed in range(GAMES)]
    gammons = [end.win_gammon + end.lose_gammon for end in ends]
    backgammons = [end.win_backgammon + end.lose_backgammon for end in ends]
    return with_error(gammons, 3), with_error(backgammons, 3)


if __name__ == "__main__":
    games = [VARIANTS[key] for key in ("classic", "hypergammon", "plakoto", "fevga", "nardi")]
    table(
        ("Variant", "Bare net's PR", "Gammons", "Backgammons"),
        ((game.key, with_error(list(losses(game))), *gammon_rates(game)) for game in games),
    )
