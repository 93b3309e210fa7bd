"""Recovery codes, and the names of devices."""

import re

import pytest

from tavla.server.accounts import recovery
from tavla.server.core import device_use
from tests.support.online_players import Account, eventually, query

PASSWORD = "correct horse"
ANDROID = (
    "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Chrome/126.0.0.0 Mobile Safari/537.36"
)
USER_AGENTS = {
    ANDROID: ("Chrome", "Android"),
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1": ("Safari", "iOS"),
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10.15; rv:128.0) Gecko/20100101 Firefox/128.0": (
        "Firefox",
        "macOS",
    ),
    "": (None, None),
}


def test_a_code_replaces_a_password_once_and_signs_every_device_out(server):
    lost = Account(server, "Forgetful")
    claim = {"name": "Forgetful", "password": PASSWORD, "wants_recovery_code": True}
    code = lost.call("PUT", "account/password", **claim)["recovery_code"]
    assert re.fullmatch(r"\w{4}-\w{4}-\w{4}-\w{4}", code)
    stored = str(query(server, "SELECT * FROM recovery_codes")) + str(lost.get("account/export"))
    assert code not in stored
    assert code.replace("-", "") not in stored

    new = Account(server)
    asked = {"name": "forgetful", "password": "a new password"}
    assert (
        new.refused("POST", "recoveries", **asked | {"password": "x"}, code=code) == "bad_request"
    )
    unknown = new.refused("POST", "recoveries", **asked | {"name": "Nobody"}, code=code)
    recovered = new.call("POST", "recoveries", **asked, code=f" {code.lower().replace('-', ' ')}")
    assert new.refused("POST", "recoveries", **asked, code=code) == unknown == "bad_recovery_code"
    assert lost.refused("GET", "account") == "unauthorised"
    new.token = recovered["token"]
    assert [device["is_this"] for device in new.get("account")["logins"]] == [True]
    assert new.call("POST", "logins", **asked)["token"]
    assert new.call("POST", "recoveries", **asked, code=recovered["recovery_code"])["token"]


def test_an_older_account_gets_a_code_by_its_password_and_a_new_password_ends_it(server):
    owner = Account(server, "Early")
    assert owner.refused("POST", "account/recovery-code", password="") == "forbidden"
    claim = {"name": "Early", "password": PASSWORD}
    assert owner.send("PUT", "account/password", json=claim).status_code == 204
    assert owner.get("account")["recovery_code_made"] is None
    assert owner.refused("POST", "account/recovery-code", password="wrong") == "wrong_password"
    code = owner.call("POST", "account/recovery-code", password=PASSWORD)["recovery_code"]
    assert owner.get("account")["recovery_code_made"]
    owner.call("PUT", "account/password", **claim, old_password=PASSWORD)
    assert owner.refused("POST", "recoveries", **claim, code=code) == "bad_recovery_code"


@pytest.mark.long
def test_guessed_codes_and_guessed_passwords_share_one_limit(server):
    anyone = Account(server)
    guess = {"name": "Guessed At", "password": PASSWORD}
    codes = [anyone.refused("POST", "recoveries", **guess, code="AAAA") for _ in range(9)]
    codes.append(anyone.refused("POST", "logins", **guess))
    codes.append(anyone.refused("POST", "recoveries", **guess, code="AAAA"))
    assert codes == ["bad_recovery_code"] * 9 + ["wrong_password", "too_fast"]


def test_a_code_may_be_typed_on_any_keyboard():
    typed = "ab\N{ARABIC-INDIC DIGIT TWO}\N{EXTENDED ARABIC-INDIC DIGIT THREE} \N{EN DASH} c4\n"
    assert recovery.letters_of(typed) == "AB23C4"


@pytest.mark.parametrize("user_agent", USER_AGENTS)
def test_a_device_is_named_by_its_browser_and_system(user_agent):
    assert device_use.name_of(user_agent) == USER_AGENTS[user_agent]


def test_a_device_s_use_is_stored_once_and_goes_with_its_login(server):
    phone = Account(server)
    as_android = {"User-Agent": ANDROID}
    phone.token = phone.send("POST", "accounts", as_android, json={"name": "Nomad"}).json()["token"]

    def device_seen_by(account):
        return account.send("GET", "account", as_android).json()["logins"][0]

    def stored(device):
        return query(
            server, "SELECT browser, system, last_used FROM devices WHERE login = ?", device["id"]
        )

    device = device_seen_by(phone)
    assert (device["browser"], device["system"]) == ("Chrome", "Android")
    [first] = eventually(lambda: stored(device))
    assert first[:2] == ("Chrome", "Android")
    device_seen_by(phone)
    later = device_seen_by(Account(server, "Later"))
    eventually(lambda: stored(later))
    assert stored(device) == [first]
    phone.call("DELETE", f"logins/{device['id']}")
    assert stored(device) == []
