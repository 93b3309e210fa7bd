"""The computer: evaluators, levels, the cube and match equity.

`tavla.native.computer` gives a `Computer` with the kernel and the weights loaded.
"""

from .computer import Computer
from .levels import LEVELS
from .situation import Chances, CubeState, Engine, Evaluation, RankedPlay, Score, Situation
from .weights import EngineError

__all__ = [
    "LEVELS",
    "Chances",
    "Computer",
    "CubeState",
    "Engine",
    "EngineError",
    "Evaluation",
    "RankedPlay",
    "Score",
    "Situation",
]
