"""The coach as a library: reviews of matches, statistics over many, hints and rollouts."""

from tavla.coach.review import Rating

from .advice import Advice, Candidate, hint, rollout
from .decisions import Decision
from .reviews import Review, review
from .statistics import stats

__all__ = [
    "Advice",
    "Candidate",
    "Decision",
    "Rating",
    "Review",
    "hint",
    "review",
    "rollout",
    "stats",
]
