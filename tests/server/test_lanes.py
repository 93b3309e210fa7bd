"""Moves go before all other work, and a crowd is refused before it can grow."""

import asyncio
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest
from pydantic import BaseModel

from tavla.server import Config
from tavla.server.core import lanes
from tavla.server.core.feeds import Feed
from tavla.server.core.lanes import Urgency
from tavla.server.core.node import Node
from tavla.server.core.refusals import RefusalError
from tavla.server.core.snapshots import Snapshots
from tavla.server.play.connection import Connection

PATIENCE_SECONDS = 30


class Count(BaseModel):
    count: int


@pytest.fixture
def node(tmp_path, monkeypatch):
    monkeypatch.setattr(lanes, "MOST_WAITING", 20)
    node = Node(Config(data=tmp_path))
    with closing(node.database):
        yield node


def test_a_move_passes_a_full_queue_and_one_more_request_is_refused(node):
    may_go = threading.Event()
    order = []

    def write(name, urgency):
        def change(_):
            may_go.wait(PATIENCE_SECONDS)
            order.append(name)

        return asyncio.create_task(node.write(change, urgency))

    async def scenario():
        crowd = [write("request", Urgency.ROUTINE) for _ in range(lanes.MOST_WAITING)]
        endings = [write("ending", Urgency.TABLE) for _ in range(2 * lanes.MOST_WAITING)]
        move = write("move", Urgency.MOVE)
        with pytest.raises(RefusalError) as refusal:
            await write("one too many", Urgency.ROUTINE)
        may_go.set()
        await asyncio.gather(move, *crowd, *endings)
        await write("afterwards", Urgency.ROUTINE)
        return refusal.value.code

    assert asyncio.run(scenario()) == "busy"
    assert order[:3] == ["request", "ending", "move"]


def test_routine_work_rests_only_while_moves_are_late(monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 100.0)
    rests = []

    async def sleep(seconds):
        rests.append(seconds)

    def work():
        right_of_way.note_routine_work(0.5)
        asyncio.run(right_of_way.give_way())

    monkeypatch.setattr(lanes, "time", clock)
    monkeypatch.setattr(lanes, "asyncio", SimpleNamespace(sleep=sleep))
    right_of_way = lanes.RightOfWay()
    right_of_way.note_move(0.002)
    work()
    right_of_way.note_move(0.2)
    work()
    clock.monotonic = lambda: 110.0
    work()
    assert rests == [1.5]


def test_a_crowd_that_follows_a_feed_while_the_node_is_busy_gets_it_afterwards(node):
    may_go = threading.Event()
    feed = Feed("count", Count, lambda reading: Count(count=7), pause_seconds=0)
    heard = [[] for _ in range(50)]

    async def scenario():
        snapshots = Snapshots(node)
        crowd = asyncio.gather(
            *(node.read(lambda _: may_go.wait(PATIENCE_SECONDS)) for _ in range(lanes.MOST_WAITING))
        )
        await asyncio.sleep(0)
        for news in heard:
            snapshots.follow(feed, "", lambda latest, news=news: news.append(latest))
        await asyncio.sleep(0.05)
        assert not any(heard)
        may_go.set()
        await crowd
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not all(heard):
                await asyncio.sleep(0.01)

    asyncio.run(scenario())
    assert [[latest.body.count for latest in news] for news in heard] == [[7]] * len(heard)


def test_a_slow_reader_is_owed_only_the_latest_of_each_feed_and_is_dropped_at_last():
    async def sent_by(connection):
        return [text async for text in iterate(connection)]

    async def iterate(connection):
        while text := await connection.next_to_send():
            yield text

    follower = Connection()
    player = Connection()
    for count in range(1000):
        follower.send_text(f"lobby {count}", subject="lobby")
        player.send_text(f"entry {count}")
    follower.close()
    assert asyncio.run(sent_by(follower)) == ["lobby 999"]
    assert asyncio.run(sent_by(player)) == [f"entry {count}" for count in range(500)]
