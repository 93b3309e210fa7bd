"""The referee plays the same dice and the same actions as an episode, and must always agree."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from tavla import learning
from tavla.learning import FEATURES, Episode, naming_action, step_action
from tavla.learning.actions import FIRST_NAMING, step_of
from tavla.rules import VARIANTS, Due, Match, Phase, Side, events

GAMES = {key: (key, {"cube": False} if game.cube else {}) for key, game in VARIANTS.items()} | {
    "money": ("classic", {"cube": True, "jacoby": True, "beavers": True}),
    "cube": ("hypergammon", {"cube": True, "opening_roll": "reroll"}),
    "nardi, house rules": ("nardi", {"last_roll": True, "koks": True, "head_exception": "listed"}),
    "instant mother": ("plakoto", {"mother_rule": "instant"}),
    "mahbusa, counted": ("mahbusa", {"scoring": "checkers"}),
    "aceydeucey, counted": ("aceydeucey", {"scoring": "checkers"}),
}
MUST_MEET = {
    "gioul": {Due.PASSED},
    "gulbara": {Due.PASSED},
    "aceydeucey": {Due.NAMING, Due.NAMED},
    "money": {Phase.DOUBLED, Phase.BEAVERED, "passed"},
    "instant mother": {"mother"},
}
HIGHEST_CUBE = 64


def mixed(x):
    """SplitMix64's finaliser."""
    x = (x + 0x9E3779B97F4A7C15) % 2**64
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    x = (x ^ x >> 27) * 0x94D049BB133111EB % 2**64
    return x ^ x >> 31


def dice_of_seed(seed):
    state = mixed(seed)
    while True:
        state += 1
        yield 1 + ((mixed(state) >> 32) * 6 >> 32)


def to_next_decision(match, dice):
    while match.phase is not Phase.OVER:
        game = match.game
        may_double = game.can_double and game.cube.value < HIGHEST_CUBE
        if game.phase in (Phase.OPENING, Phase.ROLL) and not may_double:
            match = match.roll(next(dice), next(dice))
        elif game.phase is Phase.PLAY and not game.plays[0].steps:
            match = match.play("")
        else:
            break
    return match


def board_features(board, checkers):
    features = []
    for side, pinned in ((board.mine, board.my_pinned), (board.his, board.his_pinned)):
        for count in side[1:25]:
            features += [count >= 1, count >= 2, count >= 3, max(count - 3, 0) / 12]
        features += [pinned >> point & 1 for point in range(1, 25)]
        features += [count / checkers for count in (side[25], side[0], checkers - sum(side))]
    return np.array(features, np.float32)


def check_offer(episode, legal):
    assert episode.legal_actions() == sorted(legal), str(episode)
    assert np.flatnonzero(episode.action_mask()).tolist() == sorted(legal)


def check_afterstates(episode, game, random):
    rows = episode.afterstates()
    assert len(rows) == len(game.plays)
    row = random.randrange(len(rows))
    staging = game.staging()
    for action in episode.actions_to(row):
        staging = staging.step(*step_of(action))
    result = staging.confirm().result
    assert np.allclose(rows[row], board_features(result, game.variant.checkers))
    assert episode.actions_to(result) == episode.actions_to(row)


def make_play(episode, match, random):
    game = match.game
    check_afterstates(episode, game, random)
    staging = game.staging()
    while not staging.is_complete:
        check_offer(episode, [step_action(step.source, step.die) for step in staging.next_steps])
        seen = episode.observation(game.turn)
        expected = board_features(staging.board, game.variant.checkers)
        assert np.allclose(seen[: learning.BOARD_SIZE], expected)
        dice_left = [staging.dice_left.count(die) / 4 for die in range(1, 7)]
        assert seen[FEATURES["dice_left"]].tolist() == dice_left
        assert seen[FEATURES["is_passed"]] == (game.owed.due is Due.PASSED)
        his_view = episode.observation(game.turn.opponent)
        assert np.array_equal(his_view[FEATURES["his"]], seen[FEATURES["mine"]])
        action = random.choice(episode.legal_actions())
        episode.act(action)
        staging = staging.step(*step_of(action))
    return match.play(staging.confirm())


def make_other_decision(episode, match, random, dice):
    game = match.game
    if game.phase is Phase.NAMING:
        weights = {naming_action(die): 1 for die in range(1, 7)}
    elif game.phase is Phase.ROLL:
        weights = {learning.ROLL: 8, learning.DOUBLE: 1}
    else:
        weights = {learning.TAKE: 4, learning.PASS: 1}
        if game.phase is Phase.DOUBLED and game.variant.beavers and game.cube.value <= 16:
            weights[learning.BEAVER] = 3
    check_offer(episode, weights)
    (action,) = random.choices(list(weights), list(weights.values()))
    episode.act(action)
    if action == learning.ROLL:
        return match.roll(next(dice), next(dice))
    if game.phase is Phase.NAMING:
        return match.name_double(action - FIRST_NAMING + 1)
    event = {"double": events.Double, "take": events.Take, "pass": events.Pass}
    return match.apply(event.get(learning.action_name(action), events.Beaver)(match.actor))


def play_both(name, seeds):
    """Return all that the games have met: phases, kinds of dice and endings."""
    key, house_rules = GAMES[name]
    episode = Episode(key, **house_rules)
    met = Counter()
    for seed in seeds:
        random = Random(seed)
        dice = dice_of_seed(seed)
        episode.reset(seed)
        match = to_next_decision(Match.new(key, None, **house_rules), dice)
        while match.phase is not Phase.OVER:
            assert episode.game == match.game
            assert episode.actor == match.actor
            met.update([match.phase, match.game.owed.due])
            if match.phase is Phase.PLAY:
                match = make_play(episode, match, random)
            else:
                match = make_other_decision(episode, match, random, dice)
            match = to_next_decision(match, dice)
        white, black = match.score
        assert (episode.actor, episode.rewards) == (None, (white - black, black - white))
        assert episode.game.board_for(Side.WHITE) == match.game.board_for(Side.WHITE)
        check_offer(episode, [])
        met[match.game.result.ending] += 1
    return met


@pytest.mark.parametrize("name", GAMES)
def test_a_game_follows_the_referee(name):
    play_both(name, [0])


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
def test_many_games_follow_the_referee(name):
    met = play_both(name, range(1, 9))
    assert MUST_MEET.get(name, set()) <= set(met)
