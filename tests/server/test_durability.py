"""Kills, restarts, backups and migrations."""

import asyncio
import json
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tavla.client.loadtest import LoadTest
from tavla.records import MatchRecord, verify
from tavla.rules import TavlaError, events
from tavla.server import Config, backup
from tavla.server.core import schema
from tavla.server.core.database import Database, file_url
from tests.support import kills_under_load
from tests.support.cases import SAMPLES
from tests.support.online_players import Account, query
from tests.support.server_process import Server, free_port

pytestmark = pytest.mark.long


def assert_nothing_was_lost(figures):
    assert [figures[fault] for fault in kills_under_load.FAULTS] == [0] * len(
        kills_under_load.FAULTS
    )
    assert figures["finished"] >= 6
    assert figures["reconnects"] >= 6


def test_nothing_is_lost_when_the_server_is_killed():
    assert_nothing_was_lost(kills_under_load.on_sqlite(3, 6))


def test_nothing_is_lost_when_nodes_postgres_and_redis_are_killed(cluster):
    assert_nothing_was_lost(kills_under_load.on_two_nodes(cluster, 1, 6))


def test_with_redis_gone_moves_and_revocations_still_cross_between_nodes(cluster, table):
    settings = cluster.fresh_settings()
    with Server(**settings) as here, Server(**settings) as there:
        table = table(here)
        cluster.redis.stop()
        elsewhere = Account(there)
        elsewhere.token = table.accounts[0].token
        with elsewhere.socket(table.code) as wire:
            wire.next("welcome")
            table.act()
            wire.until(lambda log: log.has_play)
            table.accounts[0].call(
                "DELETE", f"logins/{elsewhere.get('account')['logins'][0]['id']}"
            )
            assert wire.next("refused")["code"] == "unauthorised"


def test_the_command_reports_its_figures(server):
    command = [sys.executable, "-m", "tavla", "loadtest", server.url, "--json"]
    figures = json.loads(
        subprocess.check_output([*command, "--tables", "3", "--seconds", "1", "--pace", "0.1"])
    )
    assert (figures["lost"], figures["changed_rolls"], figures["reconnects"]) == (0, 0, 0)
    assert figures["acknowledged"] > 3
    assert 0 < figures["p50_ms"] <= figures["p99_ms"]


@pytest.mark.parametrize("harm", ["wiped", "rolls rewritten"])
def test_the_load_test_notices_harm(harm):
    with Server(port=free_port()) as server:
        test = LoadTest([server.url], 2, 600, pace=0.1)

        async def do_harm():
            while test.tally.acknowledged < 20:
                await asyncio.sleep(0.05)
            if harm == "wiped":
                server.kill()
                shutil.rmtree(server.data)
                server.start()
            else:
                rolled = "json_extract(body, '$.event.type') = 'opening'"
                forged = "json_set(body, '$.event.dice[0]', 7)"
                query(server, f"UPDATE entries SET body = {forged} WHERE {rolled}")
            test.ends = time.monotonic() + 1

        async def both():
            return (await asyncio.gather(test.run(), do_harm()))[0]

        tally = asyncio.run(both())
    assert tally.lost >= 20 if harm == "wiped" else tally.changed_rolls >= 2


def test_a_backup_has_no_running_seal_and_restores_into_postgres(server, cluster, table, tmp_path):
    running = table()
    finished = table(rated=True)
    file = tmp_path / "copy.db"
    running.act()
    finished.act(events.Forfeit(1))
    [(secret,)] = query(server, "SELECT secret FROM seals WHERE match = ?", running.code)
    subprocess.run(
        [sys.executable, "-m", "tavla", "backup", file, "--data", server.data], check=True
    )
    assert secret[:32] not in file.read_bytes()
    settings = cluster.fresh_settings()
    backup.restore(Config(**settings), file)
    with pytest.raises(TavlaError, match="not empty"):
        backup.restore(Config(**settings), file)
    backup.back_up(Config(**settings), tmp_path / "again.db")
    with Server(**settings) as restored:
        host = Account(restored)
        host.token = finished.accounts[0].token
        assert host.get("account")["ratings"][0]["rating"] > 1500
        assert verify(MatchRecord.from_dict(host.get(f"matches/{finished.code}/record"))) is None
        assert host.get(f"matches/{running.code}")["result"]["reason"] == "void"
        host.call("DELETE", "account")


def test_the_migrations_make_the_schema_and_a_later_one_is_refused(tmp_path):
    with closing(Database(file_url(tmp_path / "new.db"))) as database:
        database.migrate()
        with database.transaction() as db:
            assert compare_metadata(MigrationContext.configure(db), schema.metadata) == []
            db.exec_driver_sql("UPDATE alembic_version SET version_num = '999'")
        with pytest.raises(TavlaError, match="later release"):
            database.migrate()


def test_a_running_server_s_own_file_restores_whole(server, tmp_path):
    Account(server, "Latest")
    backup.restore(Config(data=tmp_path), server.data / "tavla.db")
    with closing(sqlite3.connect(tmp_path / "tavla.db")) as db:
        assert ("Latest",) in db.execute("SELECT name FROM accounts").fetchall()


def test_a_backup_changes_neither_its_source_nor_when_restored_itself(tmp_path):
    def revision(path):
        with closing(Database(file_url(path))) as database:
            return database.revision()

    with closing(sqlite3.connect(tmp_path / "tavla.db")) as db:
        db.executescript((SAMPLES / "server-v1.sql").read_text(encoding="utf-8"))
    backup.back_up(Config(data=tmp_path), tmp_path / "copy.db")
    backup.restore(Config(data=tmp_path / "new"), tmp_path / "copy.db")
    names = "tavla.db", "copy.db", "new/tavla.db"
    assert [revision(tmp_path / name) for name in names] == ["1", "1", "10"]
    (tmp_path / "other.db").touch()
    with pytest.raises(TavlaError, match="no Tavla Royale database"):
        backup.restore(Config(data=tmp_path / "newer"), tmp_path / "other.db")


@pytest.mark.parametrize("sample", ["server-v1.sql", "server-v2.sql"])
def test_every_released_schema_opens_whole(sample):
    with Server(port=free_port()) as server:
        server.stop()
        shutil.rmtree(server.data)
        server.data.mkdir()
        with closing(sqlite3.connect(server.data / "tavla.db")) as db:
            db.executescript((SAMPLES / sample).read_text(encoding="utf-8"))
        server.start()
        host = Account(server)
        host.token = host.call("POST", "logins", name="Host", password="sample password")["token"]
        account = host.get("account/export")
        finished, running = sorted(
            (m["match"] for m in account["matches"]), key=lambda m: m["status"]
        )
        assert verify(MatchRecord.from_dict(host.get(f"matches/{finished['code']}/record"))) is None
        assert host.get(f"tournaments/{account['tournaments'][0]}")["standings"][0]["points"] == 1
        assert account["account"]["ratings"]
        assert account["profile"]
        assert account["purchases"]
        with host.socket(running["code"]) as wire:
            wire.next("welcome")
            assert wire.witnessed.log.status == "playing"


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ({"database_url": "mysql://x"}, "postgresql://"),
        ({"most_sockets": "many"}, "TAVLA_MOST_SOCKETS"),
        ({"stripe_key": "sk_test_x"}, "TAVLA_STRIPE_WEBHOOK_SECRET"),
        ({"edition": "chess"}, "unknown edition"),
    ],
)
def test_a_bad_setting_is_named(setting, cause):
    with pytest.raises(AssertionError, match=f"^tavla: .*{cause}"):
        Server(**setting)
