"""Running Python work on every core, in processes, since threads would share one."""

from __future__ import annotations

import signal
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from itertools import chain, islice
from multiprocessing import get_context
from typing import TypeVar

from tavla.native.parallel import cores
from tavla.rules import TavlaError

Job = TypeVar("Job")
Result = TypeVar("Result")

_JOBS_IN_HAND_FOR_A_CORE = 2
_MOST_PROCESSES = 61  # Windows can wait for no more.


def on_every_core(
    work: Callable[[Job], Result], jobs: Iterable[Job], *, worth_it_from: int | None
) -> Generator[tuple[int, Result], None, None]:
    """Yield each job's index and result as it finishes. Close the generator to cancel.

    Only a few jobs are taken from `jobs` at a time. Starting processes takes a while, so fewer
    than `worth_it_from` jobs are done in this one, as are all of them if that is None.
    """
    remaining = iter(jobs)
    first_jobs = list(islice(remaining, worth_it_from or 0))
    all_jobs = chain(first_jobs, remaining)
    if worth_it_from is None or len(first_jobs) < worth_it_from or cores() == 1:
        yield from enumerate(map(work, all_jobs))
        return
    processes = min(cores(), _MOST_PROCESSES)
    # A fork would copy the progress bar's thread in whatever state it is.
    pool = ProcessPoolExecutor(processes, get_context("spawn"), initializer=_die_quietly_on_ctrl_c)
    numbered = enumerate(all_jobs)
    in_hand: dict[Future[Result], int] = {}
    try:
        while True:
            room = _JOBS_IN_HAND_FOR_A_CORE * processes - len(in_hand)
            for index, job in islice(numbered, room):
                with _ctrl_c_held_back():
                    in_hand[pool.submit(work, job)] = index
            if not in_hand:
                return
            for future in wait(in_hand, return_when=FIRST_COMPLETED).done:
                yield in_hand.pop(future), future.result()
    except BrokenProcessPool:
        raise TavlaError("a worker process was ended, perhaps for lack of memory") from None
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A process that starts meanwhile inherits this, and so prints no traceback while it loads."""
    _mask_ctrl_c(is_blocked=True)
    try:
        yield
    finally:
        _mask_ctrl_c(is_blocked=False)


def _die_quietly_on_ctrl_c() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    _mask_ctrl_c(is_blocked=False)


def _mask_ctrl_c(*, is_blocked: bool) -> None:
    if sys.platform != "win32":
        how = signal.SIG_BLOCK if is_blocked else signal.SIG_UNBLOCK
        signal.pthread_sigmask(how, {signal.SIGINT})
