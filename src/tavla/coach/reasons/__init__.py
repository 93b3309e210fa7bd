"""Why a decision is worse than the best one, as a code with values and in English."""

from .cube import cube_reason
from .naming import naming_reason
from .plays import play_reason
from .sentences import Reason

__all__ = ["Reason", "cube_reason", "naming_reason", "play_reason"]
