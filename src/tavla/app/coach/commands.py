"""The coach's commands, in one group for each of its screens."""

from __future__ import annotations

from collections.abc import Callable

from tavla.app.match.open_matches import OpenMatches
from tavla.coach.review import Coach
from tavla.engine import Computer, EngineError
from tavla.engine.depths import Depth
from tavla.engine.kernel import Net

from .advice import AdviceCommands
from .analysis import AnalysisCommands
from .insights import InsightsCommands
from .library import LibraryCommands
from .puzzles import PuzzleCommands
from .real_dice.commands import RealDiceCommands
from .reviews import ReviewCommands
from .rollouts import RolloutCommands
from .second_look import InformedCoach


class CoachCommands:
    """Holds the groups. They share their engines, because wasm never gives memory back."""

    def __init__(self, load_net: Callable[[str], Net], open_matches: OpenMatches) -> None:
        coach = Coach(load_net)
        quick_coach = Coach(load_net, depth="quick")
        engines: dict[Depth, Computer] = {
            "quick": quick_coach.engine,
            "standard": coach.engine,
            "deep": Computer("master", load_net, depth="deep", on_fallback=_refuse),
        }
        self.reviews = ReviewCommands(
            coach,
            quick_coach,
            deep_coach=Coach(load_net, depth="deep"),
            informed_coach=InformedCoach(load_net),
            deep_engine=engines["deep"],
        )
        self.library = LibraryCommands()
        self.advice = AdviceCommands(coach, engines, open_matches)
        self.analysis = AnalysisCommands(coach, engines)
        self.real_dice = RealDiceCommands(load_net, engines["quick"])
        self.insights = InsightsCommands()
        self.rollouts = RolloutCommands(load_net)
        self.puzzles = PuzzleCommands(coach, quick_coach.engine)


def _refuse(error: EngineError) -> None:
    """The heuristic is no judge, so without a net there is no answer."""
    raise error
