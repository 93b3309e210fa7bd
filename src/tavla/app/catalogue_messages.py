"""The shape of the catalogue. Only the build loads this module: the worker never needs it."""

from typing import Literal, TypedDict

from .career.venue_catalogue import VenueView
from .match.messages import BoardView, Pair, Setup

LengthKind = Literal["fixed", "unlimited"]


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
    """A variant or rotation that can be chosen."""

    key: str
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
