"""The chores that every node does each second. Deadlines are rows, so any node can meet them."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial

from sqlalchemy.exc import DBAPIError
from structlog import get_logger

from .core import timekeeping
from .core.database import Database
from .core.job_health import JobHealth
from .core.node import Node
from .core.snapshots import Snapshots
from .daily.push_sender import PushSender
from .live.devices import Devices
from .lobby.upkeep import SeekUpkeep
from .moderation.relay import Relay
from .moderation.retention import Retention
from .moderation.reviewer import keep_reviewing
from .play import matches, presence
from .play.open_rooms import OpenRooms
from .tournaments import queries as tournaments
from .tournaments import running as running_tournaments

_Chore = Callable[[], Awaitable[None]]


@asynccontextmanager
async def running(
    node: Node, rooms: OpenRooms, snapshots: Snapshots, devices: Devices, seeks: SeekUpkeep
) -> AsyncIterator[None]:
    """Do the chores while the block runs, and then shut the node down.

    The first beat comes before the block, so downtime is credited before any player is served.
    """
    # This starts first, because the first beat may itself meet a lock.
    _start(node, "report_lock", partial(_report_lock, node.database))
    await _beat(node, rooms)
    await node.quota.measure()
    _start(node, "beat", partial(_beat, node, rooms))
    _start(node, "meet_deadlines", partial(_meet_deadlines, node))
    _start(node, "look_for_changes", rooms.look_for_changes)
    _start(node, "store_attendance", devices.store_attendance)
    _start(node, "keep_up_seeks", seeks.run)
    _start(node, "renew_snapshots", snapshots.renew)
    _start(node, "send_notifications", PushSender(node).send_due)
    _start(node, "measure_storage", node.quota.measure)
    _start(node, "relay_commands", Relay(node).pass_on)
    _start(node, "enforce_retention", Retention(node).enforce)
    if node.config.review_matches:
        node.job_health.watch("review_matches", node.spawn(keep_reviewing(node)))
    if node.bus:
        node.job_health.watch("redis", node.spawn(node.bus.run()))
    get_logger().info("serving", node=node.id, shared=node.database.is_shared)
    try:
        yield
    finally:
        await node.cancel_jobs()
        with suppress(DBAPIError):
            await node.write(lambda transaction: presence.retire(transaction, node.id))
        node.database.close()
        get_logger().info("stopped", node=node.id)


def _start(node: Node, name: str, chore: _Chore) -> None:
    """Repeat a chore in the background, under the name that `/health` and the log give it."""
    health = node.job_health
    health.note_success(name)
    health.watch(name, node.spawn(_repeat(health, name, chore)))


async def _repeat(health: JobHealth, name: str, chore: _Chore) -> None:
    was_failing = False
    while True:
        await asyncio.sleep(timekeeping.BEAT_SECONDS)
        try:
            await chore()
            health.note_success(name)
            was_failing = False
        except Exception as error:
            if not was_failing:
                details = None if isinstance(error, DBAPIError) else error
                get_logger().error("a chore failed", chore=name, cause=str(error), exc_info=details)
            was_failing = True


async def _beat(node: Node, rooms: OpenRooms) -> None:
    node.time.last_beat = await node.database.write(timekeeping.beat)
    await rooms.store_presence()


async def _report_lock(database: Database) -> None:
    database.report_lock()


async def _meet_deadlines(node: Node) -> None:
    if not node.time.is_beating:
        return
    late_matches = await node.read(lambda db: matches.overdue(db, node.time.now))
    due_tournaments = await node.read(lambda db: tournaments.due(db, timekeeping.wall_time()))
    changes = [partial(matches.expire, code=code) for code in late_matches]
    changes += [partial(running_tournaments.move_on, code=code) for code in due_tournaments]
    failures = []
    for change in changes:  # one that fails must not hold up the rest
        try:
            await node.write(change)
        except Exception as error:
            failures.append(error)
    if failures:
        raise failures[0]
