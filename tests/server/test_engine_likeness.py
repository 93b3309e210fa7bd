"""The server's own review of rated matches, and what the operator is shown of it."""

import asyncio
import os
from random import Random

import pytest

from tavla.server.core.config import Config
from tavla.server.core.database import url_of
from tavla.server.core.schema.moderation import bots, reviewed_play
from tavla.server.core.timekeeping import DAY_MS
from tavla.server.moderation import engine_likeness, retention, reviewer
from tavla.server.play import review_queue
from tests.support.server_data import server_data_on


@pytest.fixture
def data(tmp_path):
    with server_data_on(url_of(Config(data=tmp_path))) as opened:
        yield opened


def test_a_match_goes_to_one_node_and_to_another_only_if_that_one_dies(data):
    players = data.guest(), data.guest()
    data.play(*players, plays=12, loser=0, rated=False)
    data.play(*players, plays=4, loser=0)
    assert review_queue.next_waiting(data.work.db, data.work.wall) is None
    code = data.play(*players, plays=12, loser=0).code
    assert review_queue.next_waiting(data.work.db, data.work.wall) == code
    assert review_queue.take(data.work, code)
    assert not review_queue.take(data.work, code)
    data.work.wall += DAY_MS
    assert review_queue.take(data.work, code)
    reviewer.store(data.work, code, [[0.0, 0.1], [0.2]])
    reviewer.store(data.work, code, [[0.5], [0.5]])
    [evidence] = engine_likeness.evidence_about(data.work.db, players[0].person.id)
    assert (evidence.decisions, evidence.pr, evidence.best_share) == (2, 25, 0.5)
    data.work.wall += 91 * DAY_MS
    retention.delete_expired(data.work)
    assert data.work.db.execute(reviewed_play.select()).all() == []


def test_a_process_of_the_lowest_priority_finds_that_random_plays_are_bad(data, monkeypatch):
    priorities = []
    start = reviewer._start_at_low_priority

    def start_and_look():
        process = start()
        priorities.append(os.getpriority(os.PRIO_PROCESS, process.pid))
        return process

    monkeypatch.setattr(reviewer, "_start_at_low_priority", start_and_look)
    code = data.play(data.guest(), data.guest(), plays=12, loser=0).code
    losses = asyncio.run(reviewer._losses_in(reviewer._record_of(data.work.db, code)))
    assert priorities == [19]
    assert all(0 < len(own) <= 6 and sum(own) > 0.02 for own in losses)


def test_only_long_and_flawless_play_is_called_engine_like(data):
    random = Random(1)
    sparring = data.guest()

    def plays(name, *, matches, error_rate):
        login = data.guest(name)
        for _ in range(matches):
            code = data.seat(login, sparring)
            losses = [0.05 if random.random() < error_rate else 0.0 for _ in range(50)]
            review_queue.add(data.work, code, plays=100)
            reviewer.store(data.work, code, [losses, []])
        return login.person.id

    plays("Engine", matches=6, error_rate=0.01)
    plays("Champion", matches=4, error_rate=0.09)
    plays("Lucky", matches=1, error_rate=0)
    plays("Club player", matches=4, error_rate=0.4)
    declared = plays("Robo", matches=4, error_rate=0)
    data.work.db.execute(bots.insert().values(account=declared, created=0))
    found = engine_likeness.suspects(data.work.db, is_reviewing=True).suspects
    verdicts = [(each.name, each.evidence.is_engine_like) for each in found]
    assert verdicts == [("Engine", True), ("Champion", False)]
