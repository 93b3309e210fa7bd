"""The shape of the catalogue. Only the build loads this module: the worker never needs it."""

from typing import Literal, TypedDict

from .career.venue_catalogue import VenueView
from .match.messages import (
    BoardView,
    CubeView,
    DoubleToName,
    Pair,
    Place,
    Sequel,
    Setup,
    StepView,
    TurnView,
)

LengthKind = Literal["fixed", "unlimited"]
GameKind = Literal["hit", "pin", "block", "rotation"]
Guidance = Literal["taps", "arrows", "notation", "arrows_and_notation"]
Sign = Literal["twice", "hit", "pin", "bar", "off", "in"]


class HouseRule(TypedDict):
    """A switch of New Match. `on` is the value that its label describes.

    It is on offer for the kinds of length in `lengths`, unless the player has chosen one of the
    other rules' values in `excluded_by`.
    """

    key: str
    on: bool | str
    off: bool | str
    usual: bool | str
    lengths: list[LengthKind]
    excluded_by: list[tuple[str, bool | str]]


class RuleSet(TypedDict):
    """Some house rules that are known together by one name, and have one switch."""

    key: str
    options: dict[str, bool | str]


class MatchForm(TypedDict):
    """What a match is like when its set-up has these `options`: its lengths, and its nets.

    `lengths` are those that are one tap away. A host is challenged to `challenge_length` or more.
    """

    options: dict[str, bool | str]
    usual_length: int
    lengths: list[int]
    longest: int
    challenge_length: int
    nets: list[str]


class VariantView(TypedDict):
    """A variant or rotation that can be chosen. Lists of games are grouped by `kind`.

    `names` are the keys of all that are this same game, and a list shows only one of them.
    Of `forms`, the first whose options a set-up has applies. `nets` has the nets of them all.
    """

    key: str
    kind: GameKind
    names: list[str]
    games: list[str]
    nets: list[str]
    forms: list[MatchForm]
    house_rules: list[HouseRule]
    rule_sets: list[RuleSet]
    board: BoardView


class Catalogue(TypedDict):
    """What the page needs before Python has started. It is written when the site is built."""

    variants: list[VariantView]
    levels: list[str]
    levels_without_net: list[str]
    venues: list[VenueView]
    longest: int  # of a match with standard scoring
    longest_name: int
    largest_record: int
    largest_profile: int
    largest_file: int
    largest_zip: int
    largest_folder: int
    most_files: int  # in a folder or zip
    blunder: float  # an error that loses more equity than this is a blunder
    clocks: dict[str, Pair]
    phrases: list[str]
    understands: list[str]  # the features of online play that are known beyond version 1
    longest_online_name: int
    shortest_password: int
    claim_after: int
    first_setups: dict[str, Setup]
    regional_games: dict[str, list[str]]  # by language


class DoubleView(TypedDict):
    """A double in a lesson, by the learner or by his opponent, and the cube as it goes over."""

    is_learners: bool
    offered: CubeView
    taken: CubeView


class LessonRung(TypedDict):
    """One group of a lesson's ladder, and the side whose dice they are or were."""

    die: int
    side: int
    state: Literal["played", "current", "later"]


class LessonPlay(TypedDict):
    """A play of a lesson, and the board before it. `dice` has every die that is due.

    The learner stages it in `turn`. For each node of that from which the play can still be made,
    `ways` has the steps that are left, as indices into the turn's steps. The opponent's play has
    no turn, and its board is the one after it.
    """

    kind: Literal["play"]
    board: BoardView
    dice: list[int]
    ladder: list[LessonRung]
    play: str
    steps: list[StepView]
    turn: TurnView | None
    ways: dict[str, list[int]]
    sequel: Sequel | None


class LessonNaming(TypedDict):
    """The moment at which the learner names a double. The lesson goes on once he names `die`."""

    kind: Literal["naming"]
    board: BoardView
    doubles: list[DoubleToName]
    die: int


class CodexLesson(TypedDict):
    """A section of the Codex, in its place in a tutorial.

    `lit` is the places that its text speaks of. `actions` is all that follows its roll, if it has
    one. `guidance` is how the learner is told a play, and `new_signs` is the signs in the
    notation that he has not met. `text` is the key of what it says.
    """

    topic: str
    text: str
    variant: str
    board: BoardView
    lit: list[Place]
    shows_pips: bool
    guidance: Guidance
    new_signs: list[Sign]
    actions: list[LessonPlay | LessonNaming]
    double: DoubleView | None
