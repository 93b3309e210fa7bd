"""Resigning an online game from a second device, while the first still sits at the table."""

from contextlib import ExitStack

from playwright.sync_api import expect

from tavla.rules import Phase, events
from tests.support.online_players import OnlineTable


def test_a_second_device_finds_the_match_and_raises_a_refused_resignation(arrive, server):
    with ExitStack() as stack:
        table = OnlineTable(server, stack, length=2)
        side = table.match.actor
        table.act(events.Resign(side, 1), events.Refuse(side.opponent))
        resigner = arrive(server.url)
        resigner.sign_in_as(table.accounts[side])
        resigner.visit("#/")
        resigner.tap(f"Your match with {('Guest', 'Host')[side]} (guest)")
        resigner.wait_for_turn()
        resigner.tap("Resign")
        choices = resigner.page.get_by_role("button", name=": lose ")
        expect(choices).to_have_text(["Gammon: lose the match"])
        resigner.tap("Gammon: lose the match")
        table.wires[0].until(lambda log: log.match.phase is Phase.RESIGNING)

        winner = arrive(server.url)
        winner.sign_in_as(table.accounts[side.opponent])
        winner.visit(f"#/table/{table.code}")
        winner.sees("Accept, and win the match?")
        winner.tap("Accept")
        assert table.result()["winner"] == side.opponent
