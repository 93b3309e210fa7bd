"""How finished matches are told, and how an account's are listed."""

import pytest
import sqlalchemy as sa

from tavla.app.online.commands import OnlineCommands
from tavla.protocol.endings import final_score
from tavla.rules import Side, events
from tavla.server.core.database import file_url
from tavla.server.play import deadlines, history, match_log, matches
from tests.support.online_players import Account
from tests.support.server_data import server_data_on


@pytest.fixture
def house(tmp_path):
    with server_data_on(file_url(tmp_path / "tavla.db")) as opened:
        yield opened


def watch_the_end(house, code, side, last):
    """The steps that the page of `side` is given for the `last` entries of a log."""
    entries = match_log.entries_of(house.work.db, code)
    header = {"format": "tavla-sitting", "version": 1, "code": code, "side": side, "seed": "ff"}
    online = OnlineCommands()
    online.open_online({"header": header, "events": entries[:-last]})
    return online.hear_online(code, len(entries) - last, entries[-last:])


@pytest.mark.parametrize(
    ("score", "winner", "shown"),
    [((0, 0), 1, (0, 5)), ((1, 4), 0, (5, 4)), ((8, 3), 0, (8, 3)), ((2, 1), None, (2, 1))],
)
def test_the_winner_of_a_five_point_match_has_at_least_five(score, winner, shown):
    assert final_score(score, winner, 5) == shown


@pytest.mark.parametrize("how", ["timeout", "abandoned"])
def test_the_table_and_the_server_tell_one_ending(house, how):
    code = house.play(house.guest(), house.guest(), length=5, plays=3).code
    draft = matches.draft_of(house.work, code)
    draft.concede(Side.WHITE, how)
    matches.save(house.work, code, draft)
    ending = house.view(code).ending
    assert (ending.how, ending.winner, ending.score) == (how, 1, (0, 5))
    told, last = watch_the_end(house, code, side=1, last=2)
    assert told["event"]["type"] == how
    assert last["online"]["view"]["score"] == (5, 0)


@pytest.mark.parametrize(("plays", "how"), [(0, "walkover"), (3, "withdrawn")])
def test_a_withdrawn_player_is_not_said_to_have_given_up(house, plays, how):
    host = house.guest()
    code = house.play(host, house.guest(), plays=plays, tournament="T").code
    matches.call_off(house.work, code, against=host.person.id)
    assert house.view(code).ending.how == how


@pytest.mark.parametrize(
    ("tournament", "how", "winner"), [("T", "walkover", 0), (None, "aborted", None)]
)
def test_only_a_tournament_has_walkovers(house, tournament, how, winner):
    host = house.guest()
    code = house.seat(host, house.guest(), tournament)
    draft = matches.draft_of(house.work, code)
    draft.obey(Side.WHITE, {"type": "hash", "id": "hash", "seq": 2, "hash": "ab" * 32})
    matches.save(house.work, code, draft)
    house.work.now += 61_000
    deadlines.expire(house.work, code)
    ending = house.view(code).ending
    assert (ending.how, ending.winner, ending.score) == (how, winner, None)
    [step] = watch_the_end(house, code, side=1, last=1)
    assert step["online"]["walkover_winner"] == (1 if tournament else None)
    assert len(history.page_of(house.work.db, host.person.id, None, 9)) == bool(tournament)


def test_pages_hold_each_match_once_and_are_read_from_an_index(house):
    player = house.guest()
    rival = house.guest()
    played = []
    for number in range(9):
        house.work.wall -= 1000 * (number % 2)  # two matches begin in the same millisecond
        seats = (player, rival) if number % 3 else (rival, player)
        played.append(house.play(*seats, plays=0, loser=0))
    house.play(rival, house.guest(), plays=0, loser=0)
    house.play(player, rival, plays=1)
    db = house.work.db
    statements = []
    sa.event.listen(db, "before_cursor_execute", lambda *call: statements.append(call[2:4]))
    codes = []
    while page := history.page_of(db, player.person.id, codes[-1] if codes else None, 2):
        codes += [row.code for row in page]
    played.sort(key=lambda match: (match.created, match.code), reverse=True)
    assert codes == [match.code for match in played]
    text, values = statements[-1]
    plan = str(db.exec_driver_sql(f"EXPLAIN QUERY PLAN {text}", values).all())
    assert "second_history" in plan
    assert "TEMP B-TREE" not in plan


def test_the_routes_list_an_account_s_matches_and_find_a_record_s(server, table):
    table = table(rated=True)
    host, joiner = table.accounts
    commitment = table.view()["commitment"]
    assert Account(server).get(f"commitments/{commitment}") is None
    table.act(events.Forfeit(1))
    assert Account(server).get(f"commitments/{commitment}")["code"] == table.code
    page = joiner.get("account/matches?limit=1")
    [match] = page["matches"]
    assert (match["side"], match["can_rematch"], page["next"]) == (1, True, None)
    assert match["result"]["ratings"][1] == [1500, 1490.02]
    assert joiner.get(f"account/matches?before={table.code}")["matches"] == []
    for query, status in [
        ("limit=0", 400),
        ("limit=101", 400),
        ("before=%00", 400),
        ("before=X", 404),
    ]:
        assert joiner.send("GET", f"account/matches?{query}").status_code == status
    assert Account(server).refused("GET", "account/matches") == "unauthorised"
    host.call("DELETE", "account")
    [match] = joiner.get("account/matches")["matches"]
    assert (match["guests"], match["can_rematch"]) == ([False, True], False)


def test_a_match_says_which_of_its_players_is_a_bot(server):
    bot = Account(server, "Engine")
    bot.call("PUT", "account/bot")
    person = Account(server, "Ayla")
    code = person.call("POST", "matches")["code"]
    assert person.get(f"matches/{code}")["bots"] == [False, False]
    bot.call("POST", f"matches/{code}/join")
    assert person.get(f"matches/{code}")["bots"] == [False, True]
