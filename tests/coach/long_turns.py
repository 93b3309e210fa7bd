"""What the referee says of a turn that goes on. Nothing here uses the coach's own lookahead."""

from dataclasses import replace
from typing import NamedTuple

from tavla.engine import Situation
from tavla.rules import Due, Game, Phase, Side, events
from tavla.rules.game import unchecked_play


class Ladder(NamedTuple):
    own_pips: int
    passed_pips: int
    his_pips: int
    wins: bool


def game_after(situation, dice, result):
    """The game once White, who is the mover, has played these dice to `result`."""
    variant, board, *_ = situation
    game = Game(variant=variant, board=board, phase=Phase.PLAY, dice=dice, owed=situation.owed)
    return unchecked_play(game, result)


def situation_in(game, like):
    """The situation in `game`, at the score that `like` has for White."""
    stakes = like if game.turn is Side.WHITE else like.after(like.board)
    return stakes._replace(board=game.board).owing(game.owed)


def ladder_from(engine, game, like):
    """Let the engine play both sides' groups until somebody is to roll."""
    pips = {Side.WHITE: 0, Side.BLACK: 0}
    passed = 0
    while game.phase is Phase.PLAY:
        if game.turn is Side.BLACK and not passed:
            passed = sum(game.dice_to_play) + 4 * sum(game.groups_to_come)
        pips[game.turn] += sum(step.die for step in game.plays[0].steps)
        choice = engine.rank(situation_in(game, like), game.dice)[0]
        game = unchecked_play(game, choice.result)
    wins = game.result is not None and game.result.winner is Side.WHITE
    return Ladder(pips[Side.WHITE], passed, pips[Side.BLACK], wins)


def whole_reply(engine, situation, roll):
    """The mover's board after his best play of a roll, and of the double that a 1-2 earns."""
    result = engine.rank(situation, roll)[0].result
    if not situation.variant.one_two:
        return result
    game = game_after(situation, roll, result)
    if game.owed.due is not Due.NAMING:
        return result
    named = [game.apply(events.NameDouble(Side.WHITE, die)) for die in range(6, 0, -1)]
    choices = [engine.rank(situation_in(each, situation), each.dice)[0] for each in named]
    return max(choices, key=lambda choice: choice.equity).result


def random_turns(game, random):
    """Yield every game state with a play or a name to choose, over endless random games."""
    while True:
        state = game
        while state.phase is not Phase.OVER:
            if state.phase is Phase.ROLL:
                dice = random.randint(1, 6), random.randint(1, 6)
                # What is new in these games hangs on rare rolls, so those come more often.
                if game.variant.one_two and random.random() < 0.2:
                    dice = (2, 1)
                state = state.apply(events.Roll(state.turn, dice))
            elif state.phase is Phase.NAMING:
                yield state
                state = state.apply(events.NameDouble(state.turn, random.randint(1, 6)))
            else:
                if len(state.plays) > 1:
                    yield state
                state = unchecked_play(state, random.choice(state.plays).result)


def situation_of(game, score=None):
    return Situation.of(replace(game, starter=game.turn))._replace(score=score)
