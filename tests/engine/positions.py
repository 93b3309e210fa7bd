"""Positions on which to hold the kernel against the referee."""

from random import Random

from tavla.engine.kernel import Context, Effort
from tavla.engine.situation import Situation
from tavla.engine.stakes import chances_of_win
from tavla.rules import VARIANTS, Board, Game, Phase, Side, events, legal_plays, outcome, variant
from tavla.rules.game import unchecked_start
from tavla.rules.owed import owed_at_the_start

_LATER_KEYS = ("frangieh", "takhteh", "tawla31", "gulbara", "gioul", "aceydeucey")

GAMES = [
    *(game for key, game in VARIANTS.items() if key not in _LATER_KEYS),
    variant("tavla", no_hit_and_run=True),
    variant("plakoto", mother_rule="instant"),
    variant("nardi", koks=True, last_roll=True),
]
REGIONAL_GAMES = [
    *(VARIANTS[key] for key in _LATER_KEYS),
    variant("mahbusa", scoring="checkers"),
    variant("aceydeucey", scoring="checkers"),
    variant("nardi", head_exception="listed"),
]


def spread(*points):
    return ",".join(f"{point}:1" for point in points)


MOST_PLAYS = [
    (VARIANTS["classic"], spread(*range(24, 9, -1)) + "/24:15"),
    (VARIANTS["classic"], spread(24, 22, 20, 18, 16, 14, 12, 10, 8, 7, 6, 5, 4, 3, 2) + "/24:2"),
    (variant("tavla", no_hit_and_run=True), spread(*range(20, 6, -1), 5) + "/24:1,23:1,21:1,19:1"),
    (VARIANTS["plakoto"], spread(*range(24, 9, -1)) + "/24:15"),
    (VARIANTS["fevga"], spread(24, *range(21, 7, -1)) + "/13:15"),
    (VARIANTS["nardi"], spread(24, 23, 22, 21, 19, 18, 17, 16, 14, 13, 11, 10, 9, 7, 6) + "/24:15"),
]


def name_of(game):
    return "-".join([game.key, *(["ruled"] if game not in VARIANTS.values() else [])])


def random_games(game, seed=0):
    """Endless games of random plays, as lists of (board, dice, plays)."""
    random = Random(seed)
    while True:
        board = Board.start(game)
        turns = []
        while not outcome(game, board.flipped()):
            dice = random.randint(1, 6), random.randint(1, 6)
            plays = legal_plays(game, board, dice)
            turns.append((board, dice, plays))
            board = (random.choice(plays).result if plays else board).flipped()
        yield turns


def disagreements(net, game, turns):
    """The turns whose plays the kernel lists differently from the referee."""
    context = Context(net.kernel)
    for board, dice, plays in turns:
        context.set_up(net, Situation(game, board), Effort())
        if sorted(context.plays(dice)) != sorted(play.result for play in plays):
            yield str(board), dice


def whole_games(rules, seed=0):
    """Endless random games through the referee, as lists of a game and the play made in it."""
    random = Random(seed)
    start = Game(variant=rules, board=Board.start(rules), owed=owed_at_the_start(rules))
    while True:
        game = unchecked_start(start, Side.WHITE)
        history = []
        while not game.result:
            dice = random.randint(1, 6), random.randint(1, 6)
            if game.phase is Phase.NAMING:
                game = game.apply(events.NameDouble(game.turn, dice[0]))
            elif game.phase is Phase.ROLL:
                game = game.apply(events.Roll(game.turn, dice))
            play = random.choice(game.plays)
            history.append((game, play))
            game = game.apply(events.Move(game.turn, str(play)))
        yield history


def turn_disagreements(net, history):
    """The turns of a whole game whose plays, handover or ending the kernel gets otherwise."""
    context = Context(net.kernel)
    for game, play in history:
        context.set_up(net, Situation.of(game), Effort())
        after = game.apply(events.Move(game.turn, str(play)))
        results = sorted(legal.result for legal in game.plays if legal.steps)
        if after.result:
            is_alike = _ends_alike(context, game, play, after.result)
        else:
            is_alike = context.hand_over(game.dice) == (
                after.turn != game.turn,
                after.dice,
                after.owed,
            )
        if sorted(context.plays(game.dice)) != results or not is_alike:
            yield str(game.board), game.dice, game.owed


def _ends_alike(context, game, play, result):
    [found] = (ranked.chances for ranked in context.rank(game.dice) if ranked.result == play.result)
    if result.winner is None:
        return found.win == 0.5
    expected = chances_of_win(game.variant, result.value)
    if result.winner is not game.turn:
        expected = expected.inverted()
    return all(abs(a - b) < 1e-6 for a, b in zip(found.within(game.variant), expected, strict=True))
