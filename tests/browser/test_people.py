"""Friends, challenges, a player's page and a forgotten password, through the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.online_players import Account, bot_at, eventually


@pytest.mark.long
def test_two_players_become_friends_play_and_settle_a_rematch(person, server):
    page = person.page
    rival = Account(server, "Sought <b>Rival</b>")
    rival.call("PUT", "account/password", name="Sought <b>Rival</b>", password="x" * 8)

    def offer_to_rival():
        tables = eventually(lambda: rival.get("account/tables")["tables"])
        return tables[0]["code"]

    person.visit("#/friends")
    person.name_self("Finder")
    page.get_by_label("Find a player").fill("sought <B")
    person.touch(page.get_by_role("link", name="Sought <b>Rival</b>"))
    person.tap("Add friend")
    person.sees("Friend request sent")
    [finder] = rival.get("account/friends")["received"]
    rival.call("PUT", f"account/friends/{finder['id']}")
    person.sees("Your friend")

    with rival.live():
        person.sees("Online now")
        person.tap("Challenge")
        page.get_by_label("Game").select_option("hypergammon")
        page.get_by_role("switch", name="Rated").check()
        person.tap("Send the challenge")
        person.sees("Waiting for your opponent to accept")
        rival.call("POST", f"matches/{offer_to_rival()}/decline")
        person.sees("Sought <b>Rival</b> has declined")

    person.tap("Continue")
    rival.call("PUT", "account/bot")
    terms = {"variant": "hypergammon", "length": 3, "rated": True}
    code = rival.call("POST", f"players/{finder['id']}/challenge", **terms)["code"]
    person.visit(f"#/table/{code}")
    person.tap("Accept")
    with bot_at(server, rival, code):
        for _ in range(3):
            person.wait_for_turn()
            person.act()
        expect(page.locator(".seat.far")).to_contain_text(re.compile(r"bot.*1500\?.*Rated"))
        person.give_up()
        person.is_on("Result")
    figures = page.locator(".result-figures")
    expect(figures.get_by_role("row", name="Rating")).to_contain_text(re.compile(r"\(\+.*\(−"))  # noqa: RUF001
    expect(figures.get_by_role("row", name="Luck")).to_contain_text(re.compile(r"\d\.\d.*\d\.\d"))

    offered = rival.call("POST", f"matches/{code}/rematch")["code"]
    person.sees("Your opponent offers a rematch")
    rival.call("POST", f"matches/{offered}/decline")
    person.sees("has withdrawn the rematch")
    offered = rival.call("POST", f"matches/{code}/rematch")["code"]
    person.sees("Your opponent offers a rematch")
    person.touch(page.locator("footer").get_by_role("button", name="Decline"))
    eventually(lambda: rival.get(f"matches/{offered}")["closed_as"] == "declined")

    person.touch(page.get_by_role("link", name="Sought <b>Rival</b>"))
    expect(page.locator(".head-to-head b")).to_have_text(["0", "1"])
    expect(person.button("Beat Finder (guest)")).to_be_visible()
    page.get_by_role("slider", name="Rating after each match").press("Home")
    person.sees("at the start")

    person.tap("Back")
    person.tap("New opponent")
    stranger = Account(server, "Stranger")

    def finders_seeks():
        return [each for each in stranger.get("seeks") if each["player"]["id"] == finder["id"]]

    [seek] = eventually(finders_seeks)
    assert (seek["terms"]["variant"], seek["lengths"]) == ("hypergammon", [3])


@pytest.mark.long
def test_a_recovery_code_outlasts_a_reload_and_signs_in_on_another_device(arrive, server):
    phone = arrive()
    phone.sign_in_as(Account(server, "Absent Minded"))
    phone.visit("#/account")
    phone.page.get_by_label("New password").fill("soon forgotten")
    phone.tap("Save")
    phone.sees("Last backed up")
    phone.page.reload()
    code = phone.page.locator(".recovery-code code").inner_text()
    assert code in phone.download("Download").decode()
    phone.tap("I have saved it")
    phone.page.reload()
    phone.sees("This device")
    expect(phone.page.get_by_text(code)).to_have_count(0)
    phone.page.goto("about:blank")

    tablet = arrive()
    tablet.visit("#/account")
    tablet.tap("Forgot your password?")
    tablet.page.get_by_label("Recovery code").fill(code.lower().replace("-", " "))
    tablet.page.get_by_label("New password").fill("well remembered")
    tablet.name_self("absent minded", "Sign in")
    expect(tablet.page.locator(".recovery-code code")).not_to_have_text(code)
    tablet.sees(re.compile("Chrome on Linux"))
    expect(tablet.button("Sign out")).to_have_count(1)
