"""Backups that keep the seeds of running matches, under the operator's key."""

import asyncio
import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa

from tavla.client.loadtest import any_action
from tavla.protocol.messages import DAY
from tavla.rules import TavlaError
from tavla.server import Config, backup
from tavla.server.core.timekeeping import wall_time
from tavla.server.daily import locked_seals
from tests.support.daily_players import DailyTable, replace_with_backup
from tests.support.online_players import Account, let_pass, query
from tests.support.server_process import Server, free_port

SAMPLE = Path(__file__).parents[1] / "samples" / "locked-seals-v1.json"


@pytest.fixture
def key(tmp_path):
    locked_seals.write_new_key(tmp_path / "key")
    return tmp_path / "key"


def rows_of(folder, sql, *values):
    with closing(sqlite3.connect(folder / "tavla.db")) as db:
        return db.execute(sql, values).fetchall()


def test_a_wrong_or_missing_key_is_named_and_changes_nothing(server, key, tmp_path):
    table = DailyTable(server).sealed()
    find_seal = "SELECT secret FROM seals WHERE match = ?", table.code
    [(secret,)] = query(server, *find_seal)
    file = tmp_path / "copy.db"
    backup.back_up(Config(data=server.data), file, key_file=key)
    for form in (secret[:32], secret[:32].hex().encode(), key.read_bytes().strip()):
        assert form not in file.read_bytes()

    target = Config(data=tmp_path / "new")
    locked_seals.write_new_key(tmp_path / "other")
    for key_file, cause in (
        (None, "Give it with --key"),
        (tmp_path / "other", "does not open this backup"),
        (tmp_path / "absent", "there is no key"),
        (file, "is not a key"),
    ):
        with pytest.raises(TavlaError, match=cause):
            backup.restore(target, file, key_file=key_file)
    assert backup.restore(target, file, key_file=key).void == 0
    assert rows_of(target.data, *find_seal) == [(secret,)]

    assert backup.restore(Config(data=tmp_path / "lost"), file, void_running=True).kept == 0
    assert rows_of(tmp_path / "lost", "SELECT DISTINCT status FROM matches") == [("over",)]
    with pytest.raises(TavlaError, match="already exists"):
        locked_seals.write_new_key(key)
    assert key.stat().st_mode & 0o077 == 0


def test_the_key_that_signs_notifications_is_kept_only_under_the_operator_s(server, key, tmp_path):
    account = Account(server, "Ada")
    account.get("account/push")
    find_keys = "SELECT private, public FROM push_keys"
    [(private, public)] = query(server, find_keys)
    for name, key_file in (("locked", key), ("keyless", None)):
        file = tmp_path / f"{name}.db"
        backup.back_up(Config(data=server.data), file, key_file=key_file)
        assert private.encode() not in file.read_bytes()
        with closing(sqlite3.connect(file)) as db, db:
            db.execute(
                "INSERT INTO push_subscriptions (login, account, endpoint, p256dh, auth, language,"
                " renewed) VALUES ('l', 'a', 'e', 'p', 's', 'en', 0)"
            )
        backup.restore(Config(data=tmp_path / name), file, key_file=key_file)
    subscribed = "SELECT login FROM push_subscriptions"
    assert rows_of(tmp_path / "locked", find_keys) == [(private, public)]
    assert rows_of(tmp_path / "locked", subscribed) == [("l",)]
    # They would fail for ever under new keys, and without them each device subscribes again.
    assert (
        rows_of(tmp_path / "keyless", find_keys) == rows_of(tmp_path / "keyless", subscribed) == []
    )


def test_the_first_format_of_locked_push_keys_still_opens(tmp_path):
    sample = json.loads(SAMPLE.with_name("locked-push-keys-v1.json").read_text(encoding="utf-8"))
    (tmp_path / "key").write_text(sample["key"])
    with sa.create_engine("sqlite://").connect() as db:
        db.exec_driver_sql("CREATE TABLE locked_push_keys (version, token)")
        db.exec_driver_sql(
            "INSERT INTO locked_push_keys VALUES (1, ?)", (sample["token"].encode(),)
        )
        keys = locked_seals.unlock_push_keys(db, locked_seals.read_key(tmp_path / "key"))
    assert (keys.private, keys.public) == ("the private key", "the public key")


def test_the_first_format_of_locked_seals_still_opens(tmp_path):
    sample = json.loads(SAMPLE.read_text(encoding="utf-8"))
    (tmp_path / "key").write_text(sample["key"])
    with sa.create_engine("sqlite://").connect() as db:
        db.exec_driver_sql("CREATE TABLE locked_seals (part, version, token)")
        db.exec_driver_sql("INSERT INTO locked_seals VALUES (1, 1, ?)", (sample["token"].encode(),))
        secrets = locked_seals.unlock(db, locked_seals.read_key(tmp_path / "key"))
    assert secrets == {"ABCD2345": bytes(range(48))}


@pytest.mark.long
def test_matches_go_on_after_a_restore_with_the_same_dice_and_their_time(table, tmp_path):
    def tavla(*arguments):
        return subprocess.check_output([sys.executable, "-m", "tavla", *arguments], text=True)

    key = tmp_path / "key"
    file = tmp_path / "copy.db"
    with Server(port=free_port()) as server:
        daily = DailyTable(server).sealed()
        daily.move()
        live = table(server, clock="fast", rated=True)
        live.act()
        tavla("backup-key", key)
        assert "under the key: 2" in tavla("backup", file, "--data", server.data, "--key", key)
        with closing(sqlite3.connect(file)) as db, db:  # as if it had been taken a week ago
            db.execute("UPDATE pulse SET wall = wall - ?1, downtime = downtime - ?1", [7 * DAY])
        [side] = daily.log().awaited

        async def play_on_through_a_restore():
            async with daily.devices[side].seat(daily.code) as seat:
                await seat.act(any_action(seat.match))
                rolls = seat.record().dice.rolls
                await asyncio.to_thread(replace_with_backup, server, file, key)
                while not seat.reconnects:
                    await asyncio.sleep(0.05)
                assert seat.entries[-1]["type"] == "restored"
                await seat.act(any_action(seat.match))
                assert seat.record().dice.rolls[: len(rolls)] == rolls

        asyncio.run(play_on_through_a_restore())
        let_pass(server, 0)
        assert (daily.log().status, live.view()["status"]) == ("playing", "playing")
        # Nobody comes back to the live one, so it was finished after the backup. Nobody loses it.
        let_pass(server, 60)
        assert live.result()["reason"] == "void"


@pytest.mark.long
def test_a_daily_match_moves_to_postgres_and_back(server, cluster, key, tmp_path):
    table = DailyTable(server).sealed()
    backup.back_up(Config(data=server.data), tmp_path / "copy.db", key_file=key)
    settings = cluster.fresh_settings()
    backup.restore(Config(**settings), tmp_path / "copy.db", key_file=key)
    with Server(**settings) as moved:
        for account in table.accounts:
            account.api = Account(moved).api
        table.move()
        [side] = table.log().awaited
        [game] = table.accounts[side].get("account/daily")["your_turn"]
        assert DAY - 60_000 < game["due"] - wall_time() < DAY + 60_000
    kept = backup.back_up(Config(**settings), tmp_path / "again.db", key_file=key)
    assert backup.restore(Config(data=tmp_path), tmp_path / "again.db", key_file=key) == kept
