"""New Match and the Codex lead with the player's own games."""

from playwright.sync_api import expect

from tavla.rules import Settings
from tests.support.tables import against, random_match


def test_a_game_comes_out_of_the_fold_once_it_has_been_played(person):
    cards = person.page.locator(".games label strong")
    person.keep(random_match(Settings("fevga"), 1, against("novice")))
    person.visit("#/new")
    expect(cards).to_have_text(["Backgammon", "Acey-Deucey", "Nackgammon", "Hypergammon", "Fevga"])

    person.choose_game("Plakoto")
    expect(person.page.locator(".games :checked")).to_have_count(1)
    person.touch(person.page.get_by_text("More games · Plakoto"))
    expect(cards).to_have_count(5)
    person.tap("Start")
    person.is_on("Match")

    person.visit("?lang=ru#/codex")
    tiles = person.page.locator(".games .tile button")
    expect(tiles).to_have_text(["Длинные нарды", "Короткие нарды", "Гюльбара", "Плакото", "Февга"])
    person.touch(person.page.get_by_text("Другие игры"))
    person.tap("Накгаммон")
    person.is_on("Накгаммон")


def test_a_game_brings_its_usual_match_and_its_other_names(arrive):
    stored = {"variant": "portes", "length": 7, "options": {}, "start": None, "level": None}
    person = arrive(setups={"pass": stored | {"names": ["", ""]}})
    page = person.page
    summary = page.locator("footer small")
    person.visit("#/new/pass")
    expect(summary).to_have_text("Portes · To 7 points")
    person.touch(page.get_by_text("More games"))
    expect(page.get_by_role("radio", name="Tavla", exact=True)).to_have_count(0)
    person.tap("Takhteh")
    expect(summary).to_have_text("Takhteh · To 7 points")
    person.touch(page.get_by_text("House rules"))
    expect(page.get_by_role("switch", name="No hit and run")).to_be_checked()

    person.choose("Plakoto")
    person.tap("Mahbusa")
    page.get_by_role("switch", name="Count the checkers").check()
    expect(summary).to_have_text("Mahbusa · Count the checkers · To 31 points")
    person.tap("Any length")
    page.get_by_role("slider", name="Any length").press("End")
    expect(summary).to_have_text("Mahbusa · Count the checkers · To 51 points")

    person.choose("Long Nardi")
    page.get_by_role("switch", name="Russian sport rules").check()
    expect(page.get_by_role("switch", name="Doubling cube")).to_be_checked()
    person.tap("Start")
    person.is_on("Match")
    setup = person.stored()["current/pass"]["view"]["setup"]
    assert (setup["length"], setup["options"]) == (3, {"cube": True, "opening_roll": "play"})
