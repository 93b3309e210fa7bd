"""Being called to a table from elsewhere in the app."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tavla.rules import Settings
from tests.browser.person import Person
from tests.support.online_players import Account, bot_at, eventually
from tests.support.tables import against, name_of, random_match, table_to_play
from tests.support.tournament_players import Knockout

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
_SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def calls_of(person):
    return person.page.get_by_role("complementary", name="Calls to your matches")


def test_a_player_is_called_to_the_next_round_from_review(person, server):
    cup = Knockout(server, ["North", "East", "South", "West"])
    own, other = cup.organiser.call("POST", cup.path, action="start")["games"]
    index = own["players"][0]
    cup.organiser.call("POST", cup.path, action="result", game=own["number"], player=index)
    played = random_match(Settings("hypergammon"), 2, against("regular"))
    person.page.add_init_script(path=AXE)
    person.keep(played)
    person.sign_in_as(cup.players[index])
    person.visit(f"#/tournament/{cup.code}")
    person.sees("You are waiting for the next round")
    person.visit(f"#/review/{name_of(played)}")
    person.is_on("Review")

    rival = other["players"][0]
    view = cup.organiser.call("POST", cup.path, action="result", game=other["number"], player=rival)
    final = view["games"][-1]["match"]
    expect(calls_of(person)).to_contain_text(re.compile(r"Round 2 begins(3:00|\d:\d\d)Against"))
    expect(person.page).to_have_title(re.compile("Round 2 begins · Review"))
    person.is_on("Review")
    assert person.page.evaluate("axe.run('.call-stack', {preload: false})")["violations"] == []
    with bot_at(server, cup.players[rival], final):
        person.tap("Play")
        person.wait_for_turn()
        expect(calls_of(person)).to_have_count(0)
        expect(person.page).to_have_title(re.compile("^Match"))
    cup.organiser.call("POST", cup.path, action="cancel")


@pytest.mark.long
def test_a_host_who_plays_the_computer_is_called_when_his_friend_comes(arrive, server):
    host = arrive()
    friend = arrive()
    account = Account(server, "Ada")
    code = account.call("POST", "matches", variant="hypergammon")["code"]
    host.sign_in_as(account)
    host.sit_at(table_to_play("classic", None, (6, 4), against("regular")))
    host.wait_for_turn()
    host.move(24, 18)
    staged = host.stacks()
    second_tab = Person(host.page.context.new_page(), server.url)
    second_tab.visit("#/settings")

    friend.visit(f"#/table/{code}")
    friend.name_self("Bo", "Join")
    friend.sees("Calling Ada")
    expect(friend.page.get_by_role("timer")).to_have_text(re.compile(r"2\d:\d\d"))
    for tab in (host, second_tab):
        tab.sees("Bo (guest) has come")
    assert host.stacks() == staged
    host.tap("Later")
    expect(second_tab.button("Later")).to_have_count(0)
    # The strip can appear under his finger, where a quick second tap is ignored.
    host.page.wait_for_timeout(600)
    host.touch(calls_of(host).get_by_role("button"))
    eventually(lambda: account.get(f"matches/{code}")["status"] == "playing", 90)
    expect(calls_of(second_tab)).to_have_count(0)

    host.page.locator(".table .board").wait_for()
    host.tap("Home")
    host.touch(calls_of(host).get_by_role("button", name="Your match"))
    expect(host.page).to_have_url(re.compile(code))
    assert second_tab.errors == []


def test_a_match_does_not_begin_in_a_tab_that_the_host_cannot_see(person, server):
    account, friend = Account(server, "Ada"), Account(server, "Bo")
    code = account.call("POST", "matches", variant="hypergammon", clock="fast")["code"]
    person.sign_in_as(account)
    person.visit(f"#/table/{code}")
    person.sees("Waiting for your friend")
    person.page.evaluate(_SET_HIDDEN, True)
    expect(person.page.get_by_text("Waiting for your friend")).to_have_count(0)
    friend.call("POST", f"matches/{code}/join")
    with bot_at(server, friend, code):
        expect(person.page).to_have_title(re.compile("has come"))
        assert account.get(f"matches/{code}")["status"] == "sealing"
        person.page.evaluate(_SET_HIDDEN, False)
        person.wait_for_turn()


@pytest.mark.long
def test_he_is_told_of_his_clock_and_of_what_ends_while_he_is_elsewhere(person, server):
    account, rival = Account(server, "Ada"), Account(server, "Bo")
    code = account.call("POST", "matches", variant="tavla", length=3, clock="fast")["code"]
    rival.call("POST", f"matches/{code}/join")
    person.sign_in_as(account)
    with bot_at(server, rival, code):
        person.visit(f"#/table/{code}")
        person.wait_for_turn()
        while account.get(f"matches/{code}")["seq"] < 12:
            person.act()
            person.wait_for_turn()
        person.tap("Home")
        person.sees("Your clock is running")
        person.sees("Resume your match")
    with rival.socket(code) as wire:
        wire.next("welcome")
        wire.send({"type": "forfeit", "id": "end", "seq": 0})
        person.sees("You beat Bo")
    expect(person.page.get_by_text("Resume your match")).to_have_count(0)
    person.page.reload()
    person.tap("Result")
    person.is_on("Result")
    expect(person.button("Report or block")).to_have_count(1)
    expect(calls_of(person)).to_have_count(0)

    person.tap("Rematch")
    person.tap("To the lobby")
    person.sees("Your offer of a rematch")
    rival.call("POST", f"matches/{account.get(f'matches/{code}')['rematch']}/decline")
    person.sees("Your opponent has declined the rematch")
    person.tap("Close")
    expect(calls_of(person)).to_have_count(0)


@pytest.mark.long
def test_a_bot_is_marked_in_a_call_and_on_a_daily_tile(person, server):
    account, bot = Account(server, "Ada"), Account(server, "Robo")
    bot.call("PUT", "account/bot")
    person.sign_in_as(account)
    person.visit()
    bot.call("POST", f"players/{account.get('account')['id']}/challenge", days=1)
    marked = re.compile(r"Robo\W* \(bot\)")
    expect(calls_of(person)).to_contain_text(marked)
    person.visit("#/daily")
    expect(person.page.locator(".daily-game")).to_contain_text(marked)
