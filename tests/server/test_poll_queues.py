"""A crowd of polls waits its turn, and keeps nobody else waiting."""

import asyncio
import threading
from contextlib import asynccontextmanager, closing

import pytest

from tavla.server import Config, poll_queues
from tavla.server.core.database import Database, url_of
from tavla.server.core.refusals import RefusalError
from tavla.server.poll_queues import PollQueues

PATIENCE_SECONDS = 30
PAIRING = "PUT /pairing"


@pytest.fixture
def database(tmp_path):
    with closing(Database(url_of(Config(data=tmp_path)))) as opened:
        yield opened


@asynccontextmanager
async def kept_busy(read_or_write):
    may_go = threading.Event()
    jobs = asyncio.gather(*(read_or_write(lambda _: may_go.wait(PATIENCE_SECONDS)) for _ in "ab"))
    await asyncio.sleep(0)
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            yield
    finally:
        may_go.set()
        await jobs


async def arriving(queues, route, count):
    polls = [asyncio.create_task(queues.wait_for_turn(route, str(each))) for each in range(count)]
    await asyncio.sleep(0.01)
    return polls


def test_a_seeker_hears_of_his_match_while_a_crowd_waits_to_begin_seeking(database):
    async def scenario():
        queues = PollQueues(database)
        await queues.wait_for_turn(PAIRING, "seeker")
        async with kept_busy(database.write):
            crowd = await arriving(queues, PAIRING, 100)
            await queues.wait_for_turn(PAIRING, "seeker")
            await queues.wait_for_turn("GET /matches/ABCD", "seeker")
            assert not any(poll.done() for poll in crowd)
            assert database.routine_count == 2
        await asyncio.gather(*crowd)

    asyncio.run(scenario())


def test_a_crowd_at_one_route_is_not_all_served_before_a_poll_of_another(database):
    async def scenario():
        queues = PollQueues(database)
        async with kept_busy(database.read):
            crowd = await arriving(queues, "GET /tournaments/ABCD", 100)
            [other] = await arriving(queues, "GET /matches/ABCD", 1)
            served = []
            for poll in (*crowd, other):
                poll.add_done_callback(served.append)
        await asyncio.gather(*crowd, other)
        return served.index(other)

    assert asyncio.run(scenario()) < 50


@pytest.mark.parametrize(
    "route", ["POST /matches", "DELETE /pairing", "GET /matches/ABCD/log", "None /live"]
)
def test_what_is_no_poll_does_not_wait(database, route):
    async def scenario():
        async with kept_busy(database.read), kept_busy(database.write):
            [request] = await arriving(PollQueues(database), route, 1)
            return request.done()

    assert asyncio.run(scenario())


@pytest.mark.parametrize(("limit", "value"), [("LONGEST_WAIT_SECONDS", 0.05), ("MOST_WAITING", 3)])
def test_a_poll_past_a_limit_is_refused_and_may_come_again(database, monkeypatch, limit, value):
    monkeypatch.setattr(poll_queues, limit, value)

    async def scenario():
        queues = PollQueues(database)
        async with kept_busy(database.read):
            crowd = await arriving(queues, "GET /matches", 3)
            with pytest.raises(RefusalError) as refusal:
                await queues.wait_for_turn("GET /matches", "")
        await asyncio.gather(*crowd, return_exceptions=True)
        await queues.wait_for_turn("GET /matches", "")
        return refusal.value.code

    assert asyncio.run(scenario()) == "busy"
