"""What a player's screens show after the operator has renamed his opponent."""

import pytest
from playwright.sync_api import expect

from tavla.client.loadtest import any_action
from tests.browser.person import READY, STAMP
from tests.support.daily_players import Device
from tests.support.moderation import admin, id_of
from tests.support.online_players import Account
from tests.support.server_process import Server


@pytest.mark.long
def test_a_daily_game_goes_on_under_the_new_name_and_still_verifies(arrive):
    with Server() as server:
        rude = Device(Account(server, "Donkey"))
        ayla = Account(server, "Ayla")
        code = rude.account.call("POST", "matches", days=1)["code"]
        rude.visit(code)
        ayla.call("POST", f"matches/{code}/join")
        phone = arrive(server.url)
        phone.sign_in_as(ayla)
        phone.visit(f"#/table/{code}")
        phone.sees("The dice now need a share from Donkey")
        rude.visit(code, any_action)
        phone.page.locator(READY).wait_for()
        phone.sees("Donkey")

        admin(server, "rename", id_of(rude.account), "Polite")
        phone.sees("Polite")
        phone.page.reload()
        phone.page.locator(READY).wait_for()
        phone.sees("Polite")
        expect(phone.page.locator("main")).not_to_contain_text("Donkey")
        phone.give_up()
        phone.sees("Polite wins")
        expect(phone.page.locator("main")).not_to_contain_text("Donkey")
        phone.visit(f"#/result/{code}")
        phone.sees("Polite wins")
        phone.sees(STAMP)
        expect(phone.page.locator(".stamp")).to_contain_text("This device played the match")

        stranger = arrive(server.url)
        stranger.visit(f"#/result/{code}")
        stranger.sees("Polite wins")
        for device in (phone, stranger):
            device.page.goto("about:blank")
