"""The computer's levels as players of an episode."""

from __future__ import annotations

from contextlib import suppress
from random import Random

from tavla.engine import RankedPlay, Situation
from tavla.native import computer
from tavla.rules import Match, Settings, events

from . import actions
from .episode import Episode

_SEED_BITS = 32
_CUBE_ACTIONS: dict[type, int] = {
    events.Double: actions.DOUBLE,
    events.Take: actions.TAKE,
    events.Pass: actions.PASS,
    events.Beaver: actions.BEAVER,
}


class Opponent:
    """A level such as "regular" or "1.5", or "random", which picks any legal action.

    `seed` decides the errors that a level makes on purpose.
    """

    def __init__(self, level: str, seed: int | None = None) -> None:
        self.level = level
        self._computer = None if level == "random" else computer(level)
        self._random = Random(seed)

    def seed(self, seed: int) -> None:
        """Begin its errors and its random choices afresh from this seed."""
        self._random.seed(seed)

    def choose(self, episode: Episode) -> list[int]:
        """Return its decision for the side that must act. A play is several actions."""
        if episode.actor is None:
            raise actions.IllegalActionError("the game is over, so there is nothing to choose")
        if self._computer is None:
            return [self._random.choice(episode.legal_actions())]
        game = episode.game
        seed = self._random.getrandbits(_SEED_BITS)
        if game.dice:
            plays = self._computer.rank(Situation.of(game), game.dice, seed)
            return _steps_of_the_best(episode, plays)
        event = self._computer.decide(Match(settings=Settings(length=None), game=game), seed)
        if isinstance(event, events.NameDouble):
            return [actions.naming_action(event.die)]
        if isinstance(event, events.Beaver) and actions.BEAVER not in episode.legal_actions():
            return [actions.TAKE]  # the cube is near its limit
        # Nobody resigns in an episode, so a level that would do so rolls.
        return [_CUBE_ACTIONS.get(type(event), actions.ROLL)]

    def play(self, episode: Episode, side: int) -> None:
        """Act for `side` until the other side must act, or the game is over."""
        while episode.actor == side:
            for action in self.choose(episode):
                episode.act(action)

    def __reduce__(self) -> tuple[type[Opponent], tuple[str], dict[str, Random]]:
        # The computer holds the kernel's memory, so a copy gets a computer of its own.
        return Opponent, (self.level,), {"_random": self._random}


def _steps_of_the_best(episode: Episode, plays: list[RankedPlay]) -> list[int]:
    """The best play may be out of reach, if somebody else has made the first steps."""
    for play in plays[:-1]:
        with suppress(actions.IllegalActionError):
            return episode.actions_to(play.result)
    return episode.actions_to(plays[-1].result)
