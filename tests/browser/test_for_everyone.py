"""Keyboards, screen readers, small screens and the seven languages."""

from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tavla.app.catalogue import catalogue
from tavla.rules import Settings, events
from tests.browser.launch import PHONE
from tests.browser.person import in_whites_numbers
from tests.support.online_players import Account
from tests.support.reviewed_matches import quickly_reviewed, study_rows
from tests.support.tables import against, name_of, random_match, table_to_play

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
LANGUAGES_FOR_AXE = ("en", "ar")  # one for each direction of writing
FINISHED = random_match(Settings("tavli", 3), 1, against("regular"))
NAME = name_of(FINISHED)
SHORT = random_match(Settings("hypergammon"), 2, against("regular"))
SCREENS = {
    "": ".beads",
    "new": "details",
    "new/pass": "details",
    "match": "[data-source]",
    f"result/{NAME}": ".stamp",
    f"verify/{NAME}": ".ledger",
    f"replay/{NAME}": ".board",
    f"review/{name_of(SHORT)}": ".rollout",
    "puzzles": ".board, .nothing-yet",
    "analysis": ".board",
    "gauntlet": ".rivals",
    "missions": ".goals",
    "bazaar": ".shelf",
    "online": "input",
    "friend": ".cards",
    "organise": ".cards",
    "account": "input",
    "history": ".tile",
    "profile": ".histogram",
    "settings": ".switch",
    "codex": ".calls",
    "codex/plakoto": ".board",
    "learn/nardi": ".board",
}
SPILLING = """() =>
  [...document.querySelectorAll("main :is(button, label, h1, h2, p, strong, small)")]
  .filter((e) => !e.closest(".unseen, .board") && e.checkVisibility())
  .filter((e) => {
    e.closest(".shelf, .bracket")?.scrollBy(e.getBoundingClientRect().left - 30, 0);
    const box = e.getBoundingClientRect();
    const isFixed = e.closest(".table");
    return box.left < -1 || box.right > innerWidth + 1 || (isFixed && box.bottom > innerHeight + 1)
      || (e.clientWidth && e.scrollWidth > e.clientWidth + 1);
  }).map((e) => e.textContent)"""
LISTEN = """window.heard = [];
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes)
    if (target.role === "log") heard.push(...[...addedNodes].map((node) => node.textContent));
}).observe(document, { childList: true, subtree: true });"""


def online_screens(server):
    host = Account(server, "A host with a long name")
    table = host.call("POST", "matches", clock="fast", options={"cube": False})["code"]
    event = f"tournaments/{host.call('POST', 'tournaments', name='Cup', kind='knockout')['code']}"
    for name in ("Black & White", "Բ", "ج", "Д", "E"):
        host.call("POST", event, action="add", name=name)
    host.call("POST", event, action="start")
    return {f"table/{table}": ".scoreline", event.replace("s/", "/"): ".standings"}


@cache
def rows_of_a_review():
    name = name_of(SHORT)
    review, digest = quickly_reviewed(SHORT.record().to_json().encode())
    return study_rows(name, review, digest) | {f"review/{name}": review}


def tour(person, language):
    person.keep(
        FINISHED, SHORT, table_to_play("classic", None, (6, 4), against("master"), length=5)
    )
    # Reviewing these matches in the page would only slow the tour.
    person.stored(rows_of_a_review() | {"library/paused": True})
    for screen, sign in (SCREENS | online_screens(person)).items():
        person.visit(f"?lang={language}#/{screen}")
        person.page.locator(sign).first.wait_for()
        person.page.evaluate("document.fonts.ready")
        yield screen
    person.visit(f"?lang={language}#/match")
    person.wait_for_turn()
    person.page.locator(".tools button").last.click()
    person.page.locator('dialog [aria-disabled="false"]').first.wait_for()
    yield "resigning"


def violations(person):
    return person.page.evaluate("axe.run({preload: false}).then((report) => report.violations)")


def test_axe_finds_nothing_at_the_board(person):
    person.page.add_init_script(path=AXE)
    person.sit_at(table_to_play("classic", None, (6, 4), against("master"), length=5))
    person.wait_for_turn()
    assert violations(person) == []


@pytest.mark.long
@pytest.mark.parametrize("language", catalogue()["first_setups"])
def test_a_small_phone_clips_no_text_and_axe_finds_nothing(arrive, language):
    person = arrive(device={"viewport": {"width": 360, "height": 640}, "has_touch": True})
    uses_axe = language in LANGUAGES_FOR_AXE
    if uses_axe:
        person.page.add_init_script(path=AXE)
    found = {}
    for screen in tour(person, language):
        for width, height in ((844, 390), (320, 640), (360, 640)):
            person.page.set_viewport_size({"width": width, "height": height})
            if texts := person.page.evaluate(SPILLING):
                found[screen[:12], width] = texts
        for violation in violations(person) if uses_axe else []:
            found[screen[:12], violation["id"]] = [node["html"] for node in violation["nodes"]][:2]
    assert found == {}
    direction = "rtl" if language in ("ar", "fa") else "ltr"
    expect(person.page.locator("html")).to_have_attribute("dir", direction)


@pytest.mark.parametrize(
    ("locale", "line"), [("tr-TR", "Tavla · 5 sayılık"), ("ru", "Длинные нарды · До 3 очков")]
)
def test_the_language_sets_the_first_match(arrive, locale, line):
    person = arrive(device=PHONE | {"locale": locale})
    person.visit()
    person.sees(line)


def test_a_chosen_language_overrules_the_address_and_lasts(person):
    person.visit("?lang=fa#/settings")
    person.choose("Ελληνικά")
    person.page.reload()
    person.is_on("Ρυθμίσεις")


def test_the_browsers_offer_to_install_is_passed_on(person):
    person.visit("#/settings")
    person.page.evaluate("""dispatchEvent(Object.assign(new Event("beforeinstallprompt"),
      { prompt: async () => { window.asked = true; } }))""")
    person.tap("Install")
    assert person.page.evaluate("window.asked")


def test_ios_is_told_how_to_install(person):
    person.page.add_init_script("navigator.standalone = false")
    person.visit("#/settings")
    person.sees("Add to Home Screen")


@pytest.mark.long
def test_a_whole_match_by_keyboard_with_everything_announced(arrive):
    setup = {
        "variant": "hypergammon",  # it has the bar, the cube and bearing off, in a few turns
        "length": 3,
        "options": {},
        "start": None,
        "level": "novice",
        "names": ["Player", "Computer"],
    }
    desktop = {"viewport": {"width": 1024, "height": 768}}
    person = arrive(device=desktop, setups={"computer": setup}, table=None)
    person.page.add_init_script(LISTEN)
    keys = person.page.keyboard

    def press_on(selector):
        for _ in range(40):
            if person.page.evaluate("s => document.activeElement.matches(s)", selector):
                return keys.press("Enter")
            keys.press("Tab")
        pytest.fail(f"Tab never reaches {selector}")

    person.visit()
    press_on(".tile.primary button")
    while person.wait_for_turn():
        seq = person.page.locator(".table").get_attribute("data-seq")
        while person.page.locator("[data-source]").count():
            press_on("[data-source]")
            expect(person.page.locator("[data-target]:focus")).to_have_count(1)
            keys.press("ArrowRight")
            keys.press("Enter")
        expect(person.page.locator("[data-primary]")).to_be_enabled()
        press_on("[data-primary]")
        person.page.locator(f'.table[data-seq="{seq}"]').wait_for(state="detached")

    (record,) = person.records()
    assert record.settings.variant == "hypergammon"
    heard = iter(person.page.evaluate("heard"))
    for event in record.events:
        if isinstance(event, events.Roll | events.Opening):
            is_roll = isinstance(event, events.Roll)
            dice = sorted(event.dice, reverse=True) if is_roll else event.dice
            assert any("{}-{}".format(*dice) in line for line in heard), event
        elif isinstance(event, events.Move):
            play = in_whites_numbers(event.play) if event.side == 1 else event.play
            assert any((play or "cannot play") in line for line in heard), event
