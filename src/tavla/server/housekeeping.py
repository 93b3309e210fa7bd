"""The chores that every node does each second. Deadlines are rows, so any node can meet them."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError
from structlog import get_logger

from .core import schema, timekeeping
from .core.database import Database, is_among
from .core.isolation import Isolation
from .core.job_health import JobHealth
from .core.lanes import Urgency
from .core.node import Node
from .core.refusals import RefusalError
from .core.snapshots import Snapshots
from .daily.push_sender import PushSender
from .live.devices import Devices
from .lobby.upkeep import SeekUpkeep
from .moderation.retention import Retention
from .moderation.reviewer import keep_reviewing
from .play import deadlines, presence
from .play.open_rooms import OpenRooms
from .tournaments import queries as tournaments
from .tournaments import running as running_tournaments

_Chore = Callable[[], Awaitable[None]]

_LOGINS_SECONDS = 5


@asynccontextmanager
async def running(
    node: Node, rooms: OpenRooms, snapshots: Snapshots, devices: Devices, seeks: SeekUpkeep
) -> AsyncIterator[None]:
    """Do the chores while the block runs, and then shut the node down.

    The first beat comes before the block, so downtime is credited before any player is served.
    """
    # This starts first, because the first beat may itself meet a lock.
    _start(node, "report_lock", partial(_report_lock, node.database))
    node.is_serving = True
    # A new database has no row to lock yet, and two nodes may be starting on it.
    node.time.last_beat = await node.database.write(timekeeping.beat)
    await rooms.store_presence()
    await node.quota.measure()
    _start(node, "beat", partial(_beat, node))
    _start(node, "store_presence", rooms.store_presence)
    _start(node, "meet_deadlines", partial(_meet_deadlines, node))
    _start(node, "look_for_changes", rooms.look_for_changes)
    _start(node, "empty_outbox", node.empty_outbox)
    _start(node, "check_logins", partial(_check_logins, node, rooms, devices), _LOGINS_SECONDS)
    _start(node, "store_attendance", devices.store_attendance)
    _start(node, "keep_up_seeks", seeks.run)
    _start(node, "renew_snapshots", snapshots.renew)
    _start(node, "send_notifications", PushSender(node).send_due)
    _start(node, "measure_storage", node.quota.measure)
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
            retire = partial(presence.retire, node=node.id)
            await node.write(retire, Urgency.MOVE, Isolation.OWN_LOCKS)
        node.database.close()
        get_logger().info("stopped", node=node.id)


def _start(node: Node, name: str, chore: _Chore, seconds: float = timekeeping.BEAT_SECONDS) -> None:
    """Repeat a chore in the background, under the name that `/health` and the log give it."""
    health = node.job_health
    health.note_success(name)
    health.watch(name, node.spawn(_repeat(health, name, chore, seconds)))


async def _repeat(health: JobHealth, name: str, chore: _Chore, seconds: float) -> None:
    was_failing = False
    while True:
        await asyncio.sleep(seconds)
        try:
            await chore()
            health.note_success(name)
            was_failing = False
        except Exception as error:
            if not was_failing:
                details = None if isinstance(error, DBAPIError | RefusalError) else error
                get_logger().error("a chore failed", chore=name, cause=str(error), exc_info=details)
            was_failing = True


async def _beat(node: Node) -> None:
    beat = await node.database.write(timekeeping.beat, Urgency.MOVE, Isolation.OWN_LOCKS)
    node.time.last_beat = beat


async def _check_logins(node: Node, rooms: OpenRooms, devices: Devices) -> None:
    """Close the sockets of logins that have ended without this node hearing of it."""
    in_use = rooms.logins | devices.logins

    def unknown(db: sa.Connection) -> set[str]:
        is_in_use = is_among(db, schema.logins.c.id, in_use)
        if db.scalar(sa.select(sa.func.count()).where(is_in_use)) == len(in_use):
            return set()
        return in_use - set(db.scalars(sa.select(schema.logins.c.id).where(is_in_use)))

    if in_use and (ended := await node.read(unknown, Urgency.TABLE)):
        node.notify_subscribers({"revoked": list(ended)})


async def _report_lock(database: Database) -> None:
    database.report_lock()


async def _meet_deadlines(node: Node) -> None:
    if not node.time.is_beating:
        return
    late_matches = await node.read(lambda db: deadlines.overdue(db, node.time.now), Urgency.TABLE)
    due_tournaments = await node.read(
        lambda db: tournaments.due(db, timekeeping.wall_time()), Urgency.TABLE
    )
    changes = [partial(deadlines.expire, code=code) for code in late_matches]
    changes += [partial(running_tournaments.move_on, code=code) for code in due_tournaments]
    failures = []
    for change in changes:  # one that fails must not hold up the rest
        try:
            await node.write(change, Urgency.TABLE)
        except Exception as error:
            failures.append(error)
    if failures:
        raise failures[0]
