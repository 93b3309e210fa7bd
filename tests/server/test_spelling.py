"""The server's quick spelling of a play, against the referee's."""

import pytest

from tavla.rules import IllegalPlayError, Phase, Settings
from tavla.rules.variants import GAME_KEYS
from tavla.server.play.spelling import standard_spelling
from tests.support.tables import random_match

SETTINGS = [
    *(Settings(key, 1) for key in GAME_KEYS),
    Settings("tavla", 1, {"no_hit_and_run": True}),
]


def games_with_a_play_due(settings, seed=0):
    record = random_match(settings, seed).record()
    return [match.game for match in record.replay() if match.phase is Phase.PLAY]


@pytest.mark.parametrize("settings", SETTINGS, ids=lambda s: "-".join([s.variant, *s.options]))
def test_any_way_of_writing_a_play_gets_the_referees_spelling(settings):
    for game in games_with_a_play_due(settings)[::3]:
        for play in game.plays[::4]:
            backwards = " ".join(reversed(str(play).split()))
            assert standard_spelling(game, str(play)) == str(play)
            assert standard_spelling(game, backwards) == str(play)


def test_half_a_play_is_refused():
    game = games_with_a_play_due(Settings("classic", 1))[0]
    step = game.plays[0].steps[0]
    with pytest.raises(IllegalPlayError):
        standard_spelling(game, f"{step.source}/{step.target}")
