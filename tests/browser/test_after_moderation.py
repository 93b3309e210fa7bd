"""What a player's screens say after he has blocked somebody, or the operator has acted."""

import pytest
from playwright.sync_api import expect

from tests.support.moderation import admin, id_of, old_guest, unique
from tests.support.online_players import Account

pytestmark = pytest.mark.long


def test_an_organiser_is_blocked_from_his_tournament_and_then_it_is_removed(person, server):
    organiser = old_guest(server, "Rude")
    title = unique("Cup")
    plan = {"name": title, "kind": "knockout", "is_public": True}
    code = organiser.call("POST", "tournaments", **plan)["code"]
    person.sign_in_as(Account(server, "Ayla"))
    person.visit(f"#/tournament/{code}")
    link = person.page.get_by_role("link", name="Organiser: Rude")
    expect(link).to_have_attribute("href", f"#/player/{id_of(organiser)}")
    person.tap("Report or block")
    expect(person.page.get_by_role("dialog")).to_contain_text("Organiser: Rude")
    person.tap_after_a_pause("Block")
    person.sees("Rude is blocked")

    person.visit("#/online")
    person.sees("Events")
    expect(person.page.get_by_text(title)).to_have_count(0)

    person.visit(f"#/tournament/{code}")
    person.sees("Invite players")
    admin(server, "remove-tournament", code)
    person.sees("The operator has removed this tournament")
    expect(person.page.get_by_text("Invite players")).to_have_count(0)
    person.tap("Other tournaments")
    person.is_on("Tournaments")
