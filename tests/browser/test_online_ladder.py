"""Two friends play a ladder game online, by taps."""

import pytest
from playwright.sync_api import expect

from tavla.protocol.log import fold
from tests.browser.person import STAMP
from tests.browser.test_online import code_at, next_to_act
from tests.support.online_players import Account


@pytest.mark.long
def test_two_friends_play_gioul_and_lose_the_connection_in_a_ladder(arrive, server):
    host = arrive()
    guest = arrive()
    host.visit("#/friend")
    host.page.get_by_label("Game").select_option("gioul")
    host.choose("11")  # The dice are random, and so long a match is sure to bring a ladder.
    host.name_self("Ada", "Open the table")
    code = code_at(host)
    guest.visit(f"#/table/{code}")
    guest.sees("Gioul · To 11 points")
    guest.name_self("Bo", "Join")
    watcher = Account(server)

    def log():
        return fold(watcher.get(f"matches/{code}/log"))

    mover = next_to_act(host, guest)
    while not (before := log()).match.game.groups_to_come:
        mover.act()
        mover = next_to_act(host, guest)
    shown = mover.stacks(), mover.dice()
    mover.page.reload()
    mover.wait_for_turn()
    assert (mover.stacks(), mover.dice()) == shown
    mover.stage_a_play()
    mover.page.context.set_offline(True)
    mover.sees("Connecting")
    mover.tap("Confirm")
    assert log().seq == before.seq
    mover.page.context.set_offline(False)
    mover.page.locator(f'.table[data-seq="{before.seq}"]').wait_for(state="detached")
    mover = next_to_act(host, guest)
    while log().match.game.groups_to_come:
        mover.act()
        mover = next_to_act(host, guest)

    mover.give_up()
    for person in (host, guest):
        person.sees(STAMP)
    winner = log().match.winner
    for side, person in enumerate((host, guest)):
        verdict = "You win" if side == winner else f"{('Ada', 'Bo')[winner]} wins"
        expect(person.page.locator(".scoreline h2")).to_have_text(verdict)
        person.forgive("DISCONNECTED")
    assert host.records()[0].events == guest.records()[0].events

    host.tap("Rematch")
    host.sees("Waiting for your opponent to accept")
    expect(host.page.locator(".invitation")).to_have_count(0)
