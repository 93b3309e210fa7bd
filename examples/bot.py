"""A bot of your own: it duels the novice, and then the coach reviews a game that it plays.

Run it with `python examples/bot.py [GAMES]`.
"""

import sys
from random import Random

from tavla.analysis import review
from tavla.dice import SealedDice
from tavla.engine import Situation
from tavla.native import computer, duel, new_table
from tavla.records import Table
from tavla.rules import Board, Dice, Phase, Play, Settings, Side, legal_plays


class PointMaker:
    """Likes to lead the race, to make points near home, and to leave no blots."""

    def rank(self, situation: Situation, dice: Dice, seed: int = 0) -> list[Play]:
        """Return the legal plays, the best first. A duel asks nothing else of an engine."""
        plays = legal_plays(situation.variant, situation.board, dice, situation.owed.steps)
        return sorted(plays, key=lambda play: worth(play.result), reverse=True)


def worth(board: Board) -> float:
    """Judge the board that a play leaves, in pips."""
    my_pips, his_pips = board.pips
    borne_off = 15 - sum(board.mine)
    points = sum(board.mine[point] >= 2 for point in range(3, 10))
    his_last = max((point for point in range(26) if board.his[point]), default=0)
    blots = sum(board.mine[point] == 1 for point in range(25 - his_last + 1, 25))
    stragglers = sum(board.mine[7:])
    return his_pips - my_pips + 5 * points + 4 * borne_off - 5 * blots - stragglers


def play_a_game(bot: PointMaker) -> Table:
    """Play White against the expert, without the cube, on dice that are the same every time."""
    expert = computer("expert")
    settings = Settings("classic", 1, {"cube": False})
    table = new_table(settings, ("PointMaker", "Expert"), SealedDice.draw(Random(1).randbytes))
    while not table.match.is_over:
        match = table.match
        if match.actor is Side.WHITE and match.phase is Phase.PLAY and match.game.dice:
            plays = bot.rank(Situation.of(match), match.game.dice)
            table = table.play(plays[0] if plays else "")
        elif match.actor is Side.WHITE and match.phase is Phase.ROLL:
            table = table.roll()
        else:
            event = expert.decide(match)
            table = table.apply(event) if event else table.roll()
    return table


def main() -> None:
    """Measure the bot, and show its worst mistake."""
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 200
    result = duel(PointMaker(), "novice", "classic", games)
    print(f"Against the novice it wins {result.wins[0]} of {result.games} games,", end=" ")
    print(f"and {result.points_per_game:+.2f} ± {result.standard_error:.2f} points a game.\n")

    reviewed = review(play_a_game(PointMaker()), depth="quick")
    own_errors = [error for error in reviewed.errors if error.side is Side.WHITE]
    worst = max(own_errors, key=lambda error: error.loss)
    print(reviewed, worst.picture(), worst, worst.reason, sep="\n\n")


if __name__ == "__main__":
    main()
