"""What players see when a restore undoes the end of a match, or their account."""

import pytest
from playwright.sync_api import expect

from tavla.server import Config, backup
from tavla.server.daily import locked_seals
from tests.browser.person import READY, STAMP
from tests.support.daily_players import DailyTable, give_up, replace_with_backup
from tests.support.online_players import Account, eventually
from tests.support.server_process import Server, free_port


@pytest.mark.long
def test_a_match_that_had_ended_is_voided_and_its_first_result_is_kept(arrive, tmp_path):
    key = tmp_path / "key"
    locked_seals.write_new_key(key)
    with Server(port=free_port()) as server:
        table = DailyTable(server, rated=True).sealed()
        host, joiner = table.accounts
        while table.log().awaited != (0,):
            table.move()
        concealed = DailyTable(server).sealed()
        concealed.move()
        backup.back_up(Config(data=server.data), tmp_path / "copy.db", key_file=key)
        winner = arrive(server.url)
        winner.sign_in_as(host)
        winner.visit(f"#/table/{table.code}")
        winner.page.locator(READY).wait_for()
        give_up(joiner, table.code)
        winner.sees(STAMP)
        winner.sees("The gain was reduced")
        winner.tap("Home")
        newcomer = arrive(server.url)
        newcomer.sign_in_as(Account(server, "Newcomer"))
        give_up(concealed.accounts[0], concealed.code)
        newcomer.visit(f"#/review/{concealed.code}")
        eventually(lambda: f"review/{concealed.code}" in newcomer.stored(), 90)
        newcomer.page.goto("about:blank")

        replace_with_backup(server, tmp_path / "copy.db", key)
        eventually(lambda: winner.page.evaluate("1") and table.log().ended, 60)
        assert table.log().ended["reason"] == "void"
        winner.sees("The match had already ended")
        winner.tap("Open")
        winner.sees("Its end had revealed the dice")
        winner.tap("Result")
        winner.sees("You win")
        winner.sees("Not rated: the server was restored")
        winner.visit("#/history")
        winner.sees("Not rated: the server was restored")
        expect(winner.page.get_by_text("1500 →")).to_have_count(0)

        newcomer.visit("#/online")
        newcomer.sees("restored from an older backup")
        newcomer.name_self("Newcomer")
        expect(newcomer.page.get_by_text("restored from an older backup")).to_have_count(0)

        concealed.move()
        give_up(concealed.accounts[1], concealed.code)
        newcomer.visit(f"#/result/{concealed.code}")
        newcomer.sees("Who had the luck")
        assert f"study/{concealed.code}" not in newcomer.stored()
        for person in (winner, newcomer):
            for error in ("WebSocket", "CONNECTION_REFUSED", "401"):
                person.forgive(error)
            person.page.goto("about:blank")
