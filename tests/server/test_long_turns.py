"""Ladders, naming and counted games on a server, with reconnects and restarts in their middle."""

from contextlib import ExitStack

import pytest

from tavla.client.loadtest import any_action
from tavla.protocol.log import MismatchError
from tavla.protocol.outbox import settle
from tavla.records import MatchRecord, verify
from tavla.rules import Phase, events
from tavla.rules.owed import Due
from tests.support.online_players import Account, OnlineTable
from tests.support.server_process import Server, free_port

MATCH = 31  # so long that whatever a test waits for comes before its end


def play_until(table, condition):
    while not condition(table.match.game):
        table.act()


def is_naming(game):
    return game.phase is Phase.NAMING


def is_passed_dice(game):
    return game.owed.due is Due.PASSED and game.phase is Phase.PLAY


def verified_record(table):
    table.act(events.Forfeit(table.match.actor))
    table.result()
    record = MatchRecord.from_dict(table.accounts[0].get(f"matches/{table.code}/record"))
    assert verify(record) is None
    return record


def test_naming_is_a_command_that_takes_no_roll(table):
    table = table(variant="aceydeucey", length=MATCH)
    play_until(table, is_naming)
    side = table.match.actor
    mover = table.mover
    log = mover.witnessed.log
    naming = {"type": "name_double", "id": "n", "seq": log.seq}
    assert table.wires[side.opponent].refused(naming | {"die": 4}) == "not_your_turn"
    assert mover.refused(naming | {"type": "roll"}) == "wrong_moment"
    assert mover.refused(naming) == "damaged"
    assert mover.refused(naming | {"die": 7}) == "bad_dice"
    assert mover.refused(naming | {"die": "4"}) == "bad_frame"

    command = table.act(events.NameDouble(side, 4))
    assert (table.match.actor, table.match.game.dice_to_play) == (side, (4, 4, 4, 4))
    assert mover.witnessed.log.rolls == log.rolls
    assert mover.refused(command) == "repeated"
    frame = {"type": "entries", "entries": mover.witnessed.entries[-1:]}
    with pytest.raises(MismatchError, match="not what this device asked for"):
        settle([command | {"die": 5}], frame, side, None)
    for _ in range(3):  # The rolls that follow must still be the sealed ones.
        table.act()
    assert events.NameDouble(side, 4) in verified_record(table).events


def test_passed_dice_are_played_and_not_rolled(server, table):
    table = table(variant="gioul", length=MATCH)
    play_until(table, is_passed_dice)
    assert table.mover.witnessed.log.last_event.side is table.match.actor.opponent
    roll = {"type": "roll", "id": "r", "seq": table.mover.witnessed.log.seq}
    assert table.mover.refused(roll) == "wrong_moment"
    with Account(server).socket(table.code) as watcher:
        watcher.next("welcome")
        assert watcher.witnessed.log.match == table.match
    table.act()
    verified_record(table)


def test_a_counted_game_is_resigned_for_checkers(table):
    table = table(variant="tawla31", length=51)
    loser = table.match.actor
    offer = table.mover.witnessed.command(events.Resign(loser, 16), "too-many")
    assert table.mover.refused(offer) == "resign_value"
    table.act(events.Resign(loser, 9), events.Accept(loser.opponent))
    table.act()
    table.act()
    table.act(events.Resign(loser, 15))  # all that he has, which cannot be refused
    assert table.match.score[loser.opponent] == 24
    verified_record(table)


@pytest.mark.long
def test_a_ladder_and_a_naming_outlive_the_server():
    with Server(port=free_port()) as server, ExitStack() as stack:
        ladder = OnlineTable(server, stack, variant="gioul", length=MATCH, clock="fast")
        naming = OnlineTable(server, stack, variant="aceydeucey", length=MATCH, clock="fast")
        play_until(ladder, is_passed_dice)
        play_until(naming, is_naming)
        server.kill()
        server.start()
        for table in (ladder, naming):
            before = table.mover.witnessed.log
            unsent = table.mover.witnessed.command(any_action(table.match), "unsent")
            table.wires = [stack.enter_context(each.socket(table.code)) for each in table.accounts]
            for wire in table.wires:
                wire.next("welcome")
                assert wire.witnessed.log == before
            table.mover.send(unsent)
            for wire in table.wires:
                wire.until(lambda log, seq=before.seq: log.seq > seq)
            verified_record(table)
