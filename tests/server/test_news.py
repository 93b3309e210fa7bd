"""How news of a write reaches the other nodes, with Redis and without."""

import asyncio
import json
from contextlib import ExitStack, closing
from functools import partial

import pytest
import sqlalchemy as sa
from redis import Redis

from tavla.rules import Side
from tavla.server import Config
from tavla.server.accounts import queries as accounts
from tavla.server.core.database import url_of
from tavla.server.core.node import Node
from tavla.server.core.schema.outbox import outbox
from tavla.server.core.transaction import Transaction
from tavla.server.play import match_log, matches, signed_entries
from tests.support.online_players import Account, OnlineTable, eventually
from tests.support.server_process import Server


def write_from_outside(config, change):
    """Write as a process does that dies before it can tell anybody."""
    node = Node(config)
    with closing(node.database):
        asyncio.run(node.write(change))


def check_that_outside_writes_arrive(config, table):
    host = table.accounts[0]
    account = host.get("account")["id"]
    with host.live() as live:
        assert live.follow("account/tables")["body"]["tables"]
        assert host.send("GET", f"matches/{table.code}").status_code == 200

        write_from_outside(config, partial(matches.call_off, code=table.code))
        live.until("account/tables", lambda body: not body["tables"])
        table.wires[0].until(lambda log: log.ended)

        write_from_outside(config, partial(accounts.revoke_all, account=account))
        assert table.wires[0].next("refused")["code"] == "unauthorised"
        assert live.next()["code"] == "unauthorised"
        assert host.send("GET", f"matches/{table.code}").status_code == 401


def test_a_command_s_change_reaches_sockets_feeds_and_polls_on_sqlite(server, table):
    check_that_outside_writes_arrive(Config(data=server.data), table())


def test_a_poll_with_a_token_that_was_just_revoked_is_refused(server):
    player = Account(server, "Leaving")
    assert player.send("GET", "tournaments").status_code == 200
    player.call("DELETE", "account")
    assert player.send("GET", "tournaments").status_code == 401


@pytest.fixture(scope="module")
def settings(cluster):
    return cluster.fresh_settings()


@pytest.fixture(scope="module")
def nodes(settings):
    with Server(**settings) as here, Server(**settings) as there:
        yield here, there


@pytest.fixture
def db(settings):
    engine = sa.create_engine(url_of(Config(**settings)), isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        yield connection
    engine.dispose()


def on(node, account):
    elsewhere = Account(node)
    elsewhere.token = account.token
    return elsewhere


@pytest.mark.long
def test_what_a_dead_node_never_published_arrives(settings, nodes, table):
    check_that_outside_writes_arrive(Config(**settings), table(nodes[0]))


@pytest.mark.long
def test_a_node_hears_a_match_only_while_it_has_a_socket_there(settings, nodes, db):
    eventually(lambda: all(Account(node).get("../../health")["redis"] for node in nodes))
    left_before = set(db.scalars(sa.select(outbox.c.id)))
    with Redis.from_url(settings["redis_url"]) as redis, ExitStack() as stack:
        table = OnlineTable(nodes[0], stack)

        def listeners():
            return redis.pubsub_numsub(f"tavla:match:{table.code}")[0][1]

        eventually(lambda: listeners() == 1)
        with on(nodes[1], table.accounts[0]).socket(table.code) as wire:
            wire.next("welcome")
            eventually(lambda: listeners() == 2)
        eventually(lambda: listeners() == 1)
    eventually(lambda: set(db.scalars(sa.select(outbox.c.id))) <= left_before)


@pytest.mark.long
def test_entries_in_a_note_are_passed_on_only_if_a_node_signed_them(settings, nodes, table, db):
    table = table(nodes[0])
    seal = match_log.seal_of(db, table.code)
    channel = f"tavla:match:{table.code}"

    def unstored_forfeit():
        draft = matches.draft_of(Transaction(db, now=0, wall=0), table.code)
        draft.concede(Side.WHITE, "resigned")
        return signed_entries.note_with(table.code, draft.entries, seal)

    with (
        Redis.from_url(settings["redis_url"]) as redis,
        Account(nodes[1]).socket(table.code) as wire,
    ):
        wire.next("welcome")
        eventually(lambda: redis.pubsub_numsub(channel)[0][1] == 2)
        redis.publish(
            channel, json.dumps(["stranger", [unstored_forfeit() | {"signature": "é" * 64}]])
        )
        table.act()
        assert wire.next("entries")["entries"][0]["event"]["type"] == "move"

        note = unstored_forfeit()
        redis.publish(channel, json.dumps(["node", [note]]))
        assert json.loads(wire.socket.recv(30))["entries"] == json.loads(note["entries"])


@pytest.mark.long
def test_a_feed_crosses_between_nodes_with_redis_without_it_and_when_it_is_back(cluster, nodes):
    host = Account(nodes[0], "Host")

    def redis_is(state):
        return all(Account(node).get("../../health")["redis"] is state for node in nodes)

    with on(nodes[1], host).live() as live:
        live.follow("account/tables")
        steps = [
            (lambda: None, True),
            (cluster.redis.stop, False),
            (cluster.redis.start_if_stopped, True),
        ]
        for count, (step, is_up) in enumerate(steps, start=1):
            step()
            eventually(partial(redis_is, is_up))
            host.call("POST", "matches")
            live.until("account/tables", lambda body, count=count: len(body["tables"]) == count)
