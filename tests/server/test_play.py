import asyncio
import json
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tavla.client import Client
from tavla.records import MatchRecord, verify
from tavla.rules import ROTATIONS, Rule, events
from tavla.rules.variants import GAME_KEYS
from tavla.server.play.pools import pool_of
from tavla.server.play.ratings import change
from tests.support.online_players import Account, bot_at, eventually, play_out, query


@pytest.mark.long
def test_every_variant_is_played_to_a_verified_public_record(server):
    async def play(variant):
        async with Client(server.url) as host, Client(server.url) as joiner:
            await host.become_guest("Host")
            await joiner.become_guest("Guest")
            code = await host.open_table(variant, 2 if variant in ROTATIONS else 1)
            await joiner.join(code)
            seats = await asyncio.gather(play_out(host, code), play_out(joiner, code))
            record = MatchRecord.from_dict(await host.request("GET", f"/matches/{code}/record"))
        assert verify(record) is None
        assert [seat.record() for seat in seats] == [replace(record, started=None)] * 2

    async def all_of_them():
        await asyncio.gather(*map(play, dict.fromkeys(map(pool_of, GAME_KEYS))))

    asyncio.run(all_of_them())


def test_the_documented_bot_plays(server, capsys):
    manual = (Path(__file__).parents[2] / "docs" / "network.md").read_text(encoding="utf-8")
    script = re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1]
    host = Account(server, "Host")
    code = host.call("POST", "matches", variant="hypergammon")["code"]
    with bot_at(server, host, code):
        exec(script.replace("http://127.0.0.1:8400/", server.url).replace("ABCD2345", code), {})
    assert str(tuple(host.get(f"matches/{code}")["result"]["score"])) in capsys.readouterr().out


def test_refusals_are_named_and_change_nothing(server, table):
    table = table()
    table.act()
    done = table.act()
    mover = table.mover
    other = table.wires[1 - table.match.actor]
    log = table.accounts[0].get(f"matches/{table.code}/log")
    seq = mover.witnessed.log.seq
    legal = {"type": "move", "id": "x", "seq": seq, "play": str(table.match.plays[0])}
    assert other.refused(legal) == "not_your_turn"
    assert mover.refused(legal | {"play": "24/3 24/2"}) in set(Rule)
    for frame, code in [
        (done, "repeated"),
        (legal | {"seq": seq - 1}, "stale"),
        (legal | {"seq": seq + 1}, "stale"),
        (legal | {"hash": "0" * 16}, "mismatch"),
        (legal | {"side": int(table.match.actor.opponent)}, "bad_frame"),
        (legal | {"play": "<b>"}, "bad_notation"),
        (legal | {"type": "roll"}, "wrong_moment"),
        (legal | {"type": "roll", "dice": [6, 6]}, "bad_frame"),
        (legal | {"type": "seed", "seed": "00" * 32}, "bad_seed"),
        (legal | {"type": "claim"}, "too_soon"),
        (legal | {"type": "resign", "value": 9}, "resign_value"),
        (legal | {"seq": 10**30}, "bad_frame"),
        ({"type": "phrase", "phrase": "buy my dice"}, "bad_frame"),
        ("{", "bad_frame"),
        ("[" * 900, "bad_frame"),
        (b"\0", "bad_frame"),
        ("x" * 5000, "too_large"),
    ]:
        assert mover.refused(frame) == code, frame
    for stranger in (Account(server), Account(server, "Stranger")):
        with stranger.socket(table.code) as spectator:
            assert spectator.next("welcome")["side"] is None
            assert spectator.refused(legal) == "spectator"
            assert spectator.refused(legal | {"type": "forfeit"}) == "spectator"
    assert stranger.refused("POST", f"matches/{table.code}/join") == "table_full"
    assert stranger.get(f"matches/{table.code}/log") == log
    table.act()


def test_floods_and_huge_frames_close_the_socket(server, table):
    table = table()
    flooder, other = table.wires
    with suppress(ConnectionClosed):  # the server may close before the flood ends
        for _ in range(100):
            flooder.send({"type": "ping"})
    assert flooder.next("refused")["code"] == "too_fast"
    other.send("x" * 100_000)
    with pytest.raises(ConnectionClosed) as closed:
        other.next("refused")
    assert closed.value.rcvd.code == 1009
    assert table.view()["status"] == "playing"


def test_a_bad_hello_or_origin_is_refused(server, table):
    table = table()
    account = table.accounts[0]
    for code, hello, refusal in [
        ("NOSUCH", {}, "not_found"),
        (table.code, {"token": "x"}, "unauthorised"),
        (table.code, {"version": 2}, "bad_version"),
        (table.code, {"since": 999}, "ahead"),
        (table.code, {"type": "roll"}, "bad_frame"),
    ]:
        with account.socket(code, **hello) as wire:
            assert wire.next("refused")["code"] == refusal
    with pytest.raises(InvalidStatus, match="403"):
        connect(
            f"ws{account.api[4:]}matches/{table.code}/socket",
            origin="https://x.example",
            proxy=None,
        )
    assert account.send("GET", "account", {"Origin": "https://x.example"}).status_code == 403
    assert account.send("POST", "matches", content=bytes(9000)).status_code == 413
    for body in ({"variant": "chess"}, {"length": 32}, {"options": {"koks": True}}, {"x": 1}):
        assert account.send("POST", "matches", json=body).status_code == 400
    deep = account.send(
        "POST", "matches", {"Content-Type": "application/json"}, content=b"[" * 7000
    )
    assert deep.json()["error"]["code"] == "bad_request"


def test_resuming_spectating_and_phrases(server, table):
    table = table()
    seq = table.mover.witnessed.log.seq
    with Account(server).socket(table.code) as spectator:
        spectator.next("welcome")
        table.act()
        table.wires[1].send({"type": "phrase", "phrase": "good_luck"})
        assert spectator.next("phrase")["side"] == 1
        assert spectator.witnessed.log.match == table.match
    with table.accounts[1].socket(table.code, since=seq) as again:
        assert again.next("welcome")["entries"] == table.wires[0].witnessed.entries[seq:]


def test_nothing_holds_a_running_match_s_seed(server, table):
    table = table()
    table.act()
    [(secret,)] = query(server, "SELECT secret FROM seals WHERE match = ?", table.code)
    host = table.accounts[0]
    seed = secret[:32].hex()
    paths = ("account", "account/export", "matches", "../../metrics")
    paths += tuple(f"matches/{table.code}{tail}" for tail in ("", "/log", "/record"))
    said = [host.send("GET", path).text for path in paths] + table.wires[0].heard
    assert seed not in "".join([*said, server.log.read_text()])
    table.act(events.Forfeit(0))
    assert seed in table.wires[0].heard[-1]


def test_a_refused_resignation_cannot_be_offered_again_to_buy_time(table):
    table = table()
    side = table.match.actor
    table.act(events.Resign(side, 1), events.Refuse(side.opponent))
    again = table.mover.witnessed.command(events.Resign(side, 1), "again")
    assert table.mover.refused(again) == "already_refused"


def test_a_refused_resignation_can_be_raised_but_not_lowered(table):
    table = table(length=7)
    side = table.match.actor
    refusal = events.Refuse(side.opponent)
    table.act(events.Resign(side, 1), refusal, events.Resign(side, 2), refusal)
    lower = table.mover.witnessed.command(events.Resign(side, 1), "lower")
    assert table.mover.refused(lower) == "already_refused"
    table.act(events.Resign(side, 3))
    assert table.match.score[side.opponent] == 3


def test_a_refused_count_of_checkers_can_be_raised_only_to_them_all(table):
    table = table(variant="tawla31", length=31)
    side = table.match.actor
    table.act(events.Resign(side, 1), events.Refuse(side.opponent))
    raised = table.mover.witnessed.command(events.Resign(side, 14), "raised")
    assert table.mover.refused(raised) == "already_refused"
    table.act(events.Resign(side, 15))
    assert table.match.score[side.opponent] == 15


def test_the_fibs_formula():
    assert change(1500, 400, 1500, 1, won=True) == pytest.approx(2)
    assert change(1500, 400, 1700, 9, won=True) == pytest.approx(12 * 0.66614, abs=1e-3)
    assert change(1700, 400, 1500, 9, won=False) == pytest.approx(-12 * 0.66614, abs=1e-3)
    assert change(1500, 0, 1500, 1, won=False) == pytest.approx(-2 * 4.99)


def test_a_forfeit_is_rated_and_a_rematch_is_for_its_players(server, table):
    table = table(variant="portes", length=4, rated=True)
    host, joiner = table.accounts
    table.act(events.Forfeit(0))
    assert table.result()["ratings"] == [[1500, 1490.02], [1500, 1501]]
    assert host.get("leaders/portes") == []
    again = host.call("POST", f"matches/{table.code}/rematch")["code"]
    assert Account(server, "Third").refused("POST", f"matches/{again}/join") == "table_full"
    accepted = joiner.call("POST", f"matches/{table.code}/rematch")
    assert (accepted["code"], accepted["status"], accepted["terms"]) == (
        again,
        "sealing",
        table.view()["terms"],
    )


def test_pairing_is_by_variant_length_and_rating(server):
    first, second, other_length, far = (Account(server, name) for name in "ABCD")
    query(
        server, "INSERT INTO ratings VALUES (?, 'nackgammon', 4000, 500)", far.get("account")["id"]
    )

    def seek(account, length=3):
        return account.call("PUT", "pairing", variant="nackgammon", length=length)["match"]

    assert [seek(other_length, 5), seek(far), seek(first), seek(first)] == [None] * 4
    code = eventually(lambda: seek(first) or seek(second))
    assert seek(first) == seek(second) == code
    assert sorted(first.get(f"matches/{code}")["players"]) == ["A", "B"]


def test_the_operator_s_endpoints(server, table):
    table().act()
    anyone = Account(server)
    assert anyone.get("../../health") == {"database": True, "redis": None}
    assert re.search(r"tavla_command_seconds_count [1-9]", anyone.send("GET", "../../metrics").text)
    assert "/api/v1/matches/{code}/join" in anyone.get("openapi.json")["paths"]
    assert json.loads(server.log.read_text().splitlines()[0])["event"] == "serving"


def test_a_copied_hash_is_refused_and_the_seeds_get_their_own_time(server):
    host = Account(server, "Host")
    joiner = Account(server, "Guest")
    code = host.call("POST", "matches")["code"]
    joiner.call("POST", f"matches/{code}/join")
    with host.socket(code) as first, joiner.socket(code) as second:
        first.next("welcome")
        second.next("welcome")
        first.send(copied := first.witnessed.owed)
        second.next("entries")
        assert second.refused(copied) == "bad_seed"
        second.send(second.witnessed.owed)
        hashed = second.next("entries")["entries"][0]["at"]
        assert query(server, "SELECT deadline FROM matches WHERE code = ?", code) == [
            (hashed + 30 * 60_000,)
        ]
