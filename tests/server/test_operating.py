"""What an operator meets: starting, health, the log, and files of his own."""

import asyncio
import json
import socket
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from types import SimpleNamespace

import httpx
import pytest
from structlog.testing import capture_logs

from tavla.cli import serving
from tavla.server import Config, create_app, housekeeping
from tavla.server.core import job_health
from tavla.server.core.database import url_of
from tavla.server.lobby import qr
from tests.support.online_players import Account, eventually
from tests.support.server_process import Server


def in_process(tmp_path, scenario):
    """Run `scenario(node, client)` against an application in this process."""
    app = create_app(config=Config(data=tmp_path))

    async def run():
        client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://tavla")
        async with app.router.lifespan_context(app), client:
            return await scenario(app.state.node, client)

    return asyncio.run(run())


@pytest.mark.long
def test_a_folder_has_one_server_and_is_free_again_after_a_kill():
    with Server() as first:
        command = [sys.executable, "-m", "tavla", "serve", "--port", "0", "--data", first.data]
        second = subprocess.run(command, capture_output=True, text=True, timeout=60)
        assert (second.returncode, second.stdout) == (2, "")
        [line] = second.stderr.splitlines()
        assert f"{first.data} is already in use by another tavla serve" in line
        first.kill()
        first.start()
        assert Account(first, "Back").token


def test_a_locked_database_is_logged_while_it_is_locked(server):
    with closing(sqlite3.connect(server.data / "tavla.db", timeout=30)) as other:
        other.execute("BEGIN IMMEDIATE")
        eventually(lambda: "the database is locked" in server.log.read_text(), 15)
    assert Account(server, "After").token


def test_health_names_a_job_that_has_died(tmp_path, monkeypatch):
    async def die(health, name, chore, seconds):
        if name == "meet_deadlines":
            raise RuntimeError("a fault")
        await asyncio.Event().wait()

    async def scenario(node, client):
        await asyncio.sleep(0)
        return await client.get("/health")

    monkeypatch.setattr(housekeeping, "_repeat", die)
    with capture_logs():
        answer = in_process(tmp_path, scenario)
    assert (answer.status_code, answer.json()["stopped"]) == (503, ["meet_deadlines"])


def test_a_job_is_failing_until_it_succeeds_again(monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr(job_health, "time", clock)
    watched = job_health.JobHealth()
    watched.note_success("beat")
    clock.monotonic = lambda: 60
    assert watched.failing() == ["beat"]
    watched.note_success("beat")
    assert watched.failing() == []


def test_a_qr_code_is_drawn_once_and_away_from_the_event_loop(tmp_path, monkeypatch):
    threads = []
    draw = qr._draw

    def watched_draw(text):
        threads.append(threading.current_thread())
        return draw(text)

    async def scenario(node, client):
        return [await client.get("/api/v1/qr.svg", params={"text": "once"}) for _ in range(2)]

    monkeypatch.setattr(qr, "_draw", watched_draw)
    first, second = in_process(tmp_path, scenario)
    assert b"<svg" in first.content
    assert first.content == second.content
    assert "max-age" in first.headers["Cache-Control"]
    [thread] = threads
    assert thread is not threading.current_thread()


def test_the_operator_s_files_are_served_and_nothing_else_beside_them(server):
    def get(path):
        return Account(server).send("GET", f"../../{path}")

    assert get("ads.txt").status_code == 404
    public = server.data / "public"
    (public / ".well-known").mkdir(parents=True)
    (public / "ads.txt").write_text("ads.example, 1, DIRECT\n")
    (public / ".well-known" / "assetlinks.json").write_text(json.dumps([{"relation": []}]))
    (public / "notes.txt").write_text("private")

    ads = get("ads.txt")
    assert ads.text == "ads.example, 1, DIRECT\n"
    assert ads.headers["Content-Type"] == "text/plain; charset=utf-8"
    links = get(".well-known/assetlinks.json")
    assert (links.json(), links.headers["Content-Type"]) == ([{"relation": []}], "application/json")
    for path in ("notes.txt", ".well-known/%2e%2e/notes.txt", ".well-known/%2e%2e/%2e%2e/tavla.db"):
        assert get(path).status_code == 404


def test_every_ipv6_address_means_every_ipv4_address_too(tmp_path, monkeypatch, capsys):
    class Listener(SimpleNamespace):
        def __enter__(self):
            return self

        def __exit__(self, *_):
            pass

        def getsockname(self):
            return self.address

    served = []

    def run(app, listener, proxies, *, config, second_listener):
        served.extend([listener.address, second_listener.address])
        app.state.node.database.close()

    monkeypatch.setattr(
        socket, "create_server", lambda address, family: Listener(address=address, family=family)
    )
    monkeypatch.setattr(serving, "run", run)
    monkeypatch.setattr(serving, "log_as_json", lambda level: None)
    monkeypatch.setattr(serving, "_own_addresses", lambda: ["192.0.2.1"])
    monkeypatch.setattr(serving, "_own_ipv6_addresses", lambda: ["2001:db8::1"])
    serving.serve("::", 8400, Config(data=tmp_path), open_browser=False)
    assert served == [("::", 8400), ("0.0.0.0", 8400)]
    assert "http://192.0.2.1:8400/ or http://[2001:db8::1]:8400/" in capsys.readouterr().out


def test_an_unescaped_password_is_named_and_not_shown():
    with pytest.raises(ValueError, match="%40") as error:
        url_of(Config(database_url="postgresql://tavla:top@secret@127.0.0.1/tavla"))
    assert "secret" not in str(error.value)
