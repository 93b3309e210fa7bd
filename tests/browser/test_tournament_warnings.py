"""What a tournament's page asks before it ends a match."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.support.tournament_players import Knockout


def open_as(person, account, cup):
    person.sign_in_as(account)
    person.visit(f"#/tournament/{cup.code}")


def test_a_correction_warns_of_the_final_and_withdrawing_takes_two_decisions(arrive, server):
    cup = Knockout(server, ["North", "East", "South", "West"])
    cup.reach_the_final()
    organiser = arrive()
    with ExitStack() as stack:
        cup.begin_the_final(stack)
        semi, _, final = cup.view()["games"]
        corrected = cup.view()["players"][semi["players"][1]]["name"]
        open_as(organiser, cup.organiser, cup)
        organiser.touch(organiser.page.locator(".bracket button").first)
        organiser.choose(corrected)
        organiser.touch(organiser.page.locator("dialog").get_by_role("button", name="Save"))
        organiser.sees("are playing now, at 0–0")
        assert cup.view()["games"][2] == final
        organiser.tap("Confirm")
        expect(organiser.page.locator("dialog")).to_have_count(0)
    leaver, winner = cup.view()["games"][2]["players"]
    assert leaver == semi["players"][1]

    player = arrive()
    open_as(player, cup.players[leaver], cup)
    player.page.wait_for_url("**/table/*")
    player.page.go_back()
    player.button("Withdraw").dblclick()
    player.sees("by walkover")
    assert not cup.view()["players"][leaver]["is_withdrawn"]
    player.tap("Confirm")
    player.sees("You lost by walkover")
    other = arrive()
    open_as(other, cup.players[winner], cup)
    other.sees(f"You won by walkover against {corrected}")


@pytest.mark.long
def test_a_correction_tells_both_finalists_where_they_stand(arrive, server):
    cup = Knockout(server, ["North", "East", "South", "West"])
    entrant = arrive()
    open_as(entrant, cup.players[1], cup)
    expect(entrant.page.locator(".entrants li", has_text="You")).to_contain_text("East")
    entrant.visit()

    cup.reach_the_final()
    semi, other_semi, final = cup.view()["games"]
    dropped, restored = semi["players"]
    staying = arrive()
    with ExitStack() as stack:
        cup.begin_the_final(stack)
        open_as(staying, cup.players[other_semi["players"][0]], cup)
        staying.page.locator(".table .board").wait_for()
        result = {"game": semi["number"], "player": restored, "score": [0, 3]}
        cup.organiser.call("POST", cup.path, action="result", may_end=[final["number"]], **result)
    staying.sees("your last match is void")
    assert cup.view()["games"][2]["match"] in staying.page.url

    out = arrive()
    open_as(out, cup.players[dropped], cup)
    out.sees("You are out of this tournament")
    expect(out.button("Withdraw")).to_have_count(0)
