"""The messages of a rollout in the page."""

from typing import NotRequired, TypedDict

from tavla.engine.rollouts import Batch

from .messages import ChancesView, CubeAction


class RolloutSettings(TypedDict):
    """What a player can choose about a rollout. Each is a field of `RolloutPlan`."""

    trials: int
    plies: int
    turns: int | None
    seed: int
    until_settled: bool


class RolledPlayView(TypedDict):
    """A play's mean result. `behind_error` is the standard error of its gap to the best play."""

    result: str
    notation: str
    trials: int
    equity: float
    standard_error: float
    behind_error: float
    mwc: float | None
    chances: ChancesView
    points: NotRequired[float]
    lacks_backgammons: NotRequired[bool]  # the game has gammons, but nothing higher


class RolledPlaysView(TypedDict):
    """The plays, best first, and the chance that the first really is the best of them."""

    plays: list[RolledPlayView]
    confidence: float
    is_tie: bool


class RolledCubeView(TypedDict):
    """The cube action, the standard errors of its equities, and how sure its two halves are."""

    action: CubeAction
    errors: dict[str, float]
    double_confidence: float | None
    take_confidence: float | None
    is_double_tie: bool
    is_take_tie: bool


class RolloutView(TypedDict):
    """A rollout so far. It has `plays` or `cube` once a trial has been counted.

    `state` is a `tavla-rollout` document, which the page stores and hands back. Any worker can
    play one of the next `batches`, given the `plan` and the `nets`. With `has_idle_gammons`, it
    shows gammons or backgammons that add nothing at the score.
    """

    state: str
    plan: str
    nets: list[str]
    batches: list[Batch]
    results: list[str]
    settings: RolloutSettings
    trials: int
    is_finished: bool
    is_settled: bool
    has_idle_gammons: bool
    plays: RolledPlaysView | None
    cube: RolledCubeView | None
