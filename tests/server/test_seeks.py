"""Seeks and the lobby's feeds, on a running server."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from tavla.client import Client, ServerError
from tests.support.online_players import Account, eventually, let_pass, query
from tests.support.server_process import Server


def post(account, length, **terms):
    """Each test has a length of its own, because they share the server."""
    return account.call("POST", "seeks", **{"variant": "portes", "lengths": [length]} | terms)


def test_a_visitor_sees_a_seek_and_its_owner_is_told_when_it_is_accepted(server):
    owner = Account(server, "Owner")
    with Account(server).live() as visitor, owner.live() as live:
        visitor.follow("lobby")
        assert live.follow("account/seeks")["body"]["seeks"] == []
        seek = post(owner, 12)["id"]
        lobby = visitor.until("lobby", lambda body: seek in [each["id"] for each in body["seeks"]])
        [shown] = [each for each in lobby["seeks"] if each["id"] == seek]
        assert (shown["player"]["name"], shown["rating"]) == ("Owner", 1500)
        assert shown["names"] == ["tavla", "portes", "frangieh"]
        match = Account(server, "Taker").call("POST", f"seeks/{seek}/accept")
        own = live.until("account/seeks", lambda body: any(s["match"] for s in body["seeks"]))
        assert own["seeks"][0]["match"] == match["code"]


def test_a_seek_is_accepted_once_however_many_try(server):
    owner = Account(server, "Owner")
    path = f"seeks/{post(owner, 13)['id']}/accept"
    takers = [Account(server, f"Taker {number}") for number in range(6)]
    with ThreadPoolExecutor(12) as threads:
        answers = threads.map(lambda taker: taker.send("POST", path, json={}), takers * 2)
        bodies = [answer.json() for answer in answers]
    [table] = owner.get("account/tables")["tables"]
    outcomes = sorted(body.get("code") or body["error"]["code"] for body in bodies)
    assert outcomes == [table["code"]] * 2 + ["seek_gone"] * 10


def test_a_seek_is_only_its_owner_s_and_goes_with_his_account(server):
    owner = Account(server, "Owner")
    other = Account(server, "Other")
    seek = post(owner, 14, days=7)["id"]
    for method in ("GET", "DELETE"):
        assert other.refused(method, f"seeks/{seek}") == "forbidden"
        assert Account(server).refused(method, f"seeks/{seek}") == "unauthorised"
    assert other.get("account/seeks")["seeks"] == []
    assert [each["id"] for each in owner.get("account/export")["seeks"]] == [seek]
    owner.call("DELETE", "account")
    assert other.refused("POST", f"seeks/{seek}/accept") == "seek_gone"


def test_bad_seeks_and_too_many_changes_are_refused(server):
    player = Account(server, "Hasty")
    for body in (
        {"lengths": []},
        {"lengths": [1, 2, 3, 4, 5, 6]},
        {"lengths": [3, 32]},
        {"variant": "chess"},
        {"options": {"koks": True}},
        {"clock": "fast", "days": 1},
    ):
        assert player.send("POST", "seeks", json=body).status_code == 400, body
    assert player.send("GET", "seeks?variant=chess").status_code == 400
    assert Account(server, "Old", understands=()).refused("POST", "seeks", days=1) == "bad_version"
    refusals = [player.refused("POST", "seeks/NOTHING/accept") for _ in range(61)]
    assert refusals == ["seek_gone"] * 60 + ["too_fast"]


def test_the_first_release_s_pairing_meets_a_seek(server):
    old = Account(server, "Old", understands=())
    new = Account(server, "New")

    def poll():
        return old.call("PUT", "pairing", variant="tavla", length=15)["match"]

    assert poll() is None
    old.call("DELETE", "pairing")
    assert post(new, 15, variant="frangieh")["match"] is None
    code = poll()
    assert poll() == code == new.get("account/seeks")["seeks"][0]["match"]
    assert old.get(f"matches/{code}/log")[0]["terms"]["variant"] == "tavla"


def test_a_bot_keeps_its_account_through_refusals_and_a_restart(server):
    async def run_twice():
        async with Client(server.url) as first_run, Client(server.url) as second_run:
            await first_run.become_bot("Lasting bot")
            account = await first_run.request("GET", "account")
            with pytest.raises(ServerError, match="password is wrong"):
                await first_run.sign_in("Lasting bot", "not its password")
            with pytest.raises(ServerError):
                await first_run.become_guest(" ")
            await first_run.set_password("Lasting bot", "long enough")
            await first_run.set_password("Lasting bot", "longer than that", "long enough")
            await second_run.sign_in("Lasting bot", "longer than that")
            again = await second_run.request("GET", "account")
            assert (again["id"], again["is_bot"]) == (account["id"], True)

    asyncio.run(run_twice())


def test_the_python_client_signs_in_seeks_cancels_and_accepts(server):
    Account(server, "Seeker").call("PUT", "account/password", name="Seeker", password="long enough")

    async def meet():
        async with Client(server.url) as one, Client(server.url) as other:
            await one.sign_in("Seeker", "long enough")
            await other.become_guest("Taker")
            cancelled = await one.seek("mahbusa", 16)
            assert await one.cancel(cancelled) is None
            with pytest.raises(ServerError, match="no longer open"):
                await other.accept(cancelled)
            seek = await one.seek("mahbusa", 16, 17, rated=False)
            assert seek in [each["id"] for each in await other.seeks("plakoto")]
            assert seek not in [each["id"] for each in await other.seeks("fevga")]
            assert await other.accept(seek, 16) == await one.paired(seek)

    asyncio.run(meet())


@pytest.mark.long
def test_polls_keep_a_seek_and_a_restart_does_not_end_one():
    with Server() as server:
        poller = Account(server, "Poller")
        connected = Account(server, "Connected")

        def statuses():
            return query(server, "SELECT id, status FROM seeks ORDER BY since")

        def after_a_poll():
            poller.call("PUT", "pairing")
            return statuses()

        [(polled, _)] = after_a_poll()
        seek = post(connected, 3)["id"]
        let_pass(server, 7)
        eventually(lambda: after_a_poll() == [(polled, "open"), (seek, "away")])
        server.kill()
        server.start()
        with connected.live():
            eventually(lambda: after_a_poll() == [(polled, "open"), (seek, "open")])
            # The server stores a poll up to a second late, so a jump in time could precede it.
            eventually(lambda: statuses() == [(polled, "away"), (seek, "open")])
            let_pass(server, 45)
            assert statuses() == [(seek, "open")]
