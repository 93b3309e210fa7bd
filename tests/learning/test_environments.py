import copy
import pickle
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from tavla import learning
from tavla.engine import LEVELS
from tavla.learning import Episode, GymEnv, IllegalActionError, Opponent, step_action
from tavla.rules import VARIANTS, SettingsError

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "learning.md").read_text(encoding="utf-8")


def finish(episode, seed=0):
    """Play the game out at random, and return every position on the way."""
    random = Random(seed)
    seen = []
    while episode.actor is not None:
        episode.act(random.choice(episode.legal_actions()))
        seen.append(str(episode))
    return seen


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("key", VARIANTS)
def test_pettingzoo_accepts_every_variant(key):
    api_test(learning.env(key), num_cycles=150)
    seed_test(lambda: learning.env(key), num_cycles=30)


@pytest.mark.parametrize(
    ("key", "options"),
    [
        ("hypergammon", {}),
        ("classic", {"cube": True, "beavers": True}),
        ("hypergammon", {"opponent": "novice", "cube": True}),
        ("classic", {"opponent": "regular"}),
        ("gioul", {"opponent": "random"}),
    ],
)
def test_pettingzoo_accepts_whole_games_with_the_cube_and_with_opponents(key, options):
    api_test(learning.env(key, **options), num_cycles=1000)
    seed_test(lambda: learning.env(key, **options))


def test_gymnasium_accepts_its_environment():
    check_env(GymEnv("hypergammon", opponent="regular"), skip_render_check=True)


@pytest.mark.parametrize("key", VARIANTS)
def test_a_level_plays_every_variant_to_its_end(key):
    episode = Episode(key, seed=1)
    level = Opponent("expert", seed=1)
    while episode.actor is not None:
        level.play(episode, episode.actor)
    assert not episode.is_truncated


@pytest.mark.parametrize("level", LEVELS[:3])
def test_a_random_agent_loses_to_a_level(level):
    env = GymEnv(opponent=level, cube=True)
    env.action_space.seed(0)
    points = []
    for seed in range(6):
        observation, _ = env.reset(seed=seed)
        is_over = False
        while not is_over:
            assert np.array_equal(env.action_masks(), observation["action_mask"])
            action = env.action_space.sample(observation["action_mask"])
            observation, reward, is_over, _, _ = env.step(action)
        points.append(reward)
    assert sum(points) < 0


def test_the_master_finishes_a_play_that_another_has_begun():
    episode = next(e for seed in range(99) if (e := Episode(seed=seed)).game.dice == (3, 1))
    master = Opponent("master")
    assert sorted(map(learning.action_name, master.choose(episode))) == ["6/5", "8/5"]
    episode.act(step_action(13, 3))
    assert "so far 13/10" in str(episode)
    (last_step,) = master.choose(episode)
    assert last_step in episode.legal_actions()


def test_both_agents_are_told_their_points():
    env = learning.env("hypergammon")
    env.reset(seed=3)
    told = {}
    for agent in env.agent_iter():
        observation, told[agent], is_over, _, _ = env.last()
        env.step(None if is_over else observation["action_mask"].argmax())
    assert (told["player_0"], told["player_1"]) == env.episode.rewards != (0, 0)
    with pytest.raises(IllegalActionError, match="game is over"):
        env.step(0)


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (step_action(1, 1), r"action 0 \(1/off\) is not legal now; choose from \d+ \("),
        (learning.DOUBLE, r"\(double\) is not legal"),
        (-1, "from 0 to 166"),
        (2**64 + step_action(24, 1), "from 0 to 166"),
        (1.5, "whole number"),
        (None, "whose game is over"),
    ],
)
def test_an_illegal_action_is_refused_and_changes_nothing(action, message):
    env = learning.env(render_mode="ansi")
    before = env.render()
    with pytest.raises(IllegalActionError, match=message):
        env.step(action)
    assert env.render() == before


def test_an_illegal_action_loses_in_gymnasium():
    env = GymEnv(opponent="random")
    env.reset(seed=0)
    _, reward, is_over, _, info = env.step(learning.TAKE)
    assert (reward, is_over) == (-3, True)
    assert "not legal" in info["illegal_action"]
    with pytest.raises(IllegalActionError, match="call reset"):
        env.step(0)


def test_a_play_that_is_not_on_offer_is_refused():
    episode = Episode(seed=0)
    for play in (-1, len(episode.afterstates()), episode.game.board):
        with pytest.raises(IllegalActionError):
            episode.actions_to(play)


@pytest.mark.parametrize(
    ("key", "options", "message"),
    [
        ("chess", {}, "unknown variant"),
        ("tavli", {}, "portes, plakoto, fevga"),
        ("fevga", {"cube": True}, "no option"),
        ("classic", {"opponent": "wizard"}, "unknown level"),
        ("classic", {"render_mode": "rgb_array"}, "ansi or human"),
    ],
)
def test_bad_settings_are_named(key, options, message):
    with pytest.raises(SettingsError, match=message):
        learning.env(key, **options)


def test_copies_go_on_by_themselves():
    episode = Episode("fevga", seed=5)
    episode.act(episode.legal_actions()[0])
    twins = [copy.deepcopy(episode), pickle.loads(pickle.dumps(episode))]
    other_dice = episode.copy(seed=6)
    assert str(other_dice) == str(episode)
    story = finish(episode)
    assert [finish(twin) for twin in twins] == [story, story]
    assert finish(other_dice) != story


def test_an_environment_with_an_opponent_can_be_sent_to_another_process():
    env = learning.env("hypergammon", opponent="regular", render_mode="ansi")
    twin = pickle.loads(pickle.dumps(env))
    while env.episode.actor is not None:
        action = env.episode.legal_actions()[0]
        env.step(action)
        twin.step(action)
        assert twin.render() == env.render()


def test_an_observation_is_the_learners_to_keep():
    env = learning.env()
    first = env.last()[0]
    kept = copy.deepcopy(first)
    finish(env.episode)
    assert all(np.array_equal(first[name], kept[name]) for name in kept)


@pytest.mark.parametrize("code", re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL), ids=len)
def test_the_examples_of_the_manual_hold(code):
    exec(code, {})


def test_the_manual_names_all_that_is_public():
    assert {*learning.__all__, *learning.FEATURES} <= set(re.findall(r"`(\w+)", MANUAL))


@pytest.mark.long
def test_the_example_learner_improves():
    learner = [sys.executable, ROOT / "examples" / "learner.py", "--games", "4000", "--checks", "1"]
    output = subprocess.check_output([*learner, "--opponents", "random"], text=True)
    before, after = map(int, re.findall(r"(\d+)% against random", output))
    assert after >= 80 > before


def test_the_cube_is_off_however_the_game_is_named():
    assert not Episode(VARIANTS["classic"]).variant.cube
    assert learning.env(VARIANTS["classic"]).metadata["name"] == "tavla_classic_v0"
    with pytest.raises(TypeError, match="a row of `afterstates`"):
        Episode().actions_to("8/5")
