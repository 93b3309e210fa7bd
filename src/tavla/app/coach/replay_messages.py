"""The messages that list the moves of a game."""

from typing import Literal, NotRequired, TypedDict

from tavla.app.match.messages import BoardView, ChoiceEventView, Pair, Setup, StepView

DiceOrigin = Literal["climbed", "passed", "named"]
"""A later group of the side's own ladder, a group of the opponent's, or the double after a 1-2."""


class ReplayedPlay(TypedDict):
    """A roll and its play. The notation of a blocked turn is empty.

    Dice that were not rolled have an `origin`. `steps_owed` is how many a passed group gives.
    """

    type: Literal["move"]
    side: int
    dice: Pair
    play: str
    steps: list[StepView]
    origin: NotRequired[DiceOrigin]
    steps_owed: NotRequired[int]


class ReplayedMove(TypedDict):
    """One thing that a player did, and the board before it.

    `number` is the `move` of its decisions in a review. A resignation or a forfeit has none.
    """

    number: int | None
    event: ReplayedPlay | ChoiceEventView
    board: BoardView
    is_legal: bool


class GameOutcome(TypedDict):
    """Who won a game, and how many points. A draw has no winner."""

    winner: int | None
    points: int


class ReplayedGame(TypedDict):
    """One of a match's `games`. `score` is the score before it."""

    setup: Setup
    games: int
    variant: str
    is_crawford: bool
    score: Pair
    moves: list[ReplayedMove]
    last_board: BoardView
    outcome: GameOutcome | None
