"""What processes use while a load test is being timed. Linux only."""

from __future__ import annotations

import asyncio
import math
import os
import re
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tavla.cli.process import new_loop
from tavla.client.loadtest import LoadTest

_TICKS_A_SECOND = os.sysconf("SC_CLK_TCK")


class Usage(NamedTuple):
    """The processor time that each group of processes took, in `seconds` of `actions`."""

    processor_seconds: list[float]
    seconds: float
    actions: int

    def milliseconds_an_action(self, group: int = 0) -> float:
        """Return what one action cost a group."""
        return 1000 * self.processor_seconds[group] / self.actions


def processor_seconds(pid: int) -> float:
    """Return the user and system time of a process, and of its children that still run."""
    try:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    except FileNotFoundError:  # a child has just ended
        return 0
    own = sum(map(int, fields[11:15])) / _TICKS_A_SECOND  # which counts the ended children too
    return own + sum(processor_seconds(int(child)) for child in children)


def greatest_megabytes(pid: int) -> int:
    """Return the most memory that a process has held."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) // 1024


async def watch(test: LoadTest, groups: Sequence[Sequence[int]]) -> Usage:
    """Wait for a load test to be set up, and measure these groups of processes until it ends."""

    def used() -> list[float]:
        return [sum(map(processor_seconds, group)) for group in groups]

    while test.ends == math.inf:
        await asyncio.sleep(0.05)
    began = time.monotonic()
    before = used()
    await asyncio.sleep(test.ends - began)
    spent = [now - earlier for now, earlier in zip(used(), before, strict=True)]
    return Usage(spent, time.monotonic() - began, len(test.tally.timed))


def run_and_watch(test: LoadTest, *groups: Sequence[int]) -> Usage:
    """Run a load test, and return what these groups of processes used while it was timed."""

    async def both() -> Usage:
        usage, _tally = await asyncio.gather(watch(test, groups), test.run())
        return usage

    with asyncio.Runner(loop_factory=new_loop) as runner:
        return runner.run(both())
