"""Reviewing rated matches one at a time, each in a process of the lowest priority."""

from __future__ import annotations

import asyncio
import json
import os
import subprocess
import sys
from contextlib import suppress
from functools import partial

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError
from structlog import get_logger

from tavla.protocol.witnessed_match import WitnessedMatch
from tavla.rules import TavlaError
from tavla.server.core.node import Node
from tavla.server.core.schema.moderation import reviewed_play
from tavla.server.core.timekeeping import wall_time
from tavla.server.core.transaction import Transaction
from tavla.server.play import match_log, review_queue
from tavla.server.play.pools import pool_of

_COMMAND = (sys.executable, "-m", "tavla.native.match_losses")
_IDLE_SECONDS = 5
_LOWEST_PRIORITY = 19
_SMALLEST_LOSS = 0.001  # a choice that loses less is as good as the engine's own


async def keep_reviewing(node: Node) -> None:
    """Review waiting matches until cancelled. One that fails is tried again after its lease."""
    while True:
        try:
            has_found_one = await _review_next(node)
        except DBAPIError:  # the database has logged it
            has_found_one = False
        except Exception as error:
            get_logger().warning("a review failed", cause=str(error))
            has_found_one = False
        if not has_found_one:
            await asyncio.sleep(_IDLE_SECONDS)


def store(transaction: Transaction, code: str, losses_by_side: list[list[float]]) -> None:
    """Store a review, unless another node has done so first."""
    db = transaction.db
    if not review_queue.remove(db, code):
        return
    row = match_log.row_of(db, code)
    for account, losses in zip((row.first, row.second), losses_by_side, strict=True):
        if not (account and losses):
            continue
        values = {
            "account": account,
            "match": code,
            "variant": pool_of(row.terms["variant"]),
            "created": transaction.wall,
            "decisions": len(losses),
            "best": sum(loss < _SMALLEST_LOSS for loss in losses),
            "loss": sum(losses),
            "squares": sum(loss**2 for loss in losses),
        }
        db.execute(reviewed_play.insert(), values)


async def _review_next(node: Node) -> bool:
    code = await node.read(lambda db: review_queue.next_waiting(db, wall_time()))
    if code is None:
        return False
    if await node.write(partial(review_queue.take, code=code)):
        record = await node.read(partial(_record_of, code=code))
        losses = await _losses_in(record)
        await node.write(partial(store, code=code, losses_by_side=losses))
    return True


def _record_of(db: sa.Connection, code: str) -> bytes:
    return WitnessedMatch.from_entries(match_log.entries_of(db, code)).record().to_json().encode()


async def _losses_in(record: bytes) -> list[list[float]]:
    process = _start_at_low_priority()
    try:
        output, errors = await asyncio.to_thread(
            process.communicate, record, review_queue.LEASE_SECONDS
        )
    finally:
        process.kill()  # for a node that stops meanwhile, and for a review that hangs
    if process.returncode:
        last_words = errors.decode(errors="replace").strip().rpartition("\n")[2]
        raise TavlaError(f"its process ended with status {process.returncode}: {last_words}")
    losses: list[list[float]] = json.loads(output)
    return losses


def _start_at_low_priority() -> subprocess.Popen[bytes]:
    pipe = subprocess.PIPE
    on_windows = getattr(subprocess, "IDLE_PRIORITY_CLASS", 0)
    process = subprocess.Popen(
        _COMMAND, stdin=pipe, stdout=pipe, stderr=pipe, creationflags=on_windows
    )
    if sys.platform != "win32":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process.pid, _LOWEST_PRIORITY)
            if sys.platform == "linux":  # or a move could wait for the rest of its time slice
                os.sched_setscheduler(process.pid, os.SCHED_IDLE, os.sched_param(0))
    return process
