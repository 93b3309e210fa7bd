"""On PostgreSQL writes run side by side, and each behaves as if it were alone."""

import asyncio
import threading
from contextlib import closing

import pytest
import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from tavla.rules import Side
from tavla.server import Config
from tavla.server.core.database import Database, url_of
from tavla.server.core.isolation import Isolation
from tavla.server.core.lanes import Urgency
from tavla.server.core.schema import accounts, pulse
from tavla.server.play import append_at_once, match_log, matches
from tests.support.online_players import Account, eventually
from tests.support.server_data import ServerData
from tests.support.server_process import Server

PATIENCE_SECONDS = 30


@pytest.fixture(scope="module")
def settings(cluster):
    return cluster.fresh_settings()


@pytest.fixture
def nodes(settings):
    """Two nodes' pools on one database, with no accounts and a counter at 0."""
    url = url_of(Config(**settings))
    with closing(Database(url)) as one, closing(Database(url)) as other:
        one.migrate()
        with one.transaction() as db:
            db.execute(accounts.delete())
            db.execute(pulse.delete())
            db.execute(pulse.insert().values(id=1, wall=0, downtime=0))
        yield one, other


def together(*writes):
    async def gather():
        return await asyncio.gather(*writes)

    return asyncio.run(gather())


def counter(db):
    return db.scalar(sa.select(pulse.c.wall))


def count_one(db):
    db.execute(pulse.update().values(wall=counter(db) + 1))


def test_two_writes_that_each_found_a_name_free_do_not_both_take_it(nodes):
    both_have_looked = threading.Barrier(2)  # which they could not reach under one lock
    has_waited = set()

    def take_name(account):
        def take(db):
            is_free = not db.scalar(sa.select(accounts.c.id).filter_by(name="Ayla"))
            if account not in has_waited:
                has_waited.add(account)
                both_have_looked.wait(PATIENCE_SECONDS)
            if is_free:
                db.execute(accounts.insert().values(id=account, name="Ayla", created=0))
            return is_free

        return take

    taken = together(nodes[0].write(take_name("a")), nodes[1].write(take_name("b")))
    assert sorted(taken) == [False, True]


def test_no_update_is_lost_when_all_write_one_row(nodes):
    together(*(node.write(count_one) for node in nodes for _ in range(40)))
    with nodes[0].transaction() as db:
        assert counter(db) == 80


def test_a_write_that_moves_keep_overtaking_gets_its_turn(nodes):
    slow, mover = nodes

    def overtaken(db):
        counter(db)
        with mover.engine.begin() as moving:
            moving.execute(pulse.update().values(downtime=pulse.c.downtime + 1))
        count_one(db)
        return counter(db)

    assert together(slow.write(overtaken)) == [1]
    assert slow.turns_alone == 1


def test_a_write_that_waited_for_one_that_ran_alone_sees_what_it_did(nodes):
    one, other = nodes
    is_waiting = sa.text("SELECT count(*) FROM pg_locks WHERE NOT granted")

    async def scenario():
        with one.transaction() as db:
            count_one(db)
            reading = asyncio.create_task(other.write(counter))
            while not (reading.done() or db.scalar(is_waiting)):
                await asyncio.sleep(0.01)
        return await reading

    assert asyncio.run(scenario()) == 1


def test_a_key_that_stays_taken_is_refused_without_holding_others_up(nodes):
    with pytest.raises(IntegrityError):
        together(
            nodes[0].write(lambda db: db.execute(pulse.insert().values(id=1, wall=0, downtime=0)))
        )
    assert nodes[0].turns_alone == 0


@pytest.mark.parametrize("append", [match_log.append, append_at_once.append])
def test_moves_are_stored_together_or_not_at_all(nodes, append):
    with nodes[0].transaction() as db:
        data = ServerData(db)
        codes = [data.seat(data.guest(), data.guest()) for _ in range(3)]
        drafts = {code: matches.draft_of(data.work, code) for code in codes}
    for code, draft in drafts.items():
        draft.obey(Side.WHITE, {"type": "hash", "id": f"\\'{code}", "seq": 2, "hash": "ab" * 32})
    isolation = Isolation.OWN_LOCKS if append is match_log.append else Isolation.ONE_STATEMENT

    def store(*chosen):
        batch = [(code, drafts[code]) for code in chosen]
        together(nodes[0].write(lambda db: append(db, batch, 77), Urgency.MOVE, isolation))

    store(*codes[:2])
    with pytest.raises(IntegrityError):
        store(*codes[1:])
    with nodes[1].transaction() as db:
        rows = [match_log.row_of(db, code) for code in codes]
        logs = [match_log.entries_of(db, code, since=2) for code in codes]
    assert [(row.seq, row.changed) for row in rows] == [(3, 77), (3, 77), (2, 1000)]
    assert logs == [drafts[codes[0]].entries, drafts[codes[1]].entries, []]


@pytest.mark.long
def test_an_ending_that_has_to_begin_again_is_stored_once(cluster, table):
    settings = cluster.fresh_settings()
    engine = sa.create_engine(url_of(Config(**settings)))
    is_waiting = sa.text("SELECT count(*) FROM pg_locks WHERE NOT granted")
    with Server(**settings) as server:
        table = table(server, rated=True)
        table.act()
        with engine.begin() as db:
            db.execute(sa.text("UPDATE matches SET changed = changed + 1"))
            table.wires[0].send({"type": "forfeit", "id": "last", "seq": 0})
            eventually(lambda: db.scalar(is_waiting))
        table.wires[1].until(lambda log: log.ended)
        log = table.accounts[0].get(f"matches/{table.code}/log")
        assert [entry["type"] for entry in log].count("ended") == 1
        assert "tavla_conflicts 0.0" not in Account(server).send("GET", "../../metrics").text
    engine.dispose()
