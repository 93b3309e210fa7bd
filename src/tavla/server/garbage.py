"""Collecting garbage in short steps, since every table waits while the collector runs.

Python collects when objects have been added. A busy server mostly replaces them, so it would seldom
collect, and then look through all that it had made in several seconds.
"""

from __future__ import annotations

import asyncio
import gc
import sys

_GROWTH_BEFORE_A_WHOLE_COLLECTION = 1.25
_YOUNG_GENERATIONS = 1
_SECONDS_BETWEEN_STEPS = 0.1
_STEPS_A_LOOK_AT_MEMORY = 10
_NEVER = 2**31 - 1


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


async def keep_collecting() -> None:
    """Take over the collection of this process's garbage, until cancelled."""
    thresholds = gc.get_threshold()
    # Python would count our steps towards a whole collection, and make one every half minute.
    gc.set_threshold(*thresholds[:2], _NEVER)
    collector = Collector()
    try:
        while True:
            for _ in range(_STEPS_A_LOOK_AT_MEMORY):
                await asyncio.sleep(_SECONDS_BETWEEN_STEPS)
                collector.collect_new()
            collector.collect_all_if_grown()
    finally:
        gc.set_threshold(*thresholds)
