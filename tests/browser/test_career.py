"""Stakes, rewards, the gauntlet and the Bazaar."""

import re

import pytest
from playwright.sync_api import expect

from tavla.career.catalogue import JACKPOT, REFILL_TO, RETRY, VENUES
from tavla.career.goals import xp_for
from tavla.career.state import Grant
from tests.browser.person import READY
from tests.support.careers import stored_career
from tests.support.cases import SAMPLES
from tests.support.server_process import Server
from tests.support.tables import against, name_of, table_to_play

STAKE = VENUES["tea_house"].stake


def skip_to_a_win(person, mode):
    """Swap the running match, under its own seat, for one that White wins with the next play."""
    person.wait_for_turn()
    stored = person.stored()
    running = stored[f"current/{mode}"]["id"]
    seed = len([key for key in stored if key.startswith("header/")])
    table = table_to_play("tavla", "6:1,4:1/6:15", (6, 4), against("novice"), seed=seed)
    name = name_of(table)
    person.keep(table, mode=mode)
    state = stored["career"]["state"]
    state["seats"] = {name: state["seats"][running]}
    if f"stake/{running}" in state["ledger"]:
        state["ledger"][f"stake/{name}"] = state["ledger"].pop(f"stake/{running}")
    person.stored({"career": stored["career"], f"seat/{name}": state["seats"][name]})
    person.visit(f"#/match/{mode}")
    return name


@pytest.mark.long
def test_a_whole_day_offline(arrive):
    with Server() as server:
        person = arrive(server.url, service_workers="allow")
        person.keep()
        person.stored(stored_career(gems=200))
        person.visit()
        person.sees("Ready to play offline")
    person.page.reload()
    person.touch(person.page.locator(".today .due"))
    person.sees_balance("coins", 1050)

    person.tap("Quick Match")
    person.wait_for_turn()
    assert person.wallet().balance.coins == 1050 - STAKE
    expect(person.button("Hint")).to_have_count(0)
    name = skip_to_a_win(person, "computer")
    person.play_to_the_end()
    person.sees("Rewards")
    person.sees("Win a match")
    assert person.wallet().ledger[f"match/{name}"][0] == 2 * STAKE

    person.tap("Home")
    person.tap("Daily Gauntlet")
    for button in ("Start", "Continue", "Continue"):
        person.tap(button)
        expect(person.page.locator(".player-bar img")).to_be_visible()
        skip_to_a_win(person, "gauntlet")
        person.play_to_the_end()
        person.tap("Continue")
        person.is_on("Daily Gauntlet")
    person.sees("You have beaten all three")
    person.sees("The next gauntlet opens in")
    assert len(person.wallet().under("rung/")) == 2
    assert person.wallet().under("jackpot/") == [JACKPOT]
    assert person.wallet().under("daily/")

    person.visit("#/bazaar")
    person.touch(person.page.get_by_role("button", name="İznik Tile"))
    person.tap("Buy")
    expect(person.button("In use")).to_be_visible()
    balance = person.wallet().balance
    person.visit()
    person.page.reload()
    person.sees_balance("coins", balance.coins)
    person.sees_balance("gems", balance.gems)
    person.sees("1-day streak")
    expect(person.page.locator(".board image[href*=iznik]").first).to_be_attached()
    person.tap("Missions")
    expect(person.page.locator(".goals .done").first).to_be_visible()
    expect(person.page.locator(".cabinet .earned", has_text="Three in a Row")).to_be_visible()


@pytest.mark.long
def test_a_beginner_opens_the_harbour_by_beating_its_host(person):
    person.visit("#/new")
    person.choose("Harbour")
    person.sees("Beat Glaros in a match to 5 or more")
    person.choose("3")
    person.sees("This is now practice")
    person.tap("Back to Harbour")
    person.tap("Start")
    person.wait_for_turn()
    expect(person.page.locator(".player-bar", has_text="Glaros Expert")).to_be_visible()
    expect(person.button("Hint")).to_have_count(0)
    person.give_up()
    person.sees("Glaros wins")
    person.tap("Rematch")
    person.page.locator(READY).wait_for()
    skip_to_a_win(person, "computer")
    person.play_to_the_end()
    person.sees("The Harbour is open")
    assert person.wallet().under("stake/") == []
    person.page.reload()
    person.tap("Play at the Harbour")
    person.page.locator(READY).wait_for()
    assert person.wallet().under("stake/") == [(-VENUES["harbour"].stake, 0, 0)]


def test_home_tells_of_an_ended_pass_then_of_a_lost_streak_then_of_a_better_table(person):
    row = stored_career(xp=xp_for(3))
    state = row["career"]["state"]
    state["grants"]["old"] = Grant(time=1, gems=0, pass_days=30, no_ads=False, refunded=False)
    state["ledger"]["theme/iznik"] = [0, 0, 0]
    for match in "abc":
        state["ledger"] |= {f"match/{match}": [2 * STAKE, 0, 0], f"stake/{match}": [-STAKE, 0, 0]}
    state |= {"worn": {"board": "royale"}, "streak": 4, "claimed": {"time": 1, "offset": 0}}
    person.keep()
    person.stored(row)
    person.visit()
    person.sees("Your Royale Pass has ended, and your previous board is back")
    expect(person.page.locator(".board image[href*=iznik]").first).to_be_attached()
    person.tap("Dismiss")
    person.sees("Your 4-day streak has ended")
    person.touch(person.page.locator(".today .due"))
    person.tap("Move up to the Courtyard?")
    person.sees("The stake is 200 coins")
    person.tap("Start")
    person.wait_for_turn()
    assert list(person.stored()["career"]["state"]["seats"].values()) == ["courtyard"]


def test_a_crash_between_the_last_play_and_the_reward_pays_once_in_two_tabs(person):
    table = table_to_play("tavla", "1:2/6:15", (6, 4), against("novice")).play("1/off 1/off")
    name = name_of(table)
    row = stored_career()
    row["career"]["state"]["seats"][name] = "tea_house"
    person.keep(table)
    person.stored(row)
    other = person.page.context.new_page()
    other.goto(person.url)
    person.visit()
    expect(person.page.locator(".purse .gems")).to_have_text(re.compile("^[1-9]"))
    expect(other.locator(".purse .gems")).to_have_text(str(person.wallet().balance.gems))
    assert person.wallet().under("match/") == [(2 * STAKE, 0, 25)]


@pytest.mark.long
def test_giving_up_warns_and_forfeits_and_an_export_returns_a_running_stake(arrive):
    person = arrive()
    other = arrive()
    person.visit()
    person.tap("Quick Match")
    person.wait_for_turn()
    person.visit("#/profile")
    other.visit("#/profile")
    other.give_file(person.download("Export"))
    other.sees("Profile imported")
    assert (person.wallet().balance.coins, other.wallet().balance.coins) == (1000 - STAKE, 1000)
    person.visit("#/new")
    person.choose("Practice")
    person.tap("Start")
    person.sees(f"loses your stake of {STAKE} coins")
    person.tap("Confirm")
    person.wait_for_turn()
    expect(person.button("Hint")).to_be_visible()
    person.visit()
    person.sees_balance("coins", 1000 - STAKE)


def test_a_second_try_at_the_gauntlet_is_paid_for(person):
    person.visit("#/gauntlet")
    person.tap("Start")
    person.wait_for_turn()
    person.give_up()
    person.is_on("Result")
    person.visit("#/gauntlet")
    person.sees(f"Another try costs {RETRY} coins")
    person.tap("Try again")
    person.wait_for_turn()
    assert person.wallet().under("retry/") == [(-RETRY, 0, 0)]


def test_a_broke_player_is_refilled(person):
    person.keep()
    row = stored_career()
    row["career"]["state"]["ledger"] |= {"welcome": [1000, 0, 0], "stake/lost": [-990, 0, 0]}
    person.stored(row)
    person.visit()
    person.sees_balance("coins", REFILL_TO)


def test_home_says_when_the_career_cannot_be_read_and_leaves_it_alone(person):
    row = stored_career()
    row["career"]["state"]["version"] = 2
    person.keep()
    person.stored(row)
    person.visit()
    person.sees("saved by a newer version")
    assert person.stored()["career"] == row["career"]


def test_a_profile_from_before_the_career_opens(person):
    person.visit("#/profile")
    person.give_file((SAMPLES / "profile-v1.json").read_bytes())
    person.page.locator(".toast").wait_for()
    assert person.records()
    person.visit("?lang=en")
    person.sees_balance("coins", 1000)
