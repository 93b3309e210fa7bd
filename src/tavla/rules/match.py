"""A match: games on one score, with the Crawford rule and the rotations."""

from __future__ import annotations

from dataclasses import dataclass, replace

from . import events
from .errors import IllegalPlayError, Rule, RuleError
from .events import Event, Side
from .game import Game, GameResult, Phase, unchecked_start
from .scoring import is_crawford_due, is_match_won, new_game, score_after
from .settings import OptionValue, Settings
from .steps import Dice
from .turn import Play
from .zobrist import game_hash, key_of


@dataclass(frozen=True, slots=True, kw_only=True)
class Match:
    """The state of a match. Every method that acts returns a new match and leaves this one."""

    settings: Settings
    game: Game  # the game in progress, or the one that has just ended
    score: tuple[int, int] = (0, 0)
    results: tuple[GameResult, ...] = ()
    had_crawford: bool = False
    is_over: bool = False
    winner: Side | None = None  # also None when unlimited play is stopped at a level score

    @classmethod
    def new(cls, variant: str = "classic", length: int | None = 1, **options: OptionValue) -> Match:
        """Start a match: `Match.new("nardi", 5, koks=True)`. No length is unlimited play."""
        return cls.start(Settings(variant, length, options))

    @classmethod
    def start(cls, settings: Settings) -> Match:
        """Start a match on agreed settings."""
        return cls(settings=settings, game=new_game(settings, 0, (0, 0)))

    @property
    def phase(self) -> Phase:
        """What the match is waiting for. It is OVER between games too."""
        return Phase.OVER if self.is_over else self.game.phase

    @property
    def actor(self) -> Side | None:
        """Who must act now; nobody at an opening roll, between games or after the end."""
        return None if self.is_over else self.game.actor

    @property
    def game_number(self) -> int:
        """The number of `game`, counted from 1."""
        finished = len(self.results)
        return finished + 1 if self.game.result is None else finished

    @property
    def plays(self) -> tuple[Play, ...]:
        """The plays to choose from, for one group in a ladder. If blocked, just the empty play."""
        return self.game.plays

    @property
    def hash(self) -> str:
        """Sixteen hex digits that identify the state, the same on every platform."""
        winner = "none" if self.winner is None else int(self.winner)
        total = game_hash(self.game)
        white, black = self.score
        total ^= key_of(f"score:{white:x}:{black:x}")
        total ^= key_of(f"match:{self.game_number}:{int(self.is_over)}:{winner}")
        return f"{total:016x}"

    def roll(self, first: int, second: int) -> Match:
        """Give the match the roll that it waits for, setting up the next game if need be."""
        match = self.apply(events.NextGame()) if self.phase is Phase.OVER else self
        return match.apply(match.roll_event((first, second)))

    def roll_event(self, dice: Dice) -> events.Opening | events.Roll:
        """Return the event for rolling `dice` now."""
        opening = self.game.phase is Phase.OPENING
        return events.Opening(dice) if opening else events.Roll(self.game.turn, dice)

    def play(self, play: Play | str) -> Match:
        """Make a play, given as one of `plays` or in notation such as `"8/5 6/5"`."""
        return self.apply(self.move_event(play))

    def move_event(self, play: Play | str) -> events.Move:
        """Return the event for making a play now."""
        if isinstance(play, Play) and self.game.read_play(str(play)) != play:
            raise IllegalPlayError(Rule.WRONG_MOMENT, f"{play} belongs to another position")
        return events.Move(self.game.turn, str(play))

    def name_double(self, die: int) -> Match:
        """Name the double to play after a 1-2, on behalf of the side that has played it."""
        return self.apply(events.NameDouble(self.game.turn, die))

    def double(self) -> Match:
        """Offer the cube on behalf of the side to roll."""
        return self.apply(events.Double(self.game.turn))

    def take(self) -> Match:
        """Accept the double or beaver on offer."""
        return self.apply(events.Take(self._answerer))

    def drop(self) -> Match:
        """Pass the double or beaver on offer."""
        return self.apply(events.Pass(self._answerer))

    def apply(self, event: Event) -> Match:
        """Return the match after `event`, or raise RuleError."""
        if self.is_over:
            raise RuleError(Rule.MATCH_OVER)
        match event:
            case events.Forfeit(side):
                return replace(self, is_over=True, winner=Side(side).opponent)
            case events.Stop():
                return self._stop()
            case events.NextGame():
                return self._next_game()
            case _:
                game = self.game.apply(event)
                return self._scored(game, game.result) if game.result else replace(self, game=game)

    @property
    def _answerer(self) -> Side:
        return self.game.turn if self.actor is None else self.actor

    def _scored(self, game: Game, result: GameResult) -> Match:
        score = score_after(self.score, result.winner, result.points)
        is_over = is_match_won(self.settings.length, score)
        return replace(
            self,
            game=game,
            score=score,
            results=(*self.results, result),
            is_over=is_over,
            winner=result.winner if is_over else None,
        )

    def _next_game(self) -> Match:
        if self.game.result is None:
            raise RuleError(Rule.WRONG_MOMENT)
        is_due = is_crawford_due(self.settings.length, self.score, had_crawford=self.had_crawford)
        game = new_game(self.settings, len(self.results), self.score, is_crawford=is_due)
        last_winner = self.game.result.winner
        if game.variant.winner_starts and last_winner is not None:
            game = unchecked_start(game, last_winner)
        return replace(self, game=game, had_crawford=self.had_crawford or game.is_crawford)

    def _stop(self) -> Match:
        if self.settings.length is not None:
            raise RuleError(Rule.NOT_UNLIMITED)
        if self.game.result is None:
            raise RuleError(Rule.WRONG_MOMENT)
        white, black = self.score
        leader = Side.WHITE if white > black else Side.BLACK
        return replace(self, is_over=True, winner=None if white == black else leader)
