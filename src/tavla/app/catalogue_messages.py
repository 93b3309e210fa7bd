"""The shape of the catalogue. Only the build loads this module: the worker never needs it."""

from typing import Literal, TypedDict

from .career.venue_catalogue import VenueView
from .match.messages import BoardView, CubeView, LessonView, Pair, Place, Setup, StepView

LengthKind = Literal["fixed", "unlimited"]
GameKind = Literal["hit", "pin", "block", "rotation"]
Guidance = Literal["taps", "arrows", "notation", "arrows_and_notation"]
Sign = Literal["twice", "hit", "pin", "bar", "off"]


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


class VariantView(TypedDict):
    """A variant or rotation that can be chosen. Lists of games are grouped by `kind`."""

    key: str
    kind: GameKind
    games: list[str]
    nets: list[str]
    house_rules: list[HouseRule]
    board: BoardView


class Catalogue(TypedDict):
    """What the page needs before Python has started. It is written when the site is built."""

    variants: list[VariantView]
    levels: list[str]
    venues: list[VenueView]
    lengths: list[int]
    longest: int
    longest_name: int
    largest_record: int
    largest_profile: int
    largest_file: int
    largest_zip: int
    largest_folder: int
    most_files: int  # in a folder or zip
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


class CodexLesson(LessonView):
    """A lesson in its place in a tutorial.

    `lit` is the places that its text speaks of. `guidance` is how the learner is told the play,
    and `new_signs` is the signs in its notation that he has not met. `ways` has the steps that
    are left at each node of `turn` that leads to a goal.
    """

    variant: str
    lit: list[Place]
    shows_pips: bool
    guidance: Guidance
    new_signs: list[Sign]
    ways: dict[str, list[StepView]]
    double: DoubleView | None
