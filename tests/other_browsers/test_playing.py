"""Playing with a mouse, with and without the server, and saving what was played."""

import pytest

from tavla.records import MatchRecord, verify
from tavla.records.files import read_match
from tavla.rules import events
from tests.browser.person import STAMP
from tests.support.server_process import Server
from tests.support.tables import table_to_play

pytestmark = pytest.mark.long

ACTIONS_WITH_THE_SERVER = 3


def test_a_whole_match_outlasts_an_offline_reload_and_is_downloaded(arrive):
    with Server() as server:
        visitor = arrive(server.url)
        visitor.visit()
        visitor.sees("Ready to play offline")
        for name in ("New Match", "Backgammon", "1", "Regular", "Start"):
            visitor.press(name)
        for _ in range(ACTIONS_WITH_THE_SERVER):
            assert visitor.wait_for_turn()
            visitor.act()
        assert visitor.wait_for_turn()
        before = visitor.stacks()

    visitor.reload()
    assert visitor.run("return navigator.serviceWorker.controller !== null")
    assert visitor.wait_for_turn()
    assert visitor.stacks() == before
    while visitor.wait_for_turn():
        assert not visitor.all('[role="alert"]')  # the net plays, not the fallback
        visitor.act()
    visitor.sees(STAMP)
    (record,) = visitor.records()
    assert (record.settings.variant, record.settings.length) == ("classic", 1)
    assert verify(record) is None

    assert MatchRecord.from_json(visitor.download("Export").read_text("utf-8")) == record
    saved = visitor.download("Export .mat")
    assert saved.suffix == ".mat"
    transcript = read_match(saved.read_bytes())
    assert transcript.warnings == ()
    (game,) = transcript.games
    moves = [event for event in record.events if isinstance(event, events.Move)]
    assert [act.side for act in game.acts] == [move.side for move in moves]
    assert record.score[game.winner] > 0


def test_a_dragged_checker_lands_only_where_it_may(arrive, server):
    visitor = arrive(server.url)
    visitor.keep(table_to_play("classic", None, (6, 4)))
    visitor.visit("#/match/pass")
    assert visitor.wait_for_turn()
    start = visitor.stacks()
    for target, changes in ((12, {}), (9, {12: "0000", 8: "0"})):
        visitor.pick_up(visitor.point(13), over=visitor.point(target))
        visitor.wait_for(".checker.held")
        visitor.let_go()
        visitor.until(lambda: not visitor.all(".checker.held"), "the checker to be let go")
        assert visitor.stacks() == start | changes
    assert visitor.run("return getSelection().toString()") == ""
