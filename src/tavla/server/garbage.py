"""Collecting garbage in short steps, since every table waits while the collector runs.

Python collects when objects have been added. A busy server mostly replaces them, so it would seldom
collect, and then look through all that it had made in several seconds.
"""

from __future__ import annotations

import gc
import sys

_GROWTH_BEFORE_A_WHOLE_COLLECTION = 1.25
_YOUNG_GENERATIONS = 1


class Collector:
    """Looks through new objects often, and through all of them only when memory has grown."""

    def __init__(self) -> None:
        self._blocks_after_whole = sys.getallocatedblocks()

    def collect_new(self) -> None:
        """Collect among the objects that were made since the last call."""
        gc.collect(_YOUNG_GENERATIONS)

    def collect_all_if_grown(self) -> None:
        """Collect the cycles that died after they were new, such as those of closed sockets."""
        if sys.getallocatedblocks() > self._blocks_after_whole * _GROWTH_BEFORE_A_WHOLE_COLLECTION:
            gc.collect()
            self._blocks_after_whole = sys.getallocatedblocks()
