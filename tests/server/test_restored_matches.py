"""A restore brings back matches whose dice a player may know."""

import pytest

from tavla.protocol.rewinding import EndedBeforeError, rewind
from tavla.server import Config, backup
from tavla.server.daily import locked_seals
from tests.support.daily_players import DailyTable, give_up, replace_with_backup
from tests.support.online_players import Account
from tests.support.server_process import Server, free_port


@pytest.fixture
def own_server():
    with Server(port=free_port()) as server:
        yield server


def back_up(server, folder):
    """Return the backup and its key."""
    locked_seals.write_new_key(folder / "key")
    backup.back_up(Config(data=server.data), folder / "copy.db", key_file=folder / "key")
    return folder / "copy.db", folder / "key"


@pytest.mark.long
def test_a_restored_match_is_never_rated_and_its_seed_voids_it(own_server, table, tmp_path):
    shown = DailyTable(own_server, rated=True).sealed()
    concealed = DailyTable(own_server, rated=True).sealed()
    live = table(own_server, rated=True)
    stranger = Account(own_server, "Stranger")
    files = back_up(own_server, tmp_path)
    host, joiner = shown.accounts
    give_up(joiner, shown.code)
    first_log = shown.entries()
    seed = first_log[-1]["seed"]

    replace_with_backup(own_server, *files)
    assert not stranger.get(f"matches/{live.code}/seats")["is_rated"]
    assert not shown.log().terms["rated"]
    with pytest.raises(EndedBeforeError):
        rewind(first_log, shown.entries())

    path = f"matches/{shown.code}/known-seed"
    assert stranger.refused("POST", path, seed=seed) == "forbidden"
    assert host.refused("POST", path, seed="00" * 32) == "bad_seed"
    assert shown.log().status == "playing"
    ending = host.call("POST", path, seed=seed)["ending"]
    assert (ending["how"], ending["was_seed_known"]) == ("void", True)
    assert joiner.call("POST", path, seed=seed)["ending"] == ending

    give_up(concealed.accounts[0], concealed.code)
    match = stranger.get(f"matches/{concealed.code}")
    assert (match["ending"]["winner"], match["ending"]["was_restored"]) == (1, True)
    assert match["result"]["ratings"] is None


@pytest.mark.long
def test_a_move_that_loses_nothing_keeps_a_match_rated(own_server, tmp_path):
    daily = DailyTable(own_server, rated=True).sealed()
    log = daily.entries()
    replace_with_backup(own_server, *back_up(own_server, tmp_path), nothing_lost=True)
    assert daily.entries() == log
    give_up(daily.accounts[0], daily.code)
    match = daily.accounts[0].get(f"matches/{daily.code}")
    assert match["result"]["ratings"]
    assert not match["ending"]["was_restored"]


def test_the_seed_of_a_match_that_has_just_ended_changes_nothing(server):
    daily = DailyTable(server, rated=True).sealed()
    host, joiner = daily.accounts
    give_up(joiner, daily.code)
    seed = daily.entries()[-1]["seed"]
    match = joiner.call("POST", f"matches/{daily.code}/known-seed", seed=seed)
    assert (match["ending"]["winner"], match["ending"]["was_seed_known"]) == (0, False)
    assert [rating["is_provisional"] for rating in host.get("account")["ratings"]] == [True]
