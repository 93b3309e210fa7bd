"""The coach's messages. They stand apart, so that starting a match need not load them."""

from typing import Literal, NotRequired, TypedDict

from tavla.app.match.messages import BoardView, Note, OwedView, Pair, StepView
from tavla.engine.verdicts import CubeVerdict

from .library_messages import MatchFacts


class QueryCube(TypedDict):
    """The cube as the mover sees it."""

    value: int
    owner: Literal["centre", "mover", "opponent"]


class QueryScore(TypedDict):
    """The points that each side needs, and the length of the match where that is known."""

    mover_away: int
    opponent_away: int
    crawford: bool
    length: NotRequired[int | None]


class Query(TypedDict):
    """A position to ask about, in the form of a `tavla hint` request.

    `money_score` is the mover's and the opponent's, kept only to write an ID as it was read.
    Only a game with a ladder or the 1-2 has `owed`.
    """

    variant: str
    options: dict[str, bool | str]
    board: str
    dice: Pair | None
    cube: QueryCube | None
    match: QueryScore | None
    starter: str
    money_score: NotRequired[Pair | None]
    owed: NotRequired[OwedView]


class ChancesView(TypedDict):
    """The chances of each result. `win` includes the gammons, and those the backgammons."""

    win: float
    win_gammon: float
    win_backgammon: float
    lose_gammon: float
    lose_backgammon: float


class PlayView(TypedDict):
    """A candidate play. `result` is the board that it leaves, judged `plies` rolls ahead.

    `mwc` is the chance of winning the match, and `rolled_out` says that the deep level judged the
    play by short games. Old reviews lack both. `from_rollout` says that its figures are those of a
    rollout that the player has asked for. A game without gammons has the expected `points`.
    """

    result: str
    notation: str
    equity: float
    plies: int
    chances: ChancesView
    mwc: NotRequired[float | None]
    rolled_out: NotRequired[bool]
    from_rollout: NotRequired[bool]
    points: NotRequired[float]
    lacks_backgammons: NotRequired[bool]  # the game has gammons, but nothing higher


class JudgedDouble(PlayView):
    """A double that could be named after a 1-2, with its best play."""

    die: int


class CubeMwc(TypedDict):
    """The mover's chance of winning the match after each cube action."""

    no_double: float | None
    double_take: float | None
    double_pass: float | None


class CubeAction(TypedDict):
    """The right cube action, and the equity of each. Old reviews lack the optional keys.

    A game without gammons has the `points` that the mover can expect.
    """

    double: bool
    take: bool
    beaver: bool
    may_double: bool
    no_double: float
    double_take: float | None
    double_beaver: float | None
    double_pass: float | None
    chances: ChancesView
    pass_beaver: NotRequired[bool]
    verdict: NotRequired[CubeVerdict]
    mwc: NotRequired[CubeMwc | None]
    points: NotRequired[float]
    lacks_backgammons: NotRequired[bool]  # the game has gammons, but nothing higher


class TakePointView(TypedDict):
    """The chance of winning that a take needs, with a dead cube and with a live one."""

    dead: float
    live: float


class TakePointsView(TypedDict):
    """Each side's take point when it is doubled to `cube`."""

    cube: int
    mover: TakePointView | None
    opponent: TakePointView | None


class GammonValuesView(TypedDict):
    """What a gammon is worth to each side with the cube on `cube`. For money it is 0.5."""

    cube: int
    mover: float
    opponent: float


class ScoreValues(TypedDict):
    """What the score and the cube make of any position."""

    take_points: list[TakePointsView]
    gammon_values: list[GammonValuesView]


class GridCell(TypedDict):
    """A position's cube action at one score. `margin` is the cost of the nearest wrong action."""

    mover_away: int
    opponent_away: int
    verdict: CubeVerdict
    margin: float
    no_double: float
    double_take: float


class Verdict(TypedDict):
    """The engine's view of a position: `plays` if it has dice, and otherwise `cube`."""

    plays: list[PlayView]
    cube: CubeAction | None


class PositionAnalysis(Verdict, ScoreValues):
    """All that Analysis says about a position. With `has_grid`, the mover could double by score.

    Where a double is to be named it has `doubles`, the best first, and neither plays nor a cube.
    With `is_counted`, an equity of 1 stands for several points.
    """

    has_grid: bool
    doubles: list[JudgedDouble]
    may_roll_out: bool
    is_counted: bool


class GridRow(TypedDict):
    """One row of a grid of scores, and the number of rows that it has."""

    cells: list[GridCell]
    rows: int


class Judgement(TypedDict):
    """As much of a judged decision as the ratings need."""

    game: int
    side: int
    kind: Literal["play", "double", "take", "name"]
    loss: float
    counts: bool
    luck: float


class DecisionView(Verdict, Judgement):
    """One judged decision. `equity` is White's; `made` is notation, a cube action or a double.

    It has `second_look` if the player has had this one decision judged again.
    """

    move: int
    position: Query
    made: str
    grade: Literal["good", "error", "blunder"]
    equity: float
    reason: Note | None
    reason_code: str | None
    reason_values: dict[str, str | int] | None
    second_look: NotRequired[Literal["deep", "rollout"]]
    doubles: NotRequired[list[JudgedDouble]]  # that could be named, the best first
    points_lost: NotRequired[float]  # where checkers are counted
    is_within_turn: NotRequired[bool]  # more dice may be owed, so it cannot be rolled out


class RatingView(TypedDict):
    """One side's figures in a review. A PR is None if the side had no such decision."""

    pr: float | None
    play_pr: float | None
    cube_pr: float | None
    errors: int
    blunders: int
    luck: float


class MatchRatings(TypedDict):
    """Each side's figures over a match, and in each of its games."""

    match: list[RatingView]
    games: list[list[RatingView]]


class Study(TypedDict):
    """What a match file holds. Its `id` comes from its contents.

    `code_page` is the one that was assumed for a file that is not Unicode. An old review lacks
    `facts`.
    """

    id: str
    players: tuple[str, str]
    variant: str
    length: int | None
    score: Pair
    games: int
    warnings: list[Note]
    code_page: NotRequired[str | None]
    nets: list[str]
    facts: NotRequired[MatchFacts]


class ReviewedGame(TypedDict):
    """One game's decisions, and the ratings over every game reviewed so far."""

    decisions: list[DecisionView]
    ratings: list[RatingView]


class Diagram(TypedDict):
    """A position and a play on it. The IDs are given for backgammon alone.

    `may_be_crawford` and `money_rules` say which switches Analysis offers at this score, and
    `house_rules` those at any score. `turns` is all that the mover could owe with these dice, and
    a side has up to `plain_rolls` before its doubles climb.
    """

    board: BoardView
    steps: list[StepView]
    ids: list[str]
    nets: list[str]
    has_cube: bool
    may_be_crawford: bool
    money_rules: list[str]
    house_rules: list[str]
    turns: list[OwedView]
    plain_rolls: int
    longest_match: int
    groups_to_come: list[int]


class Advice(TypedDict):
    """A hint: what to say, and any arrows."""

    note: Note
    steps: list[StepView]


class StoredPuzzle(TypedDict):
    """What every stored puzzle has. `Puzzle` adds the rest.

    If it is `doubled`, the question is whether to take, and `position` is the doubler's.
    `streak` counts the right answers in a row. `due` is in milliseconds since 1970.
    """

    key: str
    position: Query
    doubled: bool
    streak: int
    due: int
