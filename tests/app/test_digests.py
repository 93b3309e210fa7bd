from functools import partial
from pathlib import Path

import pytest

from tavla.app.service import Commands, answer
from tavla.coach.review import Coach
from tavla.insights.digest import digest_of, read_digest
from tavla.native.library import load_net
from tavla.records import files
from tests.app import tour

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture(scope="module")
def ask():
    return tour.asker(partial(answer, Commands(load_net)))


def reviewed(ask, file):
    games = range(ask("study", file)["games"])
    return [d for g in games for d in ask("review", file, game=g, quick=True)["decisions"]]


def flattened(value, path=""):
    if isinstance(value, list | tuple):
        value = dict(enumerate(value))
    if not isinstance(value, dict):
        return {path: value}
    return {k: v for key in value for k, v in flattened(value[key], f"{path}/{key}").items()}


@pytest.mark.parametrize("variant", ["classic", "plakoto"])
def test_a_stored_review_gives_the_digest_that_the_command_makes(ask, variant):
    *_, last = tour.replies(ask, tour.setup(variant, "novice", length=3), seed=3)
    file = last["finished"]["record"].encode()
    transcript = files.read_match(file)
    coach = Coach(load_net, depth="quick")
    direct = digest_of(transcript, [coach.review(game) for game in transcript.games], "quick")

    stored = ask("digest", file, decisions=reviewed(ask, file), depth="quick")

    assert read_digest(stored)["sides"][0]["leaks"]
    assert flattened(stored) == pytest.approx(flattened(direct), abs=5e-3)


def test_a_regraded_decision_changes_the_digest(ask):
    file = (SAMPLES / "short.mat").read_bytes()
    decisions = reviewed(ask, file)
    before = ask("digest", file, decisions=decisions, depth="quick")["sides"][0]["kinds"]["play"]
    next(each for each in decisions if each["side"] == 0 and each["counts"])["loss"] += 0.5
    after = ask("digest", file, decisions=decisions, depth="quick")["sides"][0]["kinds"]["play"]
    assert after[1] == pytest.approx(before[1] + 0.5)
