"""What the Real dice screen and Python tell each other. `make types` writes it into TypeScript."""

from typing import Literal, NotRequired, TypedDict

from tavla.app.match.actions import DoublingAction, PlayAction
from tavla.app.match.messages import (
    BoardView,
    GameSummary,
    Note,
    Pair,
    Place,
    Setup,
    StepView,
    Stored,
    TurnView,
)

from ..replay_messages import DiceOrigin


class DraftDetails(TypedDict):
    """When and where a match was played. What is unknown is empty."""

    date: str
    event: str
    round: str
    site: str


class StoredDraft(TypedDict):
    """A match that is being entered. With a level in its `setup`, Black is the computer."""

    format: str
    version: int
    setup: Setup
    details: DraftDetails
    games: list[list[Stored]]


class KeptDraft(TypedDict):
    """A draft as a device and a profile file keep it.

    `revision` counts its changes, and `changed` is the time of the last. `replaces` is the id of
    the stored match that it corrects.
    """

    id: str
    revision: int
    changed: str
    replaces: str | None
    score: Pair
    draft: StoredDraft


class DraftCursor(TypedDict):
    """A move of a game, or the place after its last move. Both are counted from 0."""

    game: int
    move: int


class EnterRoll(TypedDict):
    """Enters a roll, or changes the one at the cursor. In an opening roll White's die is first."""

    type: Literal["roll"]
    dice: Pair


class EnterNotation(TypedDict):
    """Enters a play in notation. It may be illegal."""

    type: Literal["notation"]
    text: str


class EnterCheckerMove(TypedDict):
    """Adds to the play a checker's move to any place, whatever the dice."""

    type: Literal["move_checker"]
    source: Place
    target: Place


class EnterResignation(TypedDict):
    """Enters a resignation. `value` is 1 for a single game, and null for the whole match."""

    type: Literal["resign"]
    side: int
    value: int | None


class ChangeDraftSetup(TypedDict):
    """Changes the set-up and the details. The moves are judged again."""

    type: Literal["set_up"]
    setup: Setup
    details: DraftDetails


class PlainDraftAction(TypedDict):
    """An action that needs no values.

    "keep" accepts the play at the cursor even if it is illegal. "skip" passes a turn that no roll
    could play. "take_back" undoes the last entry of the draft, wherever the cursor is. "go_on"
    takes up the next group of a ladder, or has the computer name its double.
    """

    type: Literal["keep", "skip", "go_on", "insert", "delete", "delete_rest", "take_back"]


DraftAction = (
    EnterRoll
    | EnterNotation
    | PlayAction
    | EnterCheckerMove
    | DoublingAction
    | EnterResignation
    | ChangeDraftSetup
    | PlainDraftAction
)


class DraftMoveView(TypedDict):
    """A move in the list, on the row `line`. `fault` is the key of what is wrong with it.

    A turn's `play` is null until it is entered, and empty if no checker moved. Its `origin` and
    `steps_owed` are as in a replay.
    """

    type: Literal["start", "turn", "double", "take", "pass", "beaver", "resign", "forfeit"]
    side: int
    line: int
    dice: Pair | None
    play: str | None
    is_illegal: bool
    fault: str | None
    origin: NotRequired[DiceOrigin]
    steps_owed: NotRequired[int]


class DraftCandidate(TypedDict):
    """A legal play, with `steps` to draw. `loss` is what it gives up, if the plays are ranked."""

    play: str
    steps: list[StepView]
    loss: float | None
    is_entered: bool


class DraftResignation(TypedDict):
    """A resignation that can be entered, and the points that it gives the other side."""

    side: int
    value: int | None
    points: int


class DraftPlayChoice(TypedDict):
    """A roll that waits for its play, or whose play can be changed.

    `result` is the board after what has been entered so far, and `steps` are its steps.
    `broken_rule` is the key of the rule that an illegal play breaks.
    """

    dice: Pair
    is_opening: bool
    turn: TurnView
    candidates: list[DraftCandidate]
    is_ranked: bool
    steps: list[StepView]
    result: BoardView
    broken_rule: str | None
    can_keep: bool


class DraftLastPlay(TypedDict):
    """The latest play before the cursor, and the board on which it was made."""

    side: int
    steps: list[StepView]
    before: BoardView


class DraftView(TypedDict):
    """All that the screen shows with the cursor at one place.

    `moves`, `score` and `result` belong to the cursor's game. `actor` is the side whose roll, play
    or answer is awaited. `faults` is every place that needs attention, and `end` is where the
    next new entry goes. "naming" awaits one die, and "go_on" only a tap. `owed_dice` are those of
    a ladder's group that is due. With `is_counted`, a game's value is a number of checkers.
    """

    setup: Setup
    cursor: DraftCursor
    end: DraftCursor
    games: int
    moves: list[DraftMoveView]
    variant: str
    score: Pair
    final_score: Pair
    crawford: bool
    result: GameSummary | None
    board: BoardView
    last_play: DraftLastPlay | None
    awaits: Literal["opening", "roll", "naming", "go_on", "play", "answer", "nothing"]
    actor: int | None
    is_computers_turn: bool
    choice: DraftPlayChoice | None
    can_double: bool
    can_beaver: bool
    can_skip: bool
    resignations: list[DraftResignation]
    fault: str | None
    faults: list[DraftCursor]
    is_won: bool
    owed_dice: list[int]
    is_counted: bool


class DraftReply(TypedDict):
    """The answer to an action. The page stores `draft` before it shows `view`."""

    draft: StoredDraft
    view: DraftView
    notices: list[Note]
