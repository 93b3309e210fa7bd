"""The questions that an engine is asked, and the shapes of its answers."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol, Self

from tavla.rules import Board, Dice, Game, Owed, Play, Side, Variant, library
from tavla.rules.owed import ONE_ROLL

if TYPE_CHECKING:
    from tavla.rules.library import AnyPosition

Owner = Literal["centre", "mover", "opponent"]

_OTHER: dict[Owner, Owner] = {"centre": "centre", "mover": "opponent", "opponent": "mover"}


class CubeState(NamedTuple):
    """The cube as the mover sees it."""

    value: int = 1
    owner: Owner = "centre"


class Score(NamedTuple):
    """The points that each side still needs. One-away outside the Crawford game is after it."""

    mover_away: int
    opponent_away: int
    crawford: bool = False


class Situation(NamedTuple):
    """All that bears on a decision. It holds nothing about the dice to come.

    No `cube` means cubeless play, and no `score` means play for points without end.
    Programs unpack its five fields, so what is `owed` is an attribute, which `owing` sets.
    """

    variant: Variant
    board: Board
    cube: CubeState | None = None
    score: Score | None = None
    mover_started: bool = False

    @classmethod
    def of(cls, game: AnyPosition, variant: Variant | str | None = None) -> Situation:
        """Return the situation of the side whose turn it is in a match, a game or a position ID.

        A board alone is money play with the cube in the centre. `variant` says which game a board
        or an ID is of.
        """
        if variant or not isinstance(game, Game):
            return library.position_from(game, variant).situation
        me = game.turn
        owners: dict[Side | None, Owner] = {None: "centre", me: "mover", me.opponent: "opponent"}
        cube = CubeState(game.cube.value, owners[game.cube.owner]) if game.variant.cube else None
        score = game.away and Score(game.away[me], game.away[me.opponent], game.is_crawford)
        return cls(game.variant, game.board, cube, score, game.starter is me).owing(game.owed)

    @property
    def owed(self) -> Owed:
        """What the mover owes, in a game with a ladder or the 1-2."""
        return ONE_ROLL

    def owing(self, owed: Owed) -> Situation:
        """Return the same situation with the mover owing this."""
        if owed == self.owed:
            return self
        if owed == ONE_ROLL:
            return Situation(*self)
        situation = _OwingSituation(*self)
        vars(situation)["owed"] = owed
        return situation

    def after(self, result: Board | Play | RankedPlay) -> Situation:
        """Return the opponent's situation once the mover has ended his turn on `result`."""
        cube = self.cube
        score = self.score
        board = result if isinstance(result, Board) else result.result
        return Situation(
            self.variant,
            board.flipped(),
            cube and CubeState(cube.value, _OTHER[cube.owner]),
            score and Score(score.opponent_away, score.mover_away, score.crawford),
            not self.mover_started,
        )

    def __str__(self) -> str:
        return str(library.draw(self))

    def _repr_svg_(self) -> str:
        return library.draw(self).svg


def as_situation(position: object) -> Situation:
    """Return the situation that a caller means. One with fields of the exact types is trusted."""
    match position:
        case Situation(
            Variant(), Board(), CubeState(_, "centre" | "mover" | "opponent") | None, Score() | None
        ):
            return position
    return library.playable_position(position).situation


class _OwingSituation(Situation):
    """A situation in which the mover owes something other than one ordinary roll."""

    @property
    def owed(self) -> Owed:
        owed: Owed = vars(self)["owed"]
        return owed

    def after(self, result: Board | Play | RankedPlay) -> Situation:
        return super().after(result).owing(self.owed.after_turn())

    def _replace(self, /, **changes: Any) -> Self:  # noqa: ANN401 (each field has its own type)
        changed = super()._replace(**changes)
        vars(changed).update(vars(self))
        return changed

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Situation) and (*self, self.owed) == (*other, other.owed)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash((*self, self.owed))


class Chances(NamedTuple):
    """Cumulative chances: a gammon counts as a win too. A draw counts as half a win.

    Where checkers are counted, all but `win` describe the size of the win; see `counted`.
    """

    win: float
    win_gammon: float = 0.0
    win_backgammon: float = 0.0
    lose_gammon: float = 0.0
    lose_backgammon: float = 0.0

    def inverted(self) -> Chances:
        """Return the other side's chances."""
        win, win_gammon, win_backgammon, lose_gammon, lose_backgammon = self
        return Chances(1 - win, lose_gammon, lose_backgammon, win_gammon, win_backgammon)

    def shifted(self, before: Chances, after: Chances) -> Chances:
        """Return these chances, moved by the change from `before` to `after` as far as they can go.

        A gammon or a backgammon that cannot happen stays impossible.
        """

        def moved(name: str, most: float) -> float:
            chance: float = getattr(self, name)
            if name == "win" or chance > 0:
                chance += getattr(after, name) - getattr(before, name)
            return min(max(chance, 0.0), most)

        win = moved("win", 1.0)
        win_gammon = moved("win_gammon", win)
        win_backgammon = moved("win_backgammon", win_gammon)
        lose_gammon = moved("lose_gammon", 1 - win)
        lose_backgammon = moved("lose_backgammon", lose_gammon)
        return Chances(win, win_gammon, win_backgammon, lose_gammon, lose_backgammon)

    def within(self, variant: Variant) -> Chances:
        """Return these chances without the gammons or backgammons that the variant ignores."""
        if variant.highest_value >= 3:
            return self
        if variant.highest_value == 1:
            return Chances(self.win)
        return self._replace(win_backgammon=0.0, lose_backgammon=0.0)


class RankedPlay(NamedTuple):
    """A play's result and worth. Equity is ±1 for a single game at the present cube.

    It is the engine's own opinion, with whatever errors its level makes on purpose.
    """

    result: Board  # seen by the side that played, as are the chances
    equity: float
    chances: Chances
    plies: int = 0  # how many rolls ahead it was judged


def best_first(plays: Iterable[RankedPlay]) -> list[RankedPlay]:
    """Sort the plays by equity. The first is the engine's choice, so none is put above it."""
    chosen, *others = plays
    capped = (p if p.equity <= chosen.equity else p._replace(equity=chosen.equity) for p in others)
    return [chosen, *sorted(capped, key=lambda play: -play.equity)]


class Evaluation(NamedTuple):
    """A position before the roll, with the equity of each course of cube action."""

    chances: Chances
    no_double: float
    double_take: float | None = None  # None when the mover may not double

    @property
    def take(self) -> bool:
        """Whether the opponent should play on after a double. Passing costs him 1."""
        return self.double_take is None or self.double_take <= 1

    @property
    def double_beaver(self) -> float | None:
        """The mover's equity if his double is beavered, or None where that cannot happen."""
        return None

    @property
    def beaver(self) -> bool:
        """Whether the opponent may beaver a double, and should.

        The doubler may pass a beaver for two points, so an opponent who expects more only takes.
        """
        if self.double_beaver is None or self.double_take is None:
            return False
        return self.double_beaver < min(self.double_take + 1e-6, 0)

    @property
    def pass_beaver(self) -> bool:
        """Whether the mover should pass if his double is beavered."""
        if self.double_beaver is None or self.double_take is None:
            return False
        return self.double_beaver > 2 * self.double_take

    @property
    def after_double(self) -> float | None:
        """The mover's equity if he doubles and is answered rightly, or None if he may not."""
        if self.double_take is None:
            return None
        return self.double_beaver if self.beaver else min(self.double_take, 1)

    @property
    def double(self) -> bool:
        """Whether the mover should double."""
        return self.after_double is not None and self.after_double > self.no_double - 1e-6

    @property
    def equity(self) -> float:
        """The mover's equity when both sides act rightly."""
        if self.after_double is None:
            return self.no_double
        return max(self.no_double, self.after_double)


class EvaluationWithBeavers(Evaluation):
    """An evaluation in a game where the doubled side may redouble at once and keep the cube."""

    __slots__ = ()

    @property
    def double_beaver(self) -> float | None:
        """Twice the equity after a take, unless passing the beaver for two points costs less."""
        if self.double_take is None:
            return None
        return 2 * max(self.double_take, -1.0)


class Engine(Protocol):
    """Anything that can judge positions. An engine is for one thread at a time."""

    def rank(self, situation: Situation, dice: Dice, seed: int = 0) -> list[RankedPlay]:
        """Return every legal play, the engine's choice first.

        A blocked turn has one play, whose result is the unchanged board. `seed` decides the errors
        of an engine that makes some on purpose.
        """
        ...

    def evaluate(self, situation: Situation) -> Evaluation:
        """Judge the position before the mover rolls."""
        ...
