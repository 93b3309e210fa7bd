"""What Python tells the page about a match. `make types` writes these into TypeScript.

A `Place` is a spot on the board: 0 to 23 are White's points 1 to 24, 24 and 25 are White's and
Black's bars, 26 and 27 their trays, and 28 and 29 their reserves, which only a game with a reserve
has. Pairs are indexed by side: White is 0.
"""

from typing import Any, Literal, NotRequired, TypedDict

Place = int
Pair = tuple[int, int]
Stacks = list[str]
"""For each place, its checkers from the bottom up: "0" is White's and "1" is Black's."""

ShownPhase = Literal[
    "opening", "roll", "play", "naming", "doubled", "beavered", "resigning", "over"
]
ObviousReason = Literal["forced", "blocked", "bearing_off"]
Sequel = Literal[
    "next_group",  # the same side plays the ladder's next group
    "dice_pass",  # the rest of the ladder goes to the opponent
    "dice_dropped",  # the rest of a passed ladder is lost, and its player rolls
    "own_roll",  # a passed ladder has been played out, and its player rolls
    "naming",  # the 1-2 has been played, and its player names a double
    "no_naming",  # the 1-2 could not be played in full
    "extra_roll",  # the named double has been played, and its player rolls again
    "no_extra_roll",  # the named double could not be played in full
]
"""What a play leads to, in a game where one roll can bring several plays."""

Stored = dict[str, Any]
"""JSON that the page keeps and hands back without looking inside."""


class Note(TypedDict):
    """A sentence for the page to translate."""

    key: str
    values: dict[str, str | int]


class Setup(TypedDict):
    """What a player chooses before a match. No `length` is unlimited play."""

    variant: str
    length: int | None
    options: dict[str, bool | str]
    start: str | None
    level: str | None
    names: tuple[str, str]


class StepView(TypedDict):
    """One checker's step. A checker that it hits goes to `sends`; `pins` leaves it underneath."""

    source: Place
    target: Place
    die: int
    sends: Place | None
    pins: bool


class Node(TypedDict):
    """A moment within a turn, with the `dice` that are left.

    Each edge is a pair of indices: the step in the turn's `steps`, and where it leads in `nodes`.
    """

    dice: list[int]
    pips: Pair
    complete: bool
    edges: list[Pair]


class OwedView(TypedDict):
    """`tavla.rules.Owed`: where a turn's dice come from, and how many steps a double gives."""

    due: str
    steps: int
    plain_rolls: Pair


class LadderView(TypedDict):
    """A ladder at its group of `die`s, which `side` plays. `later` numbers the groups to come."""

    side: int
    die: int
    later: list[int]
    is_passed: bool


class DoubleToName(TypedDict):
    """A double that may be named after a 1-2. It `earns_roll` if it can be played in full."""

    die: int
    earns_roll: bool


class Position(TypedDict):
    """A turn, written out so that it can be asked about later.

    Only a game with a ladder or the 1-2 has `owed`.
    """

    variant: str
    options: dict[str, bool | str]
    board: str
    dice: Pair
    side: int
    owed: NotRequired[OwedView]


class TurnView(TypedDict):
    """Every way to stage a play, from `nodes[0]` on. A play that needs no thought is `obvious`."""

    position: Position
    steps: list[StepView]
    nodes: list[Node]
    obvious: list[StepView] | None
    reason: ObviousReason | None
    blocked_by: str | None


class CubeView(TypedDict):
    """The cube. While `offered`, `value` is what it would become."""

    value: int
    owner: int | None
    offered: bool


class BoardView(TypedDict):
    """What stands on the board. `numbers[side][place]` is that side's number for a point."""

    stacks: Stacks
    pips: Pair
    numbers: tuple[list[int], list[int]]
    cube: CubeView | None


class GameSummary(TypedDict):
    """How one game ended. If it `is_counted`, `value` is a number of checkers and has no name."""

    variant: str
    winner: int | None
    value: int
    points: int
    ending: str
    is_counted: NotRequired[bool]


class View(TypedDict):
    """All that the match screen shows after `seq` events.

    When `automatic`, the next event needs no tap. `is_shared` means Pass & Play. `stake` is the
    cube's value, and `offer` is the value of a resignation that waits for an answer.

    The last keys come only in the games that need them. `dice_to_play` is every die of the play
    that is due, which in a passed group can be fewer than four. `plain_rolls` is how many rolls
    each side has left before its doubles climb. `likely_loss` is the resignation to suggest where
    checkers are counted, and `highest_offer` is the most that a waiting one could have been.
    """

    id: str
    seq: int
    setup: Setup
    is_shared: bool
    variant: str
    score: Pair
    crawford: bool
    board: BoardView
    phase: ShownPhase
    actor: int | None
    dice: Pair | None
    automatic: bool
    turn: TurnView | None
    can_double: bool
    can_beaver: bool
    resign_values: list[int]
    offer: int
    stake: int
    ended: GameSummary | None
    is_over: bool
    nets: list[str]
    dice_to_play: NotRequired[list[int]]
    ladder: NotRequired[LadderView]
    plain_rolls: NotRequired[Pair]
    doubles_to_name: NotRequired[list[DoubleToName]]
    likely_loss: NotRequired[int]
    highest_offer: NotRequired[int]


class OpeningEventView(TypedDict):
    """Each side has rolled one die for who starts. The first die is White's."""

    type: Literal["opening"]
    dice: Pair


class RollEventView(TypedDict):
    """A side has rolled for its turn."""

    type: Literal["roll"]
    side: int
    dice: Pair


class MoveEventView(TypedDict):
    """A side has made its play. `dice_left[n]` is the dice that are left after `steps[n]`.

    A blocked turn has no steps, and `blocked_by` names the rule. Only a game with a ladder or the
    1-2 has the last three keys. `pins_mother` is there only when the play does that.
    """

    type: Literal["move"]
    side: int
    dice: Pair
    play: str
    steps: list[StepView]
    dice_left: list[list[int]]
    blocked_by: str | None
    pins_mother: NotRequired[bool]
    dice_to_play: NotRequired[list[int]]
    ladder: NotRequired[LadderView]
    sequel: NotRequired[Sequel]


class NamingEventView(TypedDict):
    """A side has named the double that it will play, after a 1-2."""

    type: Literal["name_double"]
    side: int
    die: int


class NextGameEventView(TypedDict):
    """The board has been set up for the next game."""

    type: Literal["next_game"]


class ChoiceEventView(TypedDict):
    """A side has done something that moves no checker.

    Online, a forfeit is told as "timeout", "abandoned" or "withdrawn" if that was its cause.
    """

    type: Literal[
        "double", "take", "pass", "beaver", "resign", "accept", "refuse",
        "stop", "forfeit", "timeout", "abandoned", "withdrawn",
    ]  # fmt: skip
    side: int


EventView = (
    OpeningEventView
    | RollEventView
    | MoveEventView
    | NamingEventView
    | NextGameEventView
    | ChoiceEventView
)


class PastEvent(TypedDict):
    """Something that a side has done in the present game, and the board that it left."""

    event: MoveEventView | NamingEventView | ChoiceEventView
    board: BoardView


class RunningClock(TypedDict):
    """`side` has free time until the moment `free_until`, and loses on time at `deadline`."""

    side: int
    free_until: int
    deadline: int


class ClockView(TypedDict):
    """A clock, in milliseconds. `reserves` is each side's time when the present turn began."""

    reserves: Pair
    running: RunningClock | None


class FreeTime(TypedDict):
    """What is left of the free time of the side whose clock runs, as Pass & Play stores it."""

    side: int
    milliseconds: int


class Summary(TypedDict):
    """A finished match as History and Profile need it. `faces[side]` counts ones to sixes."""

    id: str
    setup: Setup
    started: str | None
    score: Pair
    winner: int | None
    faces: tuple[list[int], list[int]]
    doubles: Pair
    rolls: Pair


class Finished(TypedDict):
    """What is kept of a match once it is over."""

    summary: Summary
    record: str


class Reply(TypedDict):
    """The answer to an action.

    The page first stores `events`, and `finished` if there is one. Then it acts out `event`,
    which is the last of them, and shows `view`.
    """

    events: list[Stored]
    event: EventView
    view: View
    finished: Finished | None
    notices: list[Note]


class StartedMatch(TypedDict):
    """A new match. `header` holds its seal, and so never leaves the device while it runs."""

    header: Stored
    view: View


class StoredMatch(TypedDict):
    """A match as this device stored it while it was played."""

    header: Stored
    events: list[Stored]


class LedgerView(TypedDict):
    """The dice ledger, in hex."""

    commitment: str
    seed: str | None
    salt: str | None
    player_seeds: tuple[str, str]
    rolls: list[Pair]


class Report(TypedDict):
    """A checked record. It is verified when there is no `difference`."""

    summary: Summary
    games: list[GameSummary]
    forfeited: bool
    difference: Note | None
    witnessed: bool
    ledger: LedgerView | None
