"""Daily matches on a server: the list, the limits, older clients, deadlines and idle games."""

from contextlib import closing

import pytest
import sqlalchemy as sa

from tavla.protocol.messages import DAY
from tavla.records import MatchRecord, verify
from tavla.server import Config
from tavla.server.core import schema
from tavla.server.core.database import Database, url_of
from tavla.server.play import deadlines, matches
from tests.support.daily_players import DailyTable, Device
from tests.support.online_players import Account, let_pass


def tasks(games):
    return {game["match"]["code"]: game["task"] for game in games["your_turn"] + games["waiting"]}


def test_a_match_is_played_in_visits_and_each_list_follows_it(server):
    table = DailyTable(server, variant="hypergammon", rated=True)
    host, joiner = table.accounts
    assert tasks(host.get("account/daily")) == {table.code: None}
    assert tasks(joiner.get("account/daily")) == {table.code: "seal"}
    assert tasks(Account(server, "Stranger").get("account/daily")) == {}
    assert Account(server).refused("GET", "account/daily") == "unauthorised"

    with host.live() as live:
        live.follow("account/daily")
        table.devices[1].visit(table.code)
        live.until("account/daily", lambda games: tasks(games) == {table.code: "seal"})
        table.devices[0] = Device(host)
        for device in table.devices:
            device.visit(table.code)
        while not table.log().ended:
            seat = table.move()
        games = live.until("account/daily", lambda games: games["finished"])
    assert tasks(games) == {}
    assert games["finished"][0]["result"]["ratings"]
    assert verify(seat.record()) is None

    joiner.call("DELETE", "account")
    assert "Guest" not in str(table.entries())
    assert verify(MatchRecord.from_dict(host.get(f"matches/{table.code}/record"))) is None


def test_daily_matches_have_a_limit_of_their_own(server):
    busy = Account(server, "Busy")
    for _ in range(matches.MOST_DAILY_FOR_ACCOUNT):
        busy.call("POST", "matches", days=7)
    code = Account(server, "Host").call("POST", "matches", days=1)["code"]
    assert busy.refused("POST", "matches", days=1) == "too_many_daily"
    assert busy.refused("POST", f"matches/{code}/join") == "too_many_daily"
    assert "days" not in busy.call("POST", "matches")["terms"]


def test_terms_that_cannot_be_daily_are_refused(server):
    host = Account(server, "Host")
    assert host.refused("POST", "matches", days=2) == "bad_request"
    assert "has no clock" in host.send("POST", "matches", json={"days": 1, "clock": "fast"}).text
    plan = {"name": "Slow", "kind": "swiss", "terms": {"days": 1}}
    assert host.refused("POST", "tournaments", **plan) == "bad_request"


def test_the_released_client_is_told_to_update_and_the_seat_stays_free(server):
    code = Account(server, "Host").call("POST", "matches", days=3)["code"]
    old = Account(server, "Old", understands=())
    assert old.refused("POST", f"matches/{code}/join") == "bad_version"
    assert old.refused("GET", f"matches/{code}") == "newer_version"
    with old.socket(code) as wire:
        assert "pace:daily" in wire.next("refused")["detail"]
    assert old.get(f"matches/{code}")["status"] == "open"


@pytest.mark.long
def test_absence_ends_nothing_and_the_deadline_does(timed_server):
    played = DailyTable(timed_server, days=3).sealed()
    unsealed = DailyTable(timed_server, days=3)
    played.move()
    [late] = played.log().awaited
    let_pass(timed_server, 3 * 86_400 - 600)
    assert (played.log().status, unsealed.log().status) == ("playing", "sealing")
    let_pass(timed_server, 600)
    assert (played.log().ended["reason"], played.log().match.winner) == ("timeout", late.opponent)
    assert (unsealed.log().ended["reason"], unsealed.log().ended["absent"]) == ("aborted", [1])


@pytest.mark.parametrize("kind", ["sqlite", pytest.param("postgresql", marks=pytest.mark.long)])
def test_overdue_matches_are_found_without_reading_the_idle_ones(kind, request, tmp_path):
    is_sqlite = kind == "sqlite"
    settings = {} if is_sqlite else request.getfixturevalue("cluster").fresh_settings()
    now = 10 * DAY
    idle = dict.fromkeys(("seq", "created", "changed", "first_away", "second_away"), 0)
    idle |= {"terms": {}, "players": [], "status": "playing", "is_listed": False}
    idle |= {"has_play": True, "deadline": now + DAY, "patience": None}
    rows = [idle | {"code": str(number)} for number in range(3000)]
    rows.append(idle | {"code": "late", "deadline": now})
    rows.append(idle | {"code": "deserted", "patience": DAY})
    rows.append(idle | {"code": "claimable", "patience": DAY, "second_away": None})
    rows.append(idle | {"code": "unplayed", "patience": 60_000, "first_away": None})
    with closing(Database(url_of(Config(data=tmp_path, **settings)))) as database:
        database.migrate()
        with database.transaction() as db:
            db.execute(schema.matches.insert(), rows)
            if not is_sqlite:
                db.exec_driver_sql("ANALYZE matches")
            assert deadlines.overdue(db, now) == ["late", "deserted", "unplayed"]
            for query in deadlines.overdue_queries():
                sql = query.params(now=now).compile(db, compile_kwargs={"literal_binds": True})
                explain = "EXPLAIN QUERY PLAN" if is_sqlite else "EXPLAIN"
                plan = str(db.execute(sa.text(f"{explain} {sql}")).all())
                assert "match_deadlines" in plan or "match_absences" in plan
                assert "SCAN" not in plan
