"""The messages of the puzzles and of the tutor."""

from typing import Literal, NotRequired, TypedDict

from tavla.app.match.messages import BoardView, Note, Pair, StepView, TurnView

from .messages import JudgedDouble, StoredPuzzle, Verdict


class ChangeTimes(TypedDict):
    """When each part of a puzzle last changed. Of two devices' copies, the later part counts."""

    schedule: NotRequired[int]
    note: NotRequired[int]
    deletion: NotRequired[int]
    grade: NotRequired[int]


class OpeningMove(TypedDict):
    """A roll, and the engine's play of it."""

    dice: Pair
    play: str


class Puzzle(StoredPuzzle):
    """A stored puzzle, with all that the first release did not store. `due` is 0 while it is new.

    One from a match has the `leak`, the `loss` and what was `made` there: the board that the play
    left, or a cube action. `verdict` holds the figures that the standard engine might not give
    again, and `is_deep` says that they are of the deep level or a rollout. A puzzle `is_outdated`
    if it is no longer an error, or no longer the player's. An opening has the `line` before it.
    `doubles` is the verdict of a puzzle that asks which double to name.
    """

    leak: NotRequired[str]
    loss: NotRequired[float]
    made: NotRequired[str]
    verdict: NotRequired[Verdict]
    doubles: NotRequired[list[JudgedDouble]]
    is_deep: NotRequired[bool]
    is_outdated: NotRequired[bool]
    line: NotRequired[list[OpeningMove]]
    note: NotRequired[str]
    is_deleted: NotRequired[bool]
    changed: NotRequired[ChangeTimes]


class Question(TypedDict):
    """A play to stage in `turn`, or else one of `actions` to choose. The solver is White.

    `results` has the board at each node of the turn. An action is about the cube, or a double to
    name. In a ladder, `groups_to_come` numbers the groups after this one.
    """

    board: BoardView
    turn: TurnView | None
    results: list[str]
    actions: list[str]
    groups_to_come: list[int]


class JudgedChoice(TypedDict):
    """A play or a cube action beside the best one.

    `choice` is the board that a play leaves, and `name` its notation. A cube action is both,
    and so is a double to name.
    """

    choice: str
    name: str
    loss: float
    grade: Literal["good", "error", "blunder"]
    reason: Note | None


class JudgedChoices(TypedDict):
    """The `best` choice, the player's `answer`, and the choice that he `made` in his match.

    Where neither of his is an error, `rival` is the nearest choice that is one.
    """

    best: JudgedChoice
    answer: JudgedChoice | None
    made: JudgedChoice | None
    rival: JudgedChoice | None


class Solution(Verdict, JudgedChoices):
    """All that a puzzle teaches. `steps` has each play's arrows, by the board that it leaves.

    The doubles that could be named are in `doubles`, and their arrows are under their names.
    """

    doubles: list[JudgedDouble]
    groups_to_come: list[int]
    board: BoardView
    steps: dict[str, list[StepView]]


class Schedule(TypedDict):
    """A puzzle's run of right answers, and when it is due, in milliseconds since 1970."""

    streak: int
    due: int


class TutorWarning(TypedDict):
    """Why the tutor questions a decision.

    `made` is the notation of a play or a double, and `cube_action` the key of a cube action's name.
    """

    grade: Literal["good", "error", "blunder"]
    loss: float
    reason: Note | None
    made: str
    cube_action: str | None
