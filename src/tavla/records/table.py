"""A match that is being played on sealed dice, as the holder of the seal sees it."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from tavla.dice import Ledger, SealedDice
from tavla.rules import Dice, DiceError, Event, Match, Phase, Settings, events, library

from .codec import Player
from .record import MatchRecord, replay

if TYPE_CHECKING:
    from tavla.rules.library import AnyPlay

ANONYMOUS = Player("White"), Player("Black")


def rolls_in(history: Sequence[Event]) -> tuple[Dice, ...]:
    """Return every roll among the events, in order."""
    return tuple(event.dice for event in history if isinstance(event, events.Opening | events.Roll))


@dataclass(frozen=True, slots=True, kw_only=True)
class Table:
    """A match, its events and its dice. Hand players `match`: it knows nothing of coming rolls."""

    match: Match
    dice: SealedDice
    players: tuple[Player, Player] = ANONYMOUS
    started: str | None = None
    events: tuple[Event, ...] = field(default=(), repr=False)
    rolls_made: int = 0

    @classmethod
    def open(
        cls,
        settings: Settings,
        dice: SealedDice,
        players: tuple[Player, Player] = ANONYMOUS,
        *,
        started: str | None = None,
        history: Sequence[Event] = (),
    ) -> Table:
        """Start a match, or resume one from the `history` of its events."""
        if not isinstance(dice, SealedDice):
            raise TypeError("expected SealedDice, such as `SealedDice.draw(os.urandom)`")
        if not all(isinstance(player, Player) for player in players):
            players = library.players_from(players)
        rolls = rolls_in(history)
        for number, roll in enumerate(rolls):
            _require_sealed(dice, number, roll)
        return cls(
            match=deque(replay(settings, history), maxlen=1).pop(),
            dice=dice,
            players=players,
            started=started,
            events=tuple(history),
            rolls_made=len(rolls),
        )

    def roll(self) -> Table:
        """Make the roll that the match waits for, setting up the next game if need be."""
        table = self.apply(events.NextGame()) if self.match.phase is Phase.OVER else self
        return table.apply(table.match.roll_event(table.dice.roll(table.rolls_made)))

    def play(self, play: AnyPlay) -> Table:
        """Make a play, given in any form that `Match.play` takes."""
        return self.apply(self.match.move_event(play))

    def apply(self, event: Event) -> Table:
        """Return the table after `event`, or raise RuleError."""
        match = self.match.apply(event)
        rolls_made = self.rolls_made
        if isinstance(event, events.Opening | events.Roll):
            _require_sealed(self.dice, rolls_made, event.dice)
            rolls_made += 1
        if isinstance(event, events.Move):
            event = events.Move(event.side, str(self.match.game.read_play(event.play)))
        return replace(self, match=match, events=(*self.events, event), rolls_made=rolls_made)

    def __str__(self) -> str:
        return str(self.match)

    def _repr_svg_(self) -> str:
        return self.match._repr_svg_()

    def record(self) -> MatchRecord:
        """Return the record so far. It holds the seed only once the match is over."""
        seal = self.dice.seal
        revealed = seal if self.match.is_over else None
        return MatchRecord(
            settings=self.match.settings,
            players=self.players,
            events=self.events,
            score=self.match.score,
            winner=self.match.winner,
            hash=self.match.hash,
            dice=Ledger(seal.commitment, revealed, self.dice.player_seeds, rolls_in(self.events)),
            started=self.started,
        )


def _require_sealed(dice: SealedDice, number: int, roll: Dice) -> None:
    # The message must not say what the roll should be: that would show it early.
    if tuple(roll) != dice.roll(number):
        raise DiceError(f"roll {number} is not the one that was sealed")
