"""Seeded random matches of every variant, under every house rule."""

import pytest

from tavla.records import MatchRecord, verify
from tavla.rules import Board, Phase, Settings
from tavla.rules.variants import GAME_KEYS
from tests.support.tables import random_match

# These have long games, or differ from another game only in name, so one game of each is enough.
ONE_GAME = ("frangieh", "takhteh", "tawla31", "gulbara", "gioul", "aceydeucey")
SETTINGS = [
    *(Settings(key, 1 if key in ONE_GAME else 3) for key in GAME_KEYS),
    Settings("tavla", 3, {"no_hit_and_run": True, "opening_roll": "play"}),
    Settings("plakoto", 3, {"mother_rule": "instant"}),
    Settings("nardi", 3, {"koks": True, "last_roll": True}),
]


def staged_results(staging, seen):
    if (staging.board, staging.dice_left, staging.next_steps) in seen:
        return set()
    seen.add((staging.board, staging.dice_left, staging.next_steps))
    assert staging.is_complete or staging.next_steps, "a staged step led to a dead end"
    results = {staging.confirm().result} if staging.is_complete else set()
    for step in staging.next_steps:
        results |= staged_results(staging.step(step.source, step.die), seen)
    return results


@pytest.mark.parametrize("settings", SETTINGS, ids=lambda s: "-".join([s.variant, *s.options]))
def test_a_random_match(settings):
    table = random_match(settings, seed=0)
    record = MatchRecord.from_json(table.record().to_json())
    assert verify(record) is None
    for match in record.replay():
        game = match.game
        assert min(*game.board.mine, *game.board.his) >= 0
        assert Board.parse(game.variant, str(game.board)) == game.board
        if match.phase is not Phase.PLAY:
            continue
        assert staged_results(game.staging(), set()) == {play.result for play in game.plays}
        for play in game.plays[:20]:
            borne_off = sum(step.target == 0 for step in play.steps)
            assert sum(play.result.mine) == sum(game.board.mine) - borne_off
            assert sum(play.result.his) == sum(game.board.his)
            assert game.read_play(str(play)) == play
    assert match.hash == table.match.hash
    assert max(match.score) >= settings.length
