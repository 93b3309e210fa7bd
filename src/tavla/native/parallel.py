"""Sharing numbered jobs among the machine's cores."""

from __future__ import annotations

import os
from collections.abc import Callable
from concurrent.futures import Executor
from typing import TypeVar

T = TypeVar("T")

OnProgress = Callable[[int], object]
"""Told how many jobs are done, from time to time."""


def cores() -> int:
    """How many cores this process may use."""
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def run_in_chunks(
    pool: Executor, work: Callable[[range], list[T]], count: int, on_progress: OnProgress | None
) -> list[T]:
    """The results of jobs 0 to `count`, in order. The pool is shut down afterwards."""
    size = max(min(count // 50, 200), 2)
    results: list[T] = []
    try:
        chunks = (range(first, min(first + size, count)) for first in range(0, count, size))
        for chunk in pool.map(work, chunks):
            results += chunk
            if on_progress:
                on_progress(len(results))
    finally:
        pool.shutdown(cancel_futures=True)
    return results
