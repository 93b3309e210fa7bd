"""Daily matches whose players are renamed or deleted while the other's device holds the log."""

import pytest

from tavla.protocol.messages import DELETED
from tavla.protocol.rewinding import rewind
from tavla.protocol.witnessed_match import WitnessedMatch
from tavla.records import MatchRecord, verify
from tests.support.daily_players import DailyTable
from tests.support.moderation import PASSWORD, admin, id_of, unique


def names_in(entries, side):
    return {name for entry in entries for name in entry.get("players", [])[side : side + 1]}


@pytest.mark.parametrize("side", [0, 1])
def test_a_rename_reaches_the_whole_log_and_locks_nobody_out(server, side):
    table = DailyTable(server).sealed()
    table.move()
    before = table.entries()
    renamed = table.accounts[side]
    renamed.call("PUT", "account/password", name=unique("Gustav"), password=PASSWORD)
    name = unique("Player")
    admin(server, "rename", id_of(renamed), name)
    after = table.entries()
    assert names_in(after, side) == {name}
    assert rewind(before, after) is None

    # A backup from before the rename brings the old name back.
    restored = {"seq": len(before), "type": "restored", "at": before[-1]["at"], "date": 0}
    assert rewind(after, [*before[:-1], restored])["kept"] == len(before) - 1


@pytest.mark.parametrize("side", [0, 1])
def test_a_deleted_account_gives_up_and_its_opponent_can_read_on(server, side):
    table = DailyTable(server).sealed()
    table.move()
    before = table.entries()
    table.accounts[side].call("DELETE", "account")
    opponent = table.accounts[1 - side]
    after = opponent.get(f"matches/{table.code}/log")
    assert names_in(after, side) == {DELETED}
    assert rewind(before, after) is None
    ending = opponent.get(f"matches/{table.code}")["ending"]
    assert (ending["how"], ending["is_withdrawal"]) == ("resigned", False)


def test_only_a_replaced_name_may_differ_from_the_one_that_was_witnessed(server):
    table = DailyTable(server).sealed()
    table.move()
    admin(server, "rename", id_of(table.accounts[0]), "Polite")
    table.accounts[1].call("DELETE", "account")
    entries = table.entries()
    seated = next(entry for entry in entries if entry["type"] == "seated")
    seated["players"][1] = "Guest"  # as the device heard it
    witnessed = WitnessedMatch.from_entries(entries)

    def difference_with(old, new):
        record = MatchRecord.from_json(witnessed.record().to_json().replace(old, new))
        return verify(record, witnessed.witness(record, has_sent_hash=False))

    assert difference_with("Polite", "Host") is None
    assert difference_with("Guest", "Forged") is not None
