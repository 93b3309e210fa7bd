"""What follows an operator's action: a name that stays, a live count, and a log that reads well."""

import json

import pytest

from tavla.rules import Side, events
from tests.support.moderation import PASSWORD, admin, id_of, member, operator_at, unique
from tests.support.online_players import Account, query

DAY_MS = 86_400_000


@pytest.fixture(scope="module")
def operator(server):
    return operator_at(server)


def rename(operator, account, name):
    operator.call("PUT", f"operator/accounts/{id_of(account)}/name", name=name)


def log_of(operator, account):
    return operator.get(f"operator/accounts/{id_of(account)}")["actions"]


def test_a_forced_name_stays_for_thirty_days(server, operator):
    insult = unique("Insult")
    given = unique("Given")
    rude = member(server, insult)
    rename(operator, rude, given)
    [line] = log_of(operator, rude)
    assert rude.get("account")["name_lock"] == {"name": given, "until": line["at"] + 30 * DAY_MS}
    worse = {"name": unique("Worse"), "password": PASSWORD}
    assert rude.refused("PUT", "account/name", **worse) == "name_locked"
    assert rude.refused("PUT", "account/password", **worse, old_password=PASSWORD) == "name_locked"
    rude.call("PUT", "account/password", name=given, password=PASSWORD, old_password=PASSWORD)

    rename(operator, rude, unique("Third"))
    [found] = json.loads(admin(server, "players", insult.lower(), "--json"))
    assert (found["id"], found["taken_names"]) == (id_of(rude), [given, insult])
    earlier = "UPDATE operator_actions SET at = at - ? WHERE account = ?"
    query(server, earlier, 30 * DAY_MS, id_of(rude))
    rude.call("PUT", "account/name", **worse)
    assert rude.get("account")["name"] == worse["name"]


def test_renamed_guests_can_add_a_password_though_the_name_is_listed_or_taken(server, operator):
    given = unique("Admin")
    for expected in (given, f"{given} 2"):
        guest = Account(server, "Rude")
        rename(operator, guest, given)
        other = {"name": unique("Ruder"), "password": PASSWORD}
        assert guest.refused("PUT", "account/password", **other) == "name_locked"
        assert guest.get("account")["name_lock"]["name"] == expected
        guest.call("PUT", "account/password", name=expected, password=PASSWORD)
        assert guest.get("account")["name"] == expected


def test_a_name_changes_alone(server, operator):
    old = {"name": unique("Before"), "password": PASSWORD}
    new = {"name": unique("After"), "password": PASSWORD}
    owner = Account(server, old["name"])
    assert owner.refused("PUT", "account/name", **new) == "forbidden"
    code = owner.call("PUT", "account/password", **old, wants_recovery_code=True)["recovery_code"]
    visitor = Account(server)
    visitor.call("POST", "logins", **old)
    refusals = {
        "wrong_password": {"password": "a guess"},
        "name_taken": {"name": operator.get("account")["name"]},
        "bad_name": {"name": "Admin"},
    }
    for refusal, fault in refusals.items():
        assert owner.refused("PUT", "account/name", **new | fault) == refusal
    owner.call("PUT", "account/name", **new)
    assert len(owner.get("account")["logins"]) == 2
    assert visitor.call("POST", "logins", **new)["token"]
    assert visitor.call("POST", "recoveries", **new, code=code)["token"]


def test_only_an_operator_is_pushed_the_count_of_open_reports(server, operator):
    reporter = Account(server, "Reporter")
    pest = Account(server, "Pest")
    with operator.live() as live:
        before = live.follow("account/notices")["body"]["open_reports"]

        def comes_to(more):
            live.until("account/notices", lambda body: body["open_reports"] == before + more)

        for more, reason in enumerate(("abuse", "name"), start=1):
            reporter.call("POST", "reports", player=id_of(pest), reason=reason)
            comes_to(more)
        assert reporter.get("account/notices")["open_reports"] == 0
        admin(server, "dismiss", operator.get("operator/reports")[-1]["code"])
        comes_to(1)
        [line] = log_of(operator, pest)
        assert line["report"] == {"name": "Pest", "reason": "name", "accused": id_of(pest)}
        pest.call("DELETE", "account")
        comes_to(0)


def test_a_void_names_its_match_before_and_after_and_in_both_players_logs(server, table, operator):
    at = table(length=3)

    def looked_up():
        return operator.get(f"operator/codes/{at.code}")

    assert not looked_up()["match"]["can_void"]
    at.act()
    at.act(events.Forfeit(Side.WHITE))
    match = looked_up()["match"]
    assert (match["players"], match["score"]) == (["Host", "Guest"], [0, 3])
    assert match["can_void"]
    assert looked_up()["tournament"] is None
    assert "Host v Guest, 0-3" in admin(server, "void", at.code)
    for account in at.accounts:
        [line] = log_of(operator, account)
        assert line["match"] == match | {"is_voided": True, "can_void": False}
    assert log_of(operator, Account(server, "Bystander")) == []
    assert operator.get("operator/codes/ZZZZ2222") == {"match": None, "tournament": None}


def test_a_removal_is_in_its_organisers_log_even_from_a_line_that_lacks_him(server, operator):
    organiser = Account(server, "Organiser")
    named = {"id": id_of(organiser), "name": "Organiser"}
    code = organiser.call("POST", "tournaments", name="Buy pills", kind="swiss")["code"]
    cup = operator.get(f"operator/codes/{code}")["tournament"]
    assert (cup["title"], cup["organiser"], cup["is_removed"]) == ("Buy pills", named, False)
    Account(server, "Reporter").call("POST", "reports", tournament=code, reason="name")
    operator.call("DELETE", f"operator/tournaments/{code}")
    assert operator.get(f"operator/codes/{code}")["tournament"]["is_removed"]
    [line] = log_of(operator, organiser)
    assert (line["account"], line["detail"], line["organiser"]) == (named["id"], "Buy pills", named)
    query(server, "UPDATE operator_actions SET account = NULL WHERE subject = ?", code)
    assert log_of(operator, organiser) == [line | {"account": None}]


@pytest.mark.parametrize(
    ("stored", "terms"),
    [
        ("abuse, 7 days", {"reason": "abuse", "days": 7, "note": ""}),
        ("name, for good, No, 3 days", {"reason": "name", "days": None, "note": "No, 3 days"}),
    ],
)
def test_a_bans_line_gives_its_terms_back(server, operator, stored, terms):
    pest = id_of(Account(server, "Pest"))
    operator.call("PUT", f"operator/accounts/{pest}/ban", **terms)
    line = operator.get("operator/log")[0]
    assert (line["detail"], line["ban"]) == (stored, terms)


def test_a_reset_password_is_asked_to_be_replaced_until_it_is(server, operator):
    name = unique("Forgetful")
    owner = member(server, name)
    given = operator.call("POST", f"operator/accounts/{id_of(owner)}/password")["password"]
    owner = Account(server)
    owner.token = owner.call("POST", "logins", name=name, password=given)["token"]
    for password, kinds in ((given, ["password_reset"]), (PASSWORD, [])):
        owner.call("PUT", "account/password", name=name, password=password, old_password=given)
        assert [each["kind"] for each in owner.get("account/notices")["notices"]] == kinds
