"""Online matches in History and Result, on a device that did not play them."""

import json
import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tavla.app.match.reports import finished
from tavla.records import MatchRecord
from tests.support.online_players import OnlineTable, let_pass


@pytest.mark.long
def test_a_second_device_lists_a_time_out_and_offers_an_online_rematch(arrive, timed_server):
    server = timed_server
    with ExitStack() as stack:
        table = OnlineTable(server, stack, length=3, clock="fast", rated=True)
        table.act()
        loser = table.match.actor
        let_pass(server, 90)
        assert table.result()["reason"] == "timeout"
        account = table.accounts[loser]
        said = "You ran out of time."
        score = ["3", "0"] if loser else ["0", "3"]

        person = arrive(server.url)
        page = person.page
        person.sign_in_as(account)
        person.visit("#/history")
        tile = page.locator(".tile")
        for text in (said, "Host (guest)", "\N{EN DASH}".join(score), "1500 → 1490"):
            expect(tile).to_contain_text(text)
        expect(tile.get_by_role("button", name="Share")).to_be_visible()

        record = MatchRecord.from_dict(account.get(f"matches/{table.code}/record"))
        page.evaluate("location.hash = '#/'")
        page.route("**/api/v1/account/matches", lambda route: route.fulfill(body="cut off"))
        page.evaluate("location.hash = '#/history'")
        person.sees("some online matches may be missing")
        expect(tile).to_contain_text(said)

        page.unroute_all()
        name = record.dice.commitment.hex()
        copy = json.loads(json.dumps(finished(record)))  # as a backup would bring it
        person.stored({f"record/{name}": copy["record"], f"summary/{name}": copy["summary"]})
        page.reload()
        expect(tile).to_contain_text(said)  # which fails if there are two
        person.touch(tile.get_by_role("button").first)
        expect(page).to_have_url(re.compile(name))
        person.sees(said)
        expect(page.locator(".final b")).to_have_text(score)
        expect(page.locator(".final .guest-badge")).to_have_count(2)
        person.sees("1500 → 1490")

        page.route("**/api/v1/**", lambda route: route.fulfill(body="cut off"))
        page.reload()
        person.sees("Your rating: ")
        expect(page.get_by_role("alert")).to_have_count(0)
        page.unroute_all()
        person.tap("Rematch")
        person.sees("Waiting for your opponent to accept")
        assert table.view()["rematch"] in page.url


@pytest.mark.long
def test_a_review_marks_guests_and_knows_the_players_side(arrive, timed_server):
    server = timed_server
    with ExitStack() as stack:
        table = OnlineTable(server, stack, length=3, clock="fast")
        table.act()
        let_pass(server, 90)
        table.result()
        person = arrive(server.url)
        person.sign_in_as(table.accounts[1])
        person.visit(f"#/result/{table.code}")
        person.tap("Review")
        expect(person.page.locator(".stage .far")).to_contain_text(re.compile("Host.*guest"))
        expect(person.page.locator(".stage .near")).to_contain_text(re.compile("Guest.*guest"))
        person.tap("Summary")
        person.sees("Review deeper")
        expect(person.page.get_by_role("radio")).to_have_count(0)
        assert person.stored()[f"study/{table.code}"]["side"] == 1
