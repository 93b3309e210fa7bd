"""The messages of the Insights screen."""

from typing import Literal, TypedDict

from tavla.app.match.messages import BoardView, StepView
from tavla.insights.conclusions import Conclusions
from tavla.insights.digest import Digest
from tavla.insights.messages import Overview

Period = Literal["all", "year", "quarter", "month"]
Source = Literal["all", "played", "imported"]


class OwnStudy(TypedDict):
    """A reviewed match in which the player had `side`. `id` is its study's."""

    id: str
    side: int
    imported: bool
    digest: Digest


class InsightsFilter(TypedDict):
    """Which matches to sum up. `variant` may be a rotation, and None takes every match."""

    period: Period
    variant: str | None
    source: Source


class InsightsView(TypedDict):
    """The matches that pass a filter. An example's `match` is the id of its study.

    `variants` and `sources` are those of all the matches, and so the filter's choices.
    """

    overview: Overview
    conclusions: Conclusions
    opponents_studies: list[list[str]]  # the ids that each row of `by_opponent` counts
    cube_leaks: list[str]  # the kinds whose examples are cube decisions
    variants: list[str]
    sources: list[Source]
    left_out_as_undated: int


class ExampleDiagram(TypedDict):
    """An error as its maker saw it, with the steps of his play and of the best one."""

    board: BoardView
    played: list[StepView]
    best: list[StepView]
