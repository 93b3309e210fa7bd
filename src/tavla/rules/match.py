"""A match: games on one score, with the Crawford rule and the rotations."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from . import events, library
from .calls import AnyDice, as_dice
from .errors import IllegalPlayError, Rule, RuleError
from .events import Event, Side
from .game import Game, GameResult, Phase, unchecked_start
from .scoring import (
    is_crawford_due,
    is_match_point,
    is_match_won,
    new_game,
    score_after,
)
from .settings import OptionValue, Settings, key_and_options
from .steps import Dice
from .turn import Play
from .variants import Variant
from .zobrist import game_hash, key_of

if TYPE_CHECKING:
    from .library import AnyPlay, AnyPosition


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
    def new(
        cls,
        variant: Variant | str = "classic",
        length: int | None = 1,
        *,
        score: tuple[int, int] = (0, 0),
        post_crawford: bool = False,
        **options: OptionValue,
    ) -> Match:
        """Start a match: `Match.new("nardi", 5, koks=True)`. The length None is money play.

        `score` is White's and Black's points so far. At match point the first game is the Crawford
        game, unless `post_crawford`.
        """
        key, options = key_and_options(variant, options)
        return cls.start(Settings(key, length, options, None, score, post_crawford))

    @classmethod
    def at(
        cls,
        position: AnyPosition,
        variant: Variant | str | None = None,
        *,
        dice: AnyDice | None = None,
    ) -> Match:
        """Start a match at a position, with its dice, cube and score. The side on roll is White.

        Later games begin as usual. `variant` says which game a board or an ID is of.
        """
        return cls.start(library.settings_at(position, variant, dice))

    @classmethod
    def start(cls, settings: Settings) -> Match:
        """Start a match on agreed settings."""
        if not isinstance(settings, Settings):
            settings = library.settings_from(settings)
        score = settings.score
        # With both sides at match point, one of them got there first.
        is_past_crawford = settings.post_crawford or min(score) + 1 == settings.length
        is_due = is_crawford_due(settings.length, score, had_crawford=is_past_crawford)
        game = new_game(settings, 0, score, is_crawford=is_due)
        if settings.position:
            game = settings.position.set_up(game)
        had_crawford = any(score) and is_match_point(settings.length, score)
        return cls(settings=settings, game=game, score=score, had_crawford=had_crawford)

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

    def roll(self, first: AnyDice, second: int | None = None) -> Match:
        """Give the match the roll that it waits for, setting up the next game if need be.

        The roll is two dice, or one value such as `(3, 1)` or `"31"`.
        """
        dice = as_dice(first if second is None else (first, second))
        match = self.apply(events.NextGame()) if self.phase is Phase.OVER else self
        return match.apply(match.roll_event(dice))

    def roll_event(self, dice: Dice) -> events.Opening | events.Roll:
        """Return the event for rolling `dice` now."""
        opening = self.game.phase is Phase.OPENING
        return events.Opening(dice) if opening else events.Roll(self.game.turn, dice)

    def play(self, play: AnyPlay) -> Match:
        """Make a play: one of `plays`, an engine's choice, or notation such as `"8/5 6/5"`."""
        return self.apply(self.move_event(play))

    def move_event(self, play: AnyPlay) -> events.Move:
        """Return the event for making a play now."""
        if not isinstance(play, (str, Play)):
            play = library.play_from(self.game, play)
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

    def __str__(self) -> str:
        return str(library.draw(self))

    def _repr_svg_(self) -> str:
        return library.draw(self).svg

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
