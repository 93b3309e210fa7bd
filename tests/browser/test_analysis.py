"""What Analysis says about a position, and its rollouts."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_for_everyone import AXE, SPILLING
from tests.support.cases import SAMPLES

# White wins unless he misses, with 10 of 36 rolls, so no net has a say.
LAST_ROLL = "#/analysis/classic;2:2_1:1;;2;mover;4;2;;opponent;"
RACE = "#/analysis/classic;9:2,8:2,6:3,5:2_9:2,8:2,6:3,5:2;43;1;centre;5;3;;opponent;"
CERTAIN_WIN = "#/analysis/classic;3:1,2:1_6:8;21;1;centre;5;3;;opponent;"
CORES = "Object.defineProperty(navigator, 'hardwareConcurrency', {{ value: {} }})"
# A worker that is started after this never hears its commands, as if it were slow.
HOLD_NEW_WORKERS = """() => {
  self.RealWorker = Worker;
  self.Worker = class extends Worker { postMessage() {} };
}"""
RELEASE_NEW_WORKERS = "() => { self.Worker = RealWorker }"
STOP_AT_THE_FIRST_FIGURES = """() => void new MutationObserver((_, observer) => {
  if (!document.querySelector(".rollout .candidates")) return;
  observer.disconnect();
  document.querySelector(".rollout .button").click();
}).observe(document.body, { childList: true, subtree: true })"""


def unfold(person, title):
    person.touch(person.page.locator("summary", has_text=title))


def kept_rollouts(person):
    return [row["state"] for key, row in person.stored().items() if key.startswith("rollout/")]


def is_laid_out_for_everyone(person):
    violations = person.page.evaluate("axe.run({preload: false})")["violations"]
    assert [(found["id"], found["nodes"][0]["html"]) for found in violations] == []
    assert person.page.evaluate(SPILLING) == []


@pytest.mark.long
def test_a_game_without_backgammons_has_no_column_for_them(person):
    person.visit(RACE.replace("classic", "tavla").replace(";1;centre;", ";;;"))
    person.tap("Evaluate")
    expect(person.page.locator(".candidates th.lose_gammon")).to_be_attached()
    expect(person.page.locator(".win_backgammon, .lose_backgammon")).to_have_count(0)


@pytest.mark.long
def test_a_play_that_ties_with_the_best_does_not_look_like_an_error(person):
    person.visit(CERTAIN_WIN)
    person.tap("Evaluate")
    tie = person.page.locator(".candidates tbody .difference").nth(1)
    expect(tie).to_have_text("0.000")
    colour = tie.evaluate("cell => getComputedStyle(cell.parentElement).color")
    expect(tie).to_have_css("color", colour)


def test_the_cube_verdict_the_take_points_and_the_grid(person):
    person.page.add_init_script(path=AXE)
    person.visit(LAST_ROLL)
    person.tap("Evaluate")
    verdict = person.page.locator(".cube-verdict")
    expect(verdict).to_have_text("Redouble, pass")
    right_action = person.page.locator(".cube-table .right > *")
    expect(right_action).to_have_text(["Redouble, pass", "+1.000", "", "50.00%"])
    take_point = person.page.get_by_role("row", name="Take point, doubled to 4")
    expect(take_point).to_contain_text("50.0% dead")
    unfold(person, "Cube action by score")
    cell = person.button("White needs 3, Black needs 7: Redouble, take")
    person.touch(cell)
    expect(verdict).to_have_text("Redouble, take")
    expect(cell).to_have_attribute("aria-pressed", "true")
    expect(person.page.get_by_label("Black needs", exact=True)).to_have_value("7")
    is_laid_out_for_everyone(person)


def test_a_rollout_that_an_earlier_release_kept_opens_with_its_position(person):
    kept = json.loads((SAMPLES / "kept-rollout-v1.json").read_text(encoding="utf-8"))
    person.keep()
    person.stored({kept["key"]: kept})
    person.visit(LAST_ROLL)
    expect(person.page.locator(".rollout .cube-verdict")).to_have_text("Redouble, pass")
    expect(person.button("Extend")).to_be_visible()


@pytest.mark.long
def test_a_rollout_with_another_seed_leaves_the_first_within_reach(person):
    kept = json.loads((SAMPLES / "kept-rollout-v1.json").read_text(encoding="utf-8"))
    person.page.add_init_script(CORES.format(1))
    person.page.add_init_script(path=AXE)
    person.keep()
    person.stored({kept["key"]: kept})
    person.visit(LAST_ROLL)
    status = person.page.locator(".rollout-status")
    unfold(person, "Rollout settings")
    seed = person.page.get_by_label("Seed", exact=True)

    person.page.evaluate(HOLD_NEW_WORKERS)
    seed.fill("7")
    person.tap("Roll out")
    expect(status).to_contain_text("0 of 36 games")
    person.tap("Stop")
    expect(status).to_contain_text("after 36 games")
    assert kept_rollouts(person) == [kept["state"]]
    person.page.evaluate(RELEASE_NEW_WORKERS)

    seed.fill("7")
    person.tap("Roll out")
    expect(status).to_contain_text(re.compile("after 36 games.*Seed 7"))
    person.page.get_by_label("Rollouts of this position").select_option(kept["key"])
    expect(status).not_to_contain_text("Seed 7")
    seed.fill("7")
    person.tap("Roll out")
    expect(status).to_contain_text("Seed 7")
    assert len(kept_rollouts(person)) == 2
    is_laid_out_for_everyone(person)


def prepare_rollout(person, cores):
    person.page.add_init_script(CORES.format(cores))
    person.visit(RACE)
    person.tap("Evaluate")
    person.tap("More plays")
    picks = person.page.get_by_role("checkbox")
    picks.nth(2).uncheck()
    picks.last.check()
    unfold(person, "Rollout settings")
    person.page.get_by_label("Trials").select_option("324")
    person.page.get_by_label("Seed").fill("7")
    person.page.get_by_role("switch", name="Stop when settled").uncheck()


@pytest.mark.long
def test_a_seed_gives_one_result_on_any_workers_through_a_stop_and_a_reload(arrive):
    has_ended = re.compile("ettled after 324 games")
    alone = arrive()
    prepare_rollout(alone, cores=1)
    alone.page.evaluate(STOP_AT_THE_FIRST_FIGURES)
    alone.tap("Roll out")
    status = alone.page.locator(".rollout-status")
    expect(status).to_contain_text("Stopped at")
    alone.page.reload()
    expect(status).to_contain_text(re.compile("Stopped at [1-9].* Seed 7"))
    expect(alone.page.get_by_role("checkbox", checked=True)).to_have_count(3)
    alone.tap("Resume")
    alone.sees(has_ended)

    together = arrive()
    together.page.add_init_script(path=AXE)
    workers = []
    together.page.on("worker", lambda worker: workers.append(worker))
    prepare_rollout(together, cores=3)
    together.tap("Roll out")
    together.sees(has_ended)
    assert len(workers) == 1 + 3
    assert kept_rollouts(together) == kept_rollouts(alone) != []
    is_laid_out_for_everyone(together)
    together.tap("Extend")
    together.sees("of 648 games")


@pytest.mark.long
def test_a_rollout_works_offline(arrive):
    person = arrive(service_workers="allow")
    person.page.add_init_script(CORES.format(1))
    person.visit()
    person.page.evaluate("navigator.serviceWorker.ready")
    person.page.wait_for_function("navigator.serviceWorker.controller")
    person.page.context.set_offline(True)
    person.visit(LAST_ROLL)
    person.tap("Evaluate")
    person.tap("Roll out")
    person.sees("Settled after")
    expect(person.page.locator(".rollout .cube-verdict")).to_have_text("Redouble, pass")


def test_a_first_game_does_without_the_coachs_code(person):
    person.visit()
    person.tap("Quick Match")
    person.wait_for_turn()
    assert not any("coach-" in url for url in person.requests)
    person.page.context.route("**/coach-*.zip", lambda route: route.abort())
    person.page.evaluate("location.hash = '#/analysis'")
    person.sees("could not be downloaded")
    person.page.context.unroute("**/coach-*.zip")
    person.page.evaluate(f"location.hash = '{LAST_ROLL}'")
    expect(person.button("Evaluate")).to_be_visible()
    person.forgive("ERR_FAILED")
