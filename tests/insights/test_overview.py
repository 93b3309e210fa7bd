"""Digests, and what they add up to."""

import json
from random import Random
from statistics import stdev

import pytest

from tavla.coach.review import Coach, Rating
from tavla.insights.digest import digest_of, read_digest
from tavla.insights.leaks import leak_of
from tavla.insights.means import Mean
from tavla.insights.overview import OwnMatch, overview_of, side_named
from tavla.native.library import load_net
from tavla.records import FormatError, NewerVersionError
from tavla.records.files import Transcript, match_identity, read_match
from tavla.rules import Settings, Side
from tests.support.cases import SAMPLES
from tests.support.tables import random_match

SHORT = read_match((SAMPLES / "short.mat").read_bytes())
SAMPLE = json.loads((SAMPLES / "digest-v1.json").read_text(encoding="utf-8"))


def reviewed(transcript):
    coach = Coach(load_net, depth="quick")
    by_game = [coach.review(game) for game in transcript.games]
    stored = json.dumps(digest_of(transcript, by_game, "quick"))
    return by_game, json.loads(stored)


def made_up(name, losses, *, date=None, opponent="Bob", winner=0):
    """A one-game match, in which White has these losses, all from missed hits."""
    sums = [len(losses), sum(losses), sum(loss**2 for loss in losses)]
    white = {
        "name": "Ann",
        "variants": {"classic": sums},
        "plans": {"blitz": sums},
        "kinds": {"play": sums},
        "leaks": {"missed_hit": [len(losses), sum(losses), max(losses), 1, 2]},
        "occasions": {},
    }
    black = white | {"name": opponent, "variants": {"classic": [10, 0.1, 0.01]}}
    own = {"id": name, "date": date, "winner": winner, "sides": [white, black]}
    return OwnMatch(SAMPLE | own | {"luck": {"classic": [1, 0.5, 0.25]}}, Side.WHITE)


@pytest.fixture(scope="module", params=["classic", pytest.param("tavli", marks=pytest.mark.long)])
def review(request):
    match = SHORT
    if request.param == "tavli":
        match = Transcript.of(random_match(Settings("tavli", 3)).record())
    return match, *reviewed(match)


@pytest.mark.parametrize("side", Side)
def test_an_overview_agrees_with_the_review(review, side):
    match, by_game, digest = review
    decisions = [decision for game in by_game for decision in game]
    own = Rating.of(decisions, side)
    other = Rating.of(decisions, side.opponent)
    found = overview_of([OwnMatch(read_digest(digest), side)])
    rates = (found["pr"], found["plays"]["pr"], found["cube"]["pr"], found["opponent_pr"])
    assert rates == pytest.approx((own.pr, own.play_pr, own.cube_pr, other.pr), abs=0.01)
    assert found["luck"] * found["games"] == pytest.approx(own.luck - other.luck, abs=0.01)
    assert sum(leak["errors"] for leak in found["leaks"]) == own.errors + own.blunders
    for rows in (found["by_plan"], found["by_variant"], found["by_opponent"]):
        assert sum(row["decisions"] for row in rows) == found["decisions"]
    assert sum(row["cost"] for row in found["by_plan"]) == pytest.approx(own.pr, abs=0.01)
    played = {game.acts[0].before.variant.key for game in match.games}
    assert {row["variant"] for row in found["by_variant"]} == played


@pytest.mark.parametrize("side", Side)
def test_an_example_points_to_the_worst_error_of_its_kind(review, side):
    _, by_game, digest = review
    leaks = overview_of([OwnMatch(digest, side)])["leaks"]
    assert leaks
    for leak in leaks:
        (example,) = leak["examples"]
        errors = {
            (game, decision.act.move): decision.loss
            for game, decisions in enumerate(by_game, start=1)
            for decision in decisions
            if decision.act.side is side and leak_of(decision) == leak["kind"]
        }
        assert errors[example["game"], example["move"]] == max(errors.values())


def test_the_stored_sample_still_adds_up_and_its_match_keeps_its_identity():
    digest = read_digest(SAMPLE)
    assert digest["id"] == match_identity(SHORT)
    found = overview_of([OwnMatch(digest, Side.WHITE)])
    decisions, loss, _ = SAMPLE["sides"][0]["variants"]["classic"]
    assert found["pr"] == pytest.approx(500 * loss / decisions, abs=1e-4)
    cube = {row["kind"]: (row["errors"], row["occasions"]) for row in found["cube_errors"]}
    assert cube == {"wrong_pass": (1, 2)}


def test_a_newer_or_damaged_digest_is_refused():
    with pytest.raises(NewerVersionError):
        overview_of([OwnMatch(SAMPLE | {"version": 2}, Side.WHITE)])
    with pytest.raises(FormatError, match="luck"):
        read_digest(SAMPLE | {"luck": {"classic": [1]}})


def test_months_opponents_and_examples():
    found = overview_of(
        [
            made_up("c", [0.3], date="2026-03-31", opponent="BOB", winner=1),
            made_up("a", [0.1, 0.1, 0.1], date="2025-12-01"),
            made_up("b", [0.05, 0.25], date="2026-03-01", opponent="Eve", winner=None),
            made_up("d", [0.4]),
        ]
    )
    months = [(row["month"], row["pr"], row["decisions"]) for row in found["by_month"]]
    assert months == [("2025-12", 50, 3), ("2026-03", 100, 3)]
    assert (found["matches"], found["undated"], found["wins"], found["losses"]) == (4, 1, 2, 1)
    opponents = [(row["opponent"], row["matches"], row["luck"]) for row in found["by_opponent"]]
    assert opponents == [("BOB", 3, 0.5), ("Eve", 1, 0.5)]
    (leak,) = found["leaks"]
    assert (leak["errors"], leak["loss"], leak["cost"]) == (7, 1.3, found["pr"])
    assert [example["match"] for example in leak["examples"]] == ["d", "c", "b"]


def test_a_match_counts_once_and_keeps_its_date():
    copies = [made_up("a", [0.1]), made_up("a", [0.1], date="2026-03-01"), made_up("a", [0.1])]
    found = overview_of(copies)
    assert (found["matches"], found["duplicates"], found["undated"]) == (1, 2, 0)


def test_no_matches_have_no_figures():
    found = overview_of([])
    assert (found["matches"], found["pr"], found["luck"], found["leaks"]) == (0, None, None, [])


def test_a_player_is_known_by_any_of_his_names():
    assert side_named(("Bob", "ann_lee"), ["Annie", "Ann Lee"]) is Side.BLACK
    assert side_named(("Bob", "Anna"), ["Ann"]) is None


def mean_of(matches):
    mean = Mean()
    for values in matches:
        mean.add_match(len(values), sum(values), sum(value**2 for value in values))
    return mean


def test_the_margin_of_one_match_is_that_of_its_decisions():
    values = [0, 0, 0.1, 0, 0.02, 0, 0, 0.3, 0, 0, 0, 0.05]
    assert mean_of([values]).margin == pytest.approx(1.96 * stdev(values) / len(values) ** 0.5)
    assert mean_of([values[:5]]).margin is None
    assert mean_of([[0] * 12]).margin is None


def test_the_margin_covers_the_truth_even_where_a_player_has_good_and_bad_days():
    random = Random(0)

    def match():
        chance_of_an_error = random.choice([0.05, 0.35])
        return [0.1 * (random.random() < chance_of_an_error) for _ in range(40)]

    means = [mean_of(match() for _ in range(20)) for _ in range(200)]
    covered = sum(abs(mean.value - 0.02) <= mean.margin for mean in means)
    assert 180 <= covered <= 198
