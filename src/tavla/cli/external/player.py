"""The answer to each line of one connection."""

from __future__ import annotations

from dataclasses import replace
from random import Random
from typing import NamedTuple

from tavla import __version__
from tavla.engine import Computer, Situation
from tavla.engine.depths import Depth
from tavla.engine.score_values import match_winning_chance
from tavla.engine.stakes import stakes_of
from tavla.native import computer
from tavla.rules import Game, Match, Settings, Step, TavlaError, events
from tavla.rules.errors import quoted

from .boards import Dialect, game_of, read_board_line
from .options import Options, read_options

_SEED_BITS = 32
_CUBE_WORDS: dict[type, str] = {events.Double: "double", events.Take: "take", events.Pass: "drop"}
_SET_REPLIES = {
    "set debug off": "Debug output OFF",
    "set interface old": "New interface OFF",
}


class Terms(NamedTuple):
    """How to play, as the command's flags have said."""

    level: str
    depth: Depth
    jacoby: bool
    dialect: Dialect


class Player:
    """Answers one connection. Each line stands alone, so nothing of a match is remembered."""

    def __init__(self, terms: Terms) -> None:
        self._terms = terms
        self._computer = computer(terms.level, depth=terms.depth)
        self._judges: dict[int, Computer] = {}
        self._random = Random()

    def answer(self, line: str) -> str:
        """Return the reply, without its line end. A bad line's reply begins with `Error:`."""
        try:
            return self._answer(line)
        except TavlaError as error:
            return f"Error: {' '.join(str(error).split())}"

    def _answer(self, line: str) -> str:
        words = line.lower().split()
        if not words:
            raise TavlaError("the line is empty")
        if words[0].startswith("board:"):
            game, _ = self._read(line)
            return self._decision(game)
        if words[:2] == ["evaluation", "fibsboard"]:
            board = "".join(line.split(maxsplit=2)[2:])
            return self._evaluation(*self._read(board))
        if words == ["version"]:
            return f"Interface: 2\nRFBF: 0\nEngine: Tavla Royale\nSoftware: {__version__}"
        if reply := _SET_REPLIES.get(" ".join(words)):
            return reply
        raise TavlaError(
            f"cannot read {quoted(line)}; send board:..., evaluation fibsboard, version or exit"
        )

    def _read(self, text: str) -> tuple[Game, Options]:
        line = read_board_line(text, self._terms.dialect)
        options = read_options(line.rest, jacoby=self._terms.jacoby)
        game = game_of(line, jacoby=options.jacoby)
        return replace(game, is_crawford=game.is_crawford and options.crawford_rule), options

    def _decision(self, game: Game) -> str:
        match = Match(settings=Settings(length=None), game=game)
        event = self._computer.decide(match, self._random.getrandbits(_SEED_BITS))
        if isinstance(event, events.Move):
            steps = game.read_play(event.play).steps
            return " ".join(map(_step_text, steps))
        # It plays a lost game out, so the other program need not understand a resignation.
        return _CUBE_WORDS.get(type(event), "roll")

    def _evaluation(self, game: Game, options: Options) -> str:
        if game.is_cube_offered:
            raise TavlaError("a board with a double on offer cannot be evaluated")
        if options.plies not in self._judges:
            self._judges[options.plies] = computer(plies=options.plies)
        situation = Situation.of(game)
        evaluation = self._judges[options.plies].evaluate(situation)
        equity = evaluation.equity
        if not options.is_cubeful:
            # With no cube to turn, the Jacoby rule has no say.
            plain = situation._replace(variant=replace(game.variant, jacoby=False))
            equity = stakes_of(plain).present.dead_equity(evaluation.chances)
        match_chance = match_winning_chance(situation, equity)
        worth = equity if match_chance is None else match_chance
        return " ".join(f"{number:.6f}" for number in (*evaluation.chances, worth))


def _step_text(step: Step) -> str:
    """The protocol has numbers for the bar and the tray too."""
    return f"{step.source}/{step.target}{'*' if step.hits else ''}"
