"""What players can do about each other: reports and blocks. And bots, which say what they are."""

import asyncio
import json
from contextlib import closing

import pytest

from tavla.client import Client
from tavla.rules import Side, events
from tavla.server.core import conduct
from tavla.server.core.config import Config
from tavla.server.core.database import Database, url_of
from tavla.server.core.refusals import RefusalError
from tavla.server.moderation import blocking, reporting
from tavla.server.moderation.shapes import ReportRequest
from tavla.server.play.match_log import row_of
from tavla.server.play.matches import bots_of
from tests.support.moderation import id_of, old_guest
from tests.support.online_players import Account, query
from tests.support.server_data import server_data_on

PLAN = {"name": "Cup", "kind": "knockout"}


def test_a_block_keeps_both_from_each_others_tables_until_its_owner_lifts_it(server):
    ayla = Account(server, "Ayla")
    pest = Account(server, "Pest")
    block = f"account/blocks/{id_of(pest)}"
    ayla.call("PUT", block)
    ayla.call("PUT", block)
    assert [each["name"] for each in ayla.get("account/blocks")] == ["Pest"]
    assert pest.get("account/blocks") == []
    hers = ayla.call("POST", "matches")["code"]
    his = pest.call("POST", "matches")["code"]
    cup = ayla.call("POST", "tournaments", **PLAN)["code"]
    pest.call("DELETE", block)
    pest.call("DELETE", f"account/blocks/{id_of(ayla)}")
    assert pest.refused("POST", f"matches/{hers}/join") == "cannot_meet"
    assert ayla.refused("POST", f"matches/{his}/join") == "cannot_meet"
    assert pest.refused("POST", f"tournaments/{cup}", action="enter") == "forbidden"
    ayla.call("DELETE", block)
    assert pest.call("POST", f"matches/{hers}/join")["side"] == 1


def test_a_block_silences_a_running_match_but_does_not_end_it(table):
    at = table()
    host, joiner = at.accounts
    [opponent] = host.get(f"reportable?match={at.code}")
    assert (opponent["name"], opponent["is_blocked"]) == ("Guest", False)
    host.call("PUT", f"account/blocks/{opponent['id']}")
    at.wires[1].send({"type": "phrase", "phrase": "hello"})
    at.wires[1].send({"type": "ping"})
    at.wires[1].next("pong")
    at.act()
    at.act(events.Forfeit(Side.WHITE))
    assert "phrase" not in [json.loads(frame)["type"] for frame in at.wires[0].heard]
    assert joiner.refused("POST", f"matches/{at.code}/rematch") == "cannot_meet"


def test_a_block_closes_a_rematch_that_is_on_offer(table):
    at = table()
    host, joiner = at.accounts
    at.act(events.Forfeit(Side.WHITE))
    offered = joiner.call("POST", f"matches/{at.code}/rematch")["code"]
    host.call("PUT", f"account/blocks/{id_of(joiner)}")
    assert host.get(f"matches/{offered}")["status"] == "over"


def test_a_report_names_somebody_who_was_there_and_is_stored_once(server, table):
    at = table()
    host, joiner = at.accounts
    report = {"match": at.code, "player": id_of(joiner), "reason": "stalling"}
    host.call("POST", "reports", **report)
    host.call("POST", "reports", **report, note="slow\x1b[2J\x00\n play")
    stored = query(server, "SELECT name, note FROM reports WHERE reporter = ?", id_of(host))
    assert stored == [("Guest", "slow[2J play")]
    elsewhere = id_of(Account(server, "Bystander"))
    assert host.refused("POST", "reports", **report | {"player": elsewhere}) == "not_found"
    assert joiner.refused("POST", "reports", **report) == "bad_request"
    assert host.refused("POST", "reports", **report, note="x" * 501) == "bad_request"
    assert host.refused("POST", "reports", reason="other") == "bad_request"


def test_reports_are_limited_to_ten_an_hour(server):
    eager = Account(server, "Eager")
    report = {"player": id_of(Account(server, "Other")), "reason": "name"}
    for _ in range(10):
        eager.call("POST", "reports", **report)
    assert eager.refused("POST", "reports", **report) == "too_fast"


def test_open_reports_and_blocks_are_limited_in_number(tmp_path, monkeypatch):
    monkeypatch.setattr(blocking, "MOST_BLOCKS", reporting.MOST_OPEN_REPORTS)
    with server_data_on(url_of(Config(data=tmp_path))) as data:
        eager, last, *others = (data.guest().person.id for _ in range(22))
        for other in others:
            reporting.file(data.work, eager, ReportRequest(player=other, reason="name"))
            blocking.block(data.work, eager, other)
        with pytest.raises(RefusalError, match="20 reports waiting"):
            reporting.file(data.work, eager, ReportRequest(player=last, reason="name"))
        with pytest.raises(RefusalError, match="may block 20"):
            blocking.block(data.work, eager, last)
        assert conduct.may_meet(data.work.db, eager, last)
        assert conduct.may_meet(data.work.db, *others[:2])


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("GET", "reportable?player=ab"),
        ("POST", "reports"),
        ("GET", "account/blocks"),
        ("PUT", "account/blocks/ab"),
        ("PUT", "account/bot"),
        ("GET", "account/notices"),
        ("GET", "login"),
    ],
)
def test_a_route_needs_a_token(server, method, path):
    assert Account(server).refused(method, path) == "unauthorised"


def test_conduct_is_exported_and_leaves_with_the_account(server):
    ayla = Account(server, "Ayla")
    pest = Account(server, "Pest")
    ayla.call("PUT", f"account/blocks/{id_of(pest)}")
    ayla.call("POST", "reports", player=id_of(pest), reason="abuse", note="a secret")
    assert ayla.get("account/export")["conduct"]["reports_made"][0]["note"] == "a secret"
    assert pest.get("account/export")["conduct"]["reports_received"] == []
    query(server, "UPDATE reports SET outcome = 'dismissed' WHERE accused = ?", id_of(pest))
    his = json.dumps(pest.get("account/export"))
    assert "abuse" in his
    assert "a secret" not in his
    assert id_of(ayla) not in his
    pest.call("DELETE", "account")
    hers = ayla.get("account/export")["conduct"]
    assert (hers["blocks"], hers["reports_made"]) == ([], [])


def test_a_bot_declares_itself_but_not_in_the_middle_of_a_match(server, table):
    async def declare():
        async with Client(server.url) as client:
            await client.become_bot("Robo")
            await client.declare_bot()
            return await client.request("GET", "/account/export")

    assert asyncio.run(declare())["conduct"]["is_bot"]
    assert table().accounts[0].refused("PUT", "account/bot") == "still_playing"


def test_a_new_guest_is_told_what_a_public_tournament_needs(server):
    guest = Account(server, "New")
    refusal = guest.send("POST", "tournaments", json=PLAN | {"is_public": True}).json()["error"]
    assert refusal["code"] == "new_guest"
    assert "a password" in refusal["detail"]
    guest.call("POST", "tournaments", **PLAN)
    old_guest(server, "Old").call("POST", "tournaments", **PLAN, is_public=True)


def test_a_bot_enters_only_the_tournaments_that_it_is_invited_to(server):
    organiser = old_guest(server, "Club")
    bot = Account(server, "Robo")
    bot.call("PUT", "account/bot")
    public = organiser.call("POST", "tournaments", **PLAN, is_public=True)["code"]
    private = organiser.call("POST", "tournaments", **PLAN)["code"]
    assert bot.refused("POST", f"tournaments/{public}", action="enter") == "forbidden"
    assert bot.call("POST", f"tournaments/{private}", action="enter")["entered"] == 1


def test_a_bot_cannot_slip_into_a_tournament_by_declaring_itself_afterwards(server):
    cup = old_guest(server, "Club").call("POST", "tournaments", **PLAN, is_public=True)["code"]
    late = Account(server, "Late")
    late.call("POST", f"tournaments/{cup}", action="enter")
    assert late.refused("PUT", "account/bot") == "still_playing"
    late.call("POST", f"tournaments/{cup}", action="withdraw")
    late.call("PUT", "account/bot")


def test_a_bot_is_marked_wherever_it_is_named(server, table):
    at = table()
    person, bot = at.accounts
    at.act(events.Forfeit(Side.WHITE))
    bot.call("PUT", "account/bot")
    assert person.get(f"matches/{at.code}")["bots"] == [False, True]
    assert (bot.get("account")["is_bot"], person.get("account")["is_bot"]) == (True, False)
    rematch = person.call("POST", f"matches/{at.code}/rematch")
    assert rematch["bots"] == [False, True]
    person.call("POST", f"matches/{rematch['code']}/decline")

    bot.call("POST", f"players/{id_of(person)}/challenge", days=1)
    [call] = person.get("account/calls")["calls"]
    [game] = person.get("account/daily")["your_turn"]
    assert call["table"]["bots"] == game["match"]["bots"] == [True, False]
    assert person.call("POST", f"players/{id_of(bot)}/challenge")["bots"] == [False, True]

    cup = person.call("POST", "tournaments", **PLAN)["code"]
    assert bot.call("POST", f"tournaments/{cup}", action="enter")["players"][0]["is_bot"]
    person.call("PUT", f"account/blocks/{id_of(bot)}")
    assert person.get("account/blocks")[0]["is_bot"]


def test_a_bot_s_earlier_matches_are_marked_by_the_migration(tmp_path):
    with closing(Database(url_of(Config(data=tmp_path)))) as database:
        database.migrate("9")
        with database.transaction() as db:
            db.exec_driver_sql("INSERT INTO bots VALUES ('robo', 0)")
            db.exec_driver_sql(
                "INSERT INTO matches (code, first, second, terms, players, status, seq, is_listed,"
                " created, changed, has_play)"
                " VALUES (?, 'ayla', ?, '{}', '[]', 'over', 0, 0, 0, 0, 0)",
                [("A", "robo"), ("B", "nur")],
            )
        database.migrate()
        with database.transaction() as db:
            assert [bots_of(row_of(db, code)) for code in "AB"] == [[False, True], [False, False]]
