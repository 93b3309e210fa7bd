"""What keeps a crowd from slowing the tables, and the one limit on sockets."""

import asyncio
import gc
import weakref
from contextlib import ExitStack, closing
from unittest.mock import Mock

import pytest
import uvicorn
from sqlalchemy.exc import IntegrityError
from uvicorn.server import ServerState

from tavla.rules import Side
from tavla.server import Config
from tavla.server.core.database import Database, url_of
from tavla.server.core.rate_limits import RateLimits
from tavla.server.garbage import Collector, keep_collecting
from tavla.server.keepalive import SparinglyPingedSocket
from tavla.server.play import append_at_once, match_log, matches
from tests.support.online_players import Account
from tests.support.server_data import ServerData
from tests.support.server_process import Server

PING = b"\x89"


class Cycle:
    def __init__(self):
        self.itself = self


def test_sqlite_stores_a_batch_as_it_stores_one_match_or_else_none_of_it(tmp_path):
    with closing(Database(url_of(Config(data=tmp_path)))) as database:
        database.migrate()
        with database.transaction() as db:
            data = ServerData(db)
            codes = [data.seat(data.guest(), data.guest()) for _ in range(3)]
            drafts = [(code, matches.draft_of(data.work, code)) for code in codes]
        for code, draft in drafts:
            draft.obey(Side.WHITE, {"type": "hash", "id": f"\\'{code}", "hash": "ab" * 32})
        ended = drafts[0][1]
        ended.void()
        ended.reveal(None)

        def stored_by(append):
            with database.engine.connect() as db:
                db.exec_driver_sql("BEGIN")
                append(db, drafts[:2], 77)
                return [(match_log.row_of(db, c), match_log.entries_of(db, c)) for c in codes]

        stored = stored_by(append_at_once.append)
        assert stored == stored_by(match_log.append)
        assert [row.status for row, _ in stored] == ["over", "sealing", "sealing"]
        with pytest.raises(IntegrityError), database.transaction() as db:
            append_at_once.append(db, [drafts[1], drafts[1]], 78)


@pytest.mark.parametrize(("path", "allowed"), [("/api/v1/live", 20), ("/api/v1/matches/A", 10)])
def test_a_socket_is_pinged_only_after_a_silence(path, allowed):
    loop = Mock()
    socket = SparinglyPingedSocket(uvicorn.Config(Mock(), log_config=None), ServerState(), {}, loop)
    socket.scope = {"path": path}
    socket.conn = Mock(parser_exc=None, handshake_exc=None)
    socket.conn.events_received.return_value = []
    socket.conn.data_to_send.return_value = [PING]
    socket.transport = Mock(is_closing=lambda: False)
    loop.time.return_value = 100
    socket.data_received(b"a move")

    loop.time.return_value = 100 + allowed - 3
    socket.send_keepalive_ping()
    socket.transport.write.assert_not_called()
    loop.call_later.assert_called_once_with(3, socket.send_keepalive_ping)

    loop.time.return_value = 100 + allowed
    socket.send_keepalive_ping()
    socket.transport.write.assert_called_once_with(PING)


def test_an_old_cycle_is_collected_once_memory_has_grown(monkeypatch):
    monkeypatch.setattr("sys.getallocatedblocks", lambda: 1000)
    collector = Collector()
    old = Cycle()
    watched = weakref.ref(old)
    collector.collect_new()
    del old
    gc.disable()
    try:
        collector.collect_new()
        collector.collect_all_if_grown()
        assert watched() is not None
        monkeypatch.setattr("sys.getallocatedblocks", lambda: 1300)
        collector.collect_all_if_grown()
        assert watched() is None
    finally:
        gc.enable()


def test_python_makes_no_whole_collection_of_its_own_while_the_server_collects():
    whole_collections = []

    def note(phase, details):
        if details["generation"] == 2:
            whole_collections.append(phase)

    async def make_lasting_objects():
        collecting = asyncio.create_task(keep_collecting())
        await asyncio.sleep(0)
        gc.callbacks.append(note)
        try:
            return [[] for _ in range(len(gc.get_objects()) + 200_000)]
        finally:
            gc.callbacks.remove(note)
            collecting.cancel()

    thresholds = gc.get_threshold()
    asyncio.run(make_lasting_objects())
    assert whole_collections == []
    assert gc.get_threshold() == thresholds


def test_a_rate_is_counted_for_each_key_and_begins_again_with_its_window():
    limits = RateLimits(Config())
    assert [limits.try_spend("phrases", "one") for _ in range(7)] == [True] * 6 + [False]
    assert limits.try_spend("phrases", "other")
    window = limits._windows["phrases"]
    window.expire(window.timer() + 61)
    assert limits.try_spend("phrases", "one")


def test_live_connections_count_against_a_matchs_socket():
    with Server(most_sockets=1) as server, ExitStack() as stack:
        host = Account(server, "Ayla")
        code = host.call("POST", "matches")["code"]
        stack.enter_context(host.live())
        wire = stack.enter_context(host.socket(code))
        assert wire.next("refused")["code"] == "unavailable"
