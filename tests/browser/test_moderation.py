"""A report that ends in a ban, and an exported edition that plays on another origin's server."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tavla.cli.app import app
from tests.browser.person import STAMP
from tests.browser.test_analysis import is_laid_out_for_everyone
from tests.browser.test_for_everyone import AXE
from tests.support.moderation import admin, id_of, member, operator_at, unique
from tests.support.online_players import Account, bot_at, eventually
from tests.support.server_process import Server


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def signed_in(arrive, account, where):
    person = arrive()
    person.page.add_init_script(path=AXE)
    person.sign_in_as(account)
    person.visit(where)
    return person


@pytest.mark.long
def test_a_report_from_the_table_ends_in_a_ban(arrive, server):
    name = unique("<i>Pest")
    accounts = Account(server, "Ayla"), Account(server, name)
    pest_id = id_of(accounts[1])
    code = accounts[0].call("POST", "matches", variant="hypergammon")["code"]
    accounts[1].call("POST", f"matches/{code}/join")
    ayla, pest = (signed_in(arrive, account, f"#/table/{code}") for account in accounts)
    eventually(lambda: accounts[0].get(f"matches/{code}")["status"] == "playing", 90)

    ayla.tap("Say something")
    ayla.tap_after_a_pause("Report or block")
    ayla.tap_after_a_pause("Report")
    ayla.choose("Stalling")
    ayla.page.get_by_label("What happened?").fill("He lets the <b>clock</b> run")
    ayla.tap("Send")
    ayla.sees("The operator has your report")

    operator = signed_in(arrive, operator_at(server), "#/account")
    operator.touch(operator.page.get_by_role("button", name="open report"))
    report = operator.page.get_by_role("article").filter(has_text=name)
    expect(report).to_contain_text("He lets the <b>clock</b> run")
    operator.touch(report.get_by_role("button", name="Ban", exact=True))
    operator.page.get_by_label("For how long").select_option("7")
    operator.page.get_by_label("Your words to the player").fill("Please play on.")
    operator.tap("Confirm")
    expect(report).to_contain_text("Stalling · Banned")
    is_laid_out_for_everyone(operator)
    operator.choose("Log")
    operator.sees("Stalling · 7 days")
    is_laid_out_for_everyone(operator)

    pest.sees("banned")
    pest.visit("#/online")
    pest.page.reload()
    pest.sees("Reason: Stalling")
    pest.sees("Please play on.")
    admin(server, "unban", pest_id)
    pest.sees("Play a friend")
    pest.forgive("403")

    ayla.sees(STAMP)
    ayla.tap("Report or block")
    ayla.tap("Block")
    ayla.sees("is blocked")
    ayla.visit("#/account")
    ayla.sees("Action has been taken on one of your reports")
    ayla.tap("Close")
    ayla.touch(ayla.page.get_by_text("Blocked players"))
    ayla.tap("Unblock")
    ayla.sees("You have blocked nobody.")


@pytest.mark.long
def test_a_new_report_ends_in_a_rename_and_a_reset_that_the_player_replaces(arrive, server):
    rude = unique("Rude")
    polite = unique("Polite")
    owner = id_of(member(server, rude))
    operator = signed_in(arrive, operator_at(server), "#/operator")
    operator.sees("Closed reports")
    Account(server, "Ayla").call("POST", "reports", player=owner, reason="name")
    report = operator.page.get_by_role("article").filter(has_text=rude)
    operator.touch(report.get_by_role("button", name="Rename"))
    operator.page.get_by_label("New name").fill(polite)
    operator.tap("Confirm")
    expect(report).to_contain_text("Renamed")
    expect(report.locator(".button")).to_have_text(["Ban"])

    operator.touch(report.get_by_role("link", name=polite))
    operator.tap_after_a_pause("Reset the password")
    operator.page.route(f"**/operator/accounts/{owner}", lambda route: route.abort())
    operator.tap_after_a_pause("Confirm")
    expect(operator.page.locator(".problem")).to_be_attached()
    given = operator.page.locator(".new-password").inner_text()
    operator.forgive("ERR_FAILED")

    player = arrive()
    player.visit("#/account")
    player.page.get_by_label("Your name").fill(polite)
    player.page.get_by_label("Password").fill(given)
    player.tap("Sign in")
    player.tap_after_a_pause("Close")  # the notice of the rename
    player.sees("The operator has reset your password")
    player.sees("you cannot change it until")
    player.tap_after_a_pause("Save")
    player.sees("Type your current password too.")
    player.page.get_by_label("Current password").fill(given)
    player.page.get_by_label("New password").fill("all my own")
    held = []
    player.page.route("**/account/password", lambda route: held.append(route))
    player.tap("Save")
    expect(player.button("Export")).to_be_disabled()  # a tap on it would be lost meanwhile
    eventually(lambda: player.button("Export").is_visible() and held)
    held[0].continue_()
    player.sees("Your recovery code")
    expect(player.page.get_by_text("The operator has reset")).to_have_count(0)


@pytest.fixture
def exported(tmp_path):
    """The address of a static site, and the server on another port at which it plays."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=tmp_path)) as host:
        origin = f"http://127.0.0.1:{host.server_port}"
        with Server(allowed_origins=origin) as server:
            options = ["--edition", "backgammon", "--server", server.url]
            options += ["--privacy-url", f"{origin}/privacy.html"]
            app(["export-site", str(tmp_path / "app"), *options], standalone_mode=False)
            threading.Thread(target=host.serve_forever, daemon=True).start()
            yield f"{origin}/app/", server
            host.shutdown()


@pytest.mark.long
def test_an_exported_edition_plays_on_a_server_of_another_origin(exported, arrive):
    site, server = exported
    person = arrive(site)
    person.origins.append(server.url)
    person.visit("#/friend")
    policy = person.page.get_by_role("link", name="Privacy policy")
    expect(policy).to_have_attribute("href", site.replace("app/", "privacy.html"))
    person.page.get_by_label("Game").select_option("hypergammon")
    person.name_self("Ayla", "Open the table")
    code = person.page.locator("[data-code]").get_attribute("data-code")
    expect(person.page.locator(".invitation img")).not_to_have_js_property("naturalWidth", 0)
    link = person.page.locator(".invitation code").inner_text()
    assert link == f"{server.url}table/{code}?app={site}"
    person.page.goto(link)
    person.page.wait_for_url(f"{site}#/table/{code}")

    friend = Account(server, "Bo")
    friend.call("POST", f"matches/{code}/join")
    with bot_at(server, friend, code):
        assert person.wait_for_turn()
        person.act()
        person.wait_for_turn()
        person.give_up()
        person.sees(STAMP)
    assert friend.get(f"matches/{code}")["result"]["winner"] == 1


def test_a_socket_that_closes_with_no_ban_still_signs_the_device_out(arrive, server):
    account = Account(server, "Ayla")
    [device] = account.get("account")["logins"]
    person = signed_in(arrive, account, "#/operator")
    person.sees("This page is for whoever runs the server")  # which came on its live socket
    account.call("DELETE", f"logins/{device['id']}")
    eventually(lambda: person.page.evaluate("localStorage['tavla-royale-login']") == "null")
