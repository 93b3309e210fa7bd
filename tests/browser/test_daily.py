"""Daily games through the page."""

import json
import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tavla.client.loadtest import any_action
from tavla.server import Config, backup
from tavla.server.daily import locked_seals
from tests.browser.launch import PHONE, launch_options
from tests.browser.person import READY, STAMP, Person
from tests.support.daily_players import Device, FakePushService, replace_with_backup
from tests.support.online_players import Account, eventually
from tests.support.server_process import Server, free_port

# The browser's own `subscribe` would call its maker's push service.
FAKE_SUBSCRIBE = """
PushManager.prototype.getSubscription = async () => null;
PushManager.prototype.subscribe = async () => ({ toJSON: () => (%s) });
"""


def is_to_move(account):
    return bool(account.get("account/daily")["your_turn"])


def play_his_turn(person, account):
    """Forced turns of the opponent's can bring him several turns in a row."""
    while is_to_move(account) and person.wait_for_turn():
        person.act()


def wait_for_board(person):
    person.page.locator(READY).wait_for()
    return person.stacks(), person.dice()


@pytest.mark.long
def test_a_daily_game_across_two_devices_a_restart_and_a_restore(arrive, tmp_path):
    key = tmp_path / "key"
    locked_seals.write_new_key(key)
    with Server(port=free_port()) as server:
        ada = Account(server, "Ada")
        bo = Device(Account(server, "Bo"))
        laptop = arrive(server.url)
        phone = arrive(server.url)
        for device in (laptop, phone):
            device.sign_in_as(ada)

        laptop.visit("#/daily")
        laptop.tap("New daily game")
        laptop.page.get_by_label("Game").select_option("tavla")
        laptop.choose("7 days")
        laptop.tap("Open the table")
        laptop.sees("7 days a move")
        code = laptop.page.locator("[data-code]").get_attribute("data-code")
        eventually(lambda: ada.get(f"matches/{code}")["seq"] == 2)
        laptop.tap("Back")
        laptop.sees("Not yet joined")
        laptop.page.goto("about:blank")
        bo.account.call("POST", f"matches/{code}/join")
        bo.visit(code)

        # Her seed is on the laptop, which is shut, and she goes on from the phone.
        phone.visit()
        phone.tap("Your turn in 1 daily game")
        phone.touch(phone.page.get_by_role("button", name="Bo"))
        phone.sees("The dice now need a share from Bo")
        phone.tap("Daily games")
        bo.visit(code, any_action)
        phone.sees("Your move")
        phone.touch(phone.page.get_by_role("button", name="Bo"))
        wait_for_board(phone)
        expect(phone.page.get_by_role("timer")).to_have_text(re.compile("7 days|6d 23h"))
        phone.visit("#/analysis")
        phone.sees("You have just looked at your turn in a daily game")
        phone.tap("Go to your match")
        play_his_turn(phone, ada)
        phone.tap("Daily games")
        phone.visit("#/analysis")
        phone.page.locator(".board").wait_for()

        server.kill()
        server.start()
        bo.visit(code, any_action)
        backup.back_up(Config(data=server.data), tmp_path / "copy.db", key_file=key)
        laptop.visit("#/daily")
        laptop.touch(laptop.page.get_by_role("button", name="Bo"))
        backed_up = wait_for_board(laptop)
        play_his_turn(laptop, ada)
        bo.visit(code, any_action)
        assert wait_for_board(laptop) != backed_up

        replace_with_backup(server, tmp_path / "copy.db", key)
        laptop.sees("No roll has changed")
        laptop.sees("it goes on unrated")
        laptop.tap_after_a_pause("Continue")
        eventually(lambda: wait_for_board(laptop) == backed_up)
        play_his_turn(laptop, ada)
        laptop.page.reload()
        laptop.button("Daily games").wait_for()
        bo.visit(code, any_action)
        wait_for_board(laptop)
        laptop.give_up()
        laptop.sees(STAMP)
        laptop.sees("A player may have known rolls in advance")
        phone.visit("#/daily")
        phone.touch(phone.page.get_by_role("button", name="Bo"))
        phone.sees(STAMP)
        expect(phone.page.locator(".stamp")).to_contain_text("This device played the match")
        for device in (laptop, phone):
            device.forgive("WebSocket")
            device.forgive("CONNECTION_REFUSED")
            device.page.goto("about:blank")


@pytest.mark.long
def test_a_device_gives_its_seed_from_any_screen(person, server):
    ada = Account(server, "Ada")
    bo = Device(Account(server, "Bo"))
    code = ada.call("POST", "matches", days=3)["code"]
    person.sign_in_as(ada)
    person.visit(f"#/table/{code}")
    eventually(lambda: person.page.evaluate("1") and ada.get(f"matches/{code}")["seq"] == 2, 90)
    person.visit("#/settings")
    bo.account.call("POST", f"matches/{code}/join")
    bo.visit(code)
    eventually(lambda: ada.get(f"matches/{code}")["status"] == "playing")
    person.is_on("Settings")
    assert "reseal" not in [entry["type"] for entry in ada.get(f"matches/{code}/log")]


@pytest.fixture
def whole_browser(browser):
    """The light browser of the other tests has no notifications."""
    with closing(
        browser.browser_type.launch(**launch_options("--js-flags=--liftoff-only"))
    ) as whole:
        yield whole


@pytest.mark.long
def test_he_asks_for_notifications_and_the_service_worker_shows_one(whole_browser):
    with FakePushService() as service, Server(push_test_origin=service.origin) as server:
        ada = Account(server, "Ada")
        page = whole_browser.new_context(**PHONE).new_page()
        person = Person(page, server.url)
        person.sign_in_as(ada)
        fake = service.subscription("Ada")
        page.add_init_script(FAKE_SUBSCRIBE % json.dumps({**fake, "keys": fake}))
        page.context.grant_permissions(["notifications"])
        person.visit("?lang=tr#/daily")
        switch = page.get_by_role("switch", name="Bu cihazda bildirim gönder")
        switch.click()
        eventually(lambda: ada.get("account/push")["language"] == "tr", 90)
        expect(switch).to_be_checked()

        code = ada.call("POST", "matches", days=3)["code"]
        bo = Account(server, "<b>Bo</b>")
        bo.call("POST", f"matches/{code}/join")
        [message] = eventually(lambda: service.messages_to("Ada"))
        devtools = page.context.new_cdp_session(page)
        registrations = []
        devtools.on(
            "ServiceWorker.workerRegistrationUpdated",
            lambda update: registrations.extend(update["registrations"]),
        )
        devtools.send("ServiceWorker.enable")
        eventually(lambda: page.evaluate("1") and registrations)
        pushed = {"registrationId": registrations[0]["registrationId"], "data": json.dumps(message)}
        devtools.send("ServiceWorker.deliverPushMessage", {"origin": server.url, **pushed})
        shown = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
            .map(({ title, body }) => [title, body])"""
        assert eventually(lambda: page.evaluate(shown)) == [
            ["\u2068<b>Bo</b>\u2069 ile oyunda sıra sizde", "3 gün kaldı"]
        ]

        [worker] = page.context.service_workers
        worker.evaluate("""async () => {
            const [notification] = await registration.getNotifications();
            dispatchEvent(new NotificationEvent("notificationclick", { notification }));
        }""")
        page.wait_for_url(f"**/*#/table/{code}")
        switch.click()
        eventually(lambda: ada.get("account/push")["language"] is None)
        assert person.errors == []
        assert person.requests_to_other_origins() == []
