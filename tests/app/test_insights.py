"""The commands of the Insights screen: its filters, what it concludes, and its examples."""

import json
from random import Random
from typing import get_args

import pytest

from tavla.app.coach.insights import InsightsCommands
from tavla.insights.leaks import CUBE_LEAKS, PlayLeak
from tavla.insights.plans import PLANS
from tavla.records import NewerVersionError
from tests.app.pyodide import WEB
from tests.support.cases import SAMPLES
from tests.support.reviewed_matches import quickly_reviewed

SAMPLE = json.loads((SAMPLES / "digest-v1.json").read_text(encoding="utf-8"))
TODAY = "2026-06-30"
COMMANDS = InsightsCommands()


def sums_of(values):
    return [len(values), sum(values), sum(value**2 for value in values)]


def study(name, *, date=None, variants=("classic",), imported=True, plans=None, luck=0.0):
    """A match in which White has the losses in `plans`, and each one is a missed hit."""
    plans = plans or {"blitz": [0.1]}
    losses = [loss for each in plans.values() for loss in each]
    errors = [loss for loss in losses if loss]
    white = {
        "name": "Ann",
        "variants": {variants[0]: sums_of(losses)},
        "plans": {plan: sums_of(each) for plan, each in plans.items()},
        "kinds": {"play": sums_of(losses)},
        "leaks": {"missed_hit": [len(errors), sum(errors), max(errors), 1, 2]} if errors else {},
        "occasions": {},
    }
    digest = SAMPLE | {
        "id": f"identity of {name}",
        "date": date,
        "luck": {variant: sums_of([luck]) for variant in variants},
        "sides": [white, white | {"name": "Bob"}],
    }
    return {"id": name, "side": 0, "imported": imported, "digest": digest}


def view_of(studies, **chosen):
    every_match = {"period": "all", "variant": None, "source": "all"}
    return COMMANDS.insights(studies, every_match | chosen, TODAY)


def examples_in(view):
    return {example["match"] for leak in view["overview"]["leaks"] for example in leak["examples"]}


@pytest.mark.parametrize(
    ("period", "matches", "left_out"),
    [("all", 6, 0), ("year", 4, 1), ("quarter", 3, 1), ("month", 2, 1)],
)
def test_a_period_counts_back_from_today_and_says_what_had_no_date(period, matches, left_out):
    dates = [TODAY, "2026-06-01", "2026-05-31", "2025-07-01", "2025-06-30", None]
    view = view_of([study(str(date), date=date) for date in dates], period=period)
    assert (view["overview"]["matches"], view["left_out_as_undated"]) == (matches, left_out)


def test_a_filter_narrows_the_matches_but_not_its_own_choices():
    studies = [
        study("rotation", variants=("portes", "plakoto")),
        study("pinning", variants=("plakoto",), imported=False),
        study("more pinning", variants=("plakoto",)),
    ]
    assert examples_in(view_of(studies, variant="tavli")) == {"rotation"}
    assert examples_in(view_of(studies, source="played")) == {"pinning"}
    view = view_of(studies, variant="plakoto", source="imported")
    assert examples_in(view) == {"more pinning"}
    assert (view["variants"], view["sources"]) == (["plakoto", "tavli"], ["played", "imported"])
    assert view_of(studies, variant="fevga")["overview"]["matches"] == 0


def test_a_copy_counts_once_and_examples_lead_to_the_copy_that_was_counted():
    played = study("played", imported=False)
    exported = played | {"id": "exported", "imported": True}
    view = view_of([exported, played])
    assert (view["overview"]["matches"], examples_in(view)) == (1, {"played"})
    assert view_of([exported, played], source="imported")["overview"]["matches"] == 0


def test_a_digest_of_a_later_release_is_refused():
    with pytest.raises(NewerVersionError):
        view_of([study("a") | {"digest": {"format": "tavla-digest", "version": 2}}])


def test_one_short_match_proves_nothing():
    conclusions = view_of([study("a", date=TODAY, luck=0.9)])["conclusions"]
    nothing = {"is_thin": True, "trend": None, "luck": None, "costly_plans": [], "habits": []}
    assert conclusions == nothing


def half_a_year(random, chances_of_an_error, mean_luck=0.0):
    """Ten matches a month. He errs as often as each month's chance says, but never in a race."""
    return [
        study(
            f"{month}/{day}",
            date=f"2026-{month:02}-{day:02}",
            plans={
                "blitz": [0.1 * (random.random() < chance) for _ in range(30)],
                "race": [0] * 10,
            },
            luck=random.gauss(mean_luck, 0.5),
        )
        for month, chance in enumerate(chances_of_an_error, start=1)
        for day in range(1, 11)
    ]


@pytest.mark.parametrize(
    ("chances", "mean_luck", "direction", "luck"),
    [([0.3] * 3 + [0.1] * 3, 0.5, "better", "good"), ([0.1] * 3 + [0.3] * 3, -0.5, "worse", "bad")],
)
def test_a_real_difference_is_reported(chances, mean_luck, direction, luck):
    found = view_of(half_a_year(Random(0), chances, mean_luck))["conclusions"]
    assert (found["trend"]["since"], found["trend"]["direction"]) == ("2026-04", direction)
    assert (found["luck"], found["costly_plans"]) == (luck, ["blitz"])
    assert (found["is_thin"], found["habits"]) == (False, ["missed_hit"])


def test_chance_is_seldom_taken_for_a_trend_or_for_luck():
    random = Random(0)
    found = [view_of(half_a_year(random, [0.2] * 6))["conclusions"] for _ in range(100)]
    assert sum(each["trend"]["direction"] != "unclear" for each in found) <= 10
    assert sum(each["luck"] != "even" for each in found) <= 10


def test_an_example_is_drawn_from_the_side_of_whoever_erred():
    review, _ = quickly_reviewed((SAMPLES / "short.mat").read_bytes())
    errors = {each["kind"]: each for each in review["decisions"] if each["grade"] != "good"}
    play = COMMANDS.example_diagram(errors["play"])
    assert play["played"]
    assert play["best"]
    assert play["played"] != play["best"]
    take = COMMANDS.example_diagram(errors["take"])
    doublers_view = COMMANDS.example_diagram(errors["take"] | {"kind": "double"})
    assert take["board"]["cube"] == {"value": 2, "owner": 0, "offered": True}
    assert take["board"]["pips"] == doublers_view["board"]["pips"][::-1]
    assert take["board"]["pips"] != doublers_view["board"]["pips"]


def test_the_page_has_words_for_every_leak_and_plan():
    english = json.loads((WEB / "locales" / "en.json").read_text(encoding="utf-8"))
    leaks = (*CUBE_LEAKS, *get_args(PlayLeak))
    needed = {
        *(f"leak.{kind}{part}" for kind in leaks for part in ("", ".advice")),
        *(f"insights.cube.{kind}" for kind in CUBE_LEAKS),
        *(f"plan.{plan}" for plan in PLANS),
    }
    assert needed - set(english) == set()


def test_an_opponents_row_names_just_the_studies_that_it_counts():
    def against(name, opponent, side=0, date=TODAY):
        made = study(name, date=date)
        made["digest"]["sides"][1 - side] = made["digest"]["sides"][0] | {"name": opponent}
        return made | {"side": side}

    studies = [
        against("bobby", "Bobby Tan"),
        against("first", "Bob"),
        against("as Black", "BOB", side=1),
        against("long ago", "Bob", date="2001-01-01"),
    ]
    view = view_of(studies, period="year")
    assert [row["opponent"] for row in view["overview"]["by_opponent"]] == ["Bob", "Bobby Tan"]
    assert view["opponents_studies"] == [["first", "as Black"], ["bobby"]]
