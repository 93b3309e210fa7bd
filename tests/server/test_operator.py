"""The operator's routes and commands, against a running server."""

import json

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tavla.protocol.messages import DELETED
from tavla.records import MatchRecord, verify
from tavla.rules import Side, TavlaError, events
from tavla.server.moderation import operator_routes
from tests.support.moderation import PASSWORD, admin, id_of, member, old_guest, operator_at, unique
from tests.support.online_players import Account, eventually, query
from tests.support.server_process import Server


@pytest.fixture(scope="module")
def operator(server):
    return operator_at(server)


def notices_of(account):
    return [(each["kind"], each["subject"]) for each in account.get("account/notices")["notices"]]


def test_every_route_refuses_an_ordinary_player(server):
    player = Account(server, "Curious")
    for route in operator_routes.router.routes:
        [method] = route.methods
        path = route.path.format(player=id_of(player), code="ABCD2345").removeprefix("/")
        assert player.refused(method, path) == "not_operator", path
        assert Account(server).refused(method, path) == "unauthorised", path


def test_a_ban_by_command_closes_sockets_ends_the_match_and_says_why(server, table, operator):
    at = table(rated=True)
    host, cheat = at.accounts
    cheat_id = id_of(cheat)
    at.act()
    host.call("POST", "reports", match=at.code, player=cheat_id, reason="cheating", note="perfect")
    assert f"{cheat_id}  Guest" in admin(server, "reports")
    with connect(f"ws{cheat.api[4:]}live", proxy=None) as live:
        live.send(json.dumps({"type": "hello", "version": 1, "token": cheat.token}))
        live.recv(30)
        admin(server, "ban", cheat_id, "--reason", "cheating", "--note", "Engine", "--days", "7")
        assert json.loads(live.recv(30))["type"] == "refused"
        with pytest.raises(ConnectionClosed):
            live.recv(30)
    at.wires[0].until(lambda log: log.ended)
    at.wires[1].next("refused")
    assert at.view()["ending"]["winner"] == 0
    refusal = cheat.send("POST", "matches", json={}).json()["error"]
    assert refusal["code"] == "banned"
    assert "cheating: Engine" in refusal["detail"]
    with cheat.socket(at.code) as wire:
        assert wire.next("refused")["code"] == "banned"
    ban = cheat.get("login")["ban"]
    assert ban["until"] - ban["created"] == 7 * 86_400_000
    assert cheat.get("account/export")["conduct"]["bans"][0]["note"] == "Engine"
    assert notices_of(host) == [("report_upheld", "")]
    file = operator.get(f"operator/accounts/{cheat_id}")
    assert [report["outcome"] for report in file["reports"]] == ["banned"]
    assert [(each["action"], each["source"]) for each in file["actions"]] == [("ban", "command")]
    assert cheat_id in admin(server, "players")

    operator.call("DELETE", f"operator/accounts/{cheat_id}/ban")
    assert cheat.call("POST", "matches")["status"] == "open"
    assert operator.get("operator/log")[0]["operator"] == operator.get("account")["name"]


def test_a_ban_runs_out_and_leaves_no_seek_or_entry_behind(server, operator):
    pest = Account(server, "Pest")
    pest_id = id_of(pest)
    organiser = Account(server, "Organiser")
    cup = organiser.call("POST", "tournaments", name="Cup", kind="swiss")["code"]
    own_cup = pest.call("POST", "tournaments", name="Mine", kind="swiss")["code"]
    pest.call("POST", f"tournaments/{cup}", action="enter")
    seek = {"variant": "fevga", "length": 23}
    pest.call("PUT", "pairing", **seek)
    operator.call("PUT", f"operator/accounts/{pest_id}/ban", reason="abuse", days=1)
    assert organiser.call("PUT", "pairing", **seek)["match"] is None
    organiser.call("DELETE", "pairing")
    assert organiser.get(f"tournaments/{cup}")["entered"] == 0
    assert organiser.get(f"tournaments/{own_cup}")["status"] == "cancelled"
    query(server, "UPDATE bans SET until = 1 WHERE account = ?", pest_id)
    assert pest.get("login") == {"is_signed_in": True, "ban": None}


def test_a_banned_player_can_delete_his_account_and_the_log_forgets_his_name(server, operator):
    pest = Account(server, "Pest")
    operator.call("PUT", f"operator/accounts/{id_of(pest)}/ban", reason="other", note="Dear Pest")
    pest.call("DELETE", "account")
    assert pest.get("login") == {"is_signed_in": False, "ban": None}
    assert "Pest" not in json.dumps(operator.get("operator/log")[0])


def test_a_rename_reaches_matches_and_tournaments_and_the_record_still_verifies(table, operator):
    at = table()
    host, rude = at.accounts
    cup = host.call("POST", "tournaments", name="Cup", kind="swiss")["code"]
    rude.call("POST", f"tournaments/{cup}", action="enter")
    operator.call("PUT", f"operator/accounts/{id_of(rude)}/name", name="Polite")
    at.act()
    at.act(events.Forfeit(Side.WHITE))
    assert at.view()["players"] == ["Host", "Polite"]
    assert host.get(f"matches/{at.code}/log")[1]["players"] == ["Host", "Polite"]
    assert host.get(f"tournaments/{cup}")["players"][0]["name"] == "Polite"
    record = MatchRecord.from_json(host.send("GET", f"matches/{at.code}/record").text)
    assert [player.name for player in record.players] == ["Host", DELETED]
    witness = at.wires[0].witnessed.witness(record, has_sent_hash=True)
    assert verify(record, witness) is None

    [notice] = rude.get("account/notices")["notices"]
    host.call("DELETE", f"account/notices/{notice['code']}")
    assert notices_of(rude) == [("renamed", "Polite")]
    rude.call("DELETE", f"account/notices/{notice['code']}")
    assert notices_of(rude) == []


def test_a_renamed_member_signs_in_under_his_new_name_with_a_reset_password(server, operator):
    old_name = unique("Old")
    new_name = unique("New")
    owner = member(server, old_name)
    taken = operator.get("account")["name"].upper()
    with pytest.raises(TavlaError, match="another account"):
        admin(server, "rename", old_name, taken)
    admin(server, "rename", old_name, new_name)
    password = admin(server, "reset-password", new_name).split()[-1]
    assert owner.refused("GET", "account") == "unauthorised"
    visitor = Account(server)
    assert visitor.refused("POST", "logins", name=new_name, password=PASSWORD) == "wrong_password"
    assert visitor.call("POST", "logins", name=new_name, password=password)["token"]
    assert password not in admin(server, "log")


def test_voiding_gives_the_ratings_back_once(server, table, operator):
    at = table(rated=True)
    assert operator.refused("POST", f"operator/matches/{at.code}/void") == "no_result"
    at.act()
    at.act(events.Forfeit(Side.WHITE))

    def ratings():
        return [account.get("account")["ratings"][0]["rating"] for account in at.accounts]

    assert ratings()[0] < 1500 < ratings()[1]
    admin(server, "void", at.code.lower())
    assert operator.refused("POST", f"operator/matches/{at.code}/void") == "already_done"
    assert ratings() == pytest.approx([1500, 1500])
    assert at.view()["ending"]["is_voided"]
    assert notices_of(at.accounts[1]) == [("voided", at.code)]
    [notice] = at.accounts[1].get("account/notices")["notices"]
    assert notice["players"] == at.view()["players"]


def test_a_removed_tournament_is_unlisted_and_its_matches_end(server, operator):
    organiser = old_guest(server, "Organiser")
    player = Account(server, "Player One")
    plan = {"name": "Buy pills", "kind": "knockout", "is_public": True}
    code = organiser.call("POST", "tournaments", **plan)["code"]
    path = f"tournaments/{code}"
    for account in (organiser, player):
        account.call("POST", path, action="enter")
    [game] = organiser.call("POST", path, action="start")["games"]
    player.call("POST", "reports", tournament=code, reason="name")
    operator.call("DELETE", f"operator/{path}")
    assert "pills" not in json.dumps(player.get(path))
    assert code not in [each["code"] for each in Account(server).get("tournaments")]
    assert player.get(f"matches/{game['match']}")["result"]["reason"] == "void"
    assert notices_of(organiser) == [("tournament_removed", "Buy pills")]
    assert operator.get("operator/reports?closed=true")[0]["outcome"] == "removed"
    assert operator.refused("DELETE", f"operator/{path}") == "already_done"


def test_only_a_command_acts_on_an_operator_and_no_guest_is_one(server, operator):
    own = f"operator/accounts/{id_of(operator)}"
    assert operator.refused("PUT", f"{own}/ban", reason="other") == "is_operator"
    assert operator.refused("POST", f"{own}/password") == "is_operator"
    with pytest.raises(TavlaError, match="has no password"):
        admin(server, "grant", id_of(Account(server, "Hopeful")))


def test_a_command_does_not_guess_between_namesakes(server):
    name = unique("Twin")
    ids = [id_of(Account(server, name)) for _ in range(2)]
    with pytest.raises(TavlaError, match="several accounts"):
        admin(server, "ban", name, "--reason", "name")
    found = json.loads(admin(server, "players", name.lower(), "--json"))
    assert sorted(each["id"] for each in found) == sorted(ids)


@pytest.mark.long
def test_two_nodes_on_postgresql_review_a_match_and_obey_the_operator(cluster, table, monkeypatch):
    settings = cluster.fresh_settings()
    monkeypatch.setenv("TAVLA_DATABASE_URL", settings["database_url"])
    with Server(**settings) as one, Server(**settings) as other:
        operator = operator_at(other)
        at = table(at=one, variant="tavla", rated=True)
        while at.wires[0].witnessed.log.plays < 10:
            at.act()
        at.act(events.Forfeit(Side.WHITE))
        host, joiner = at.accounts
        account = f"operator/accounts/{id_of(joiner)}"
        host.call("POST", "reports", match=at.code, player=id_of(joiner), reason="cheating")
        host.call("PUT", f"account/blocks/{id_of(joiner)}")
        assert joiner.refused("POST", f"matches/{at.code}/rematch") == "cannot_meet"
        [evidence] = eventually(lambda: operator.get(account)["evidence"], 300)
        assert [match["code"] for match in evidence["latest"]] == [at.code]
        assert operator.get("operator/suspects")["waiting"] == 0
        assert operator.get("operator/reports")[0]["match_brief"]["can_void"]
        admin(other, "void", at.code)
        admin(other, "rename", "Guest", "Other")
        admin(other, "ban", "Other", "--reason", "cheating")
        assert at.wires[1].next("refused")["code"] == "unauthorised"
        assert operator.get("operator/accounts?search=oth")[0]["ban"]["reason"] == "cheating"
        assert host.get("account")["ratings"][0]["rating"] == pytest.approx(1500)


def test_a_visitor_is_told_when_a_ban_is_made_or_lifted(server, operator):
    ban = f"operator/accounts/{id_of(Account(server, 'Pest'))}/ban"
    with Account(server).live() as visitor:
        before = visitor.follow("bans")["body"]
        operator.call("PUT", ban, reason="abuse")
        during = visitor.until("bans", lambda body: body != before)
        operator.call("DELETE", ban)
        assert visitor.until("bans", lambda body: body != during).keys() == {"stamp"}
