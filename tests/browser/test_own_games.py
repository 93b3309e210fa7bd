"""New Match and the Codex lead with the player's own games."""

from playwright.sync_api import expect

from tavla.rules import Settings
from tests.support.tables import against, random_match


def test_a_game_comes_out_of_the_fold_once_it_has_been_played(person):
    cards = person.page.locator(".games label strong")
    person.keep(random_match(Settings("fevga"), 1, against("novice")))
    person.visit("#/new")
    expect(cards).to_have_text(["Backgammon", "Nackgammon", "Hypergammon", "Fevga"])

    person.choose_game("Plakoto")
    expect(person.page.locator(".games :checked")).to_have_count(1)
    person.touch(person.page.get_by_text("More games · Plakoto"))
    expect(cards).to_have_count(4)
    person.tap("Start")
    person.is_on("Match")

    person.visit("?lang=ru#/codex")
    tiles = person.page.locator(".games .tile button")
    expect(tiles).to_have_text(["Длинные нарды", "Короткие нарды", "Плакото", "Февга"])
    person.touch(person.page.get_by_text("Другие игры"))
    person.tap("Накгаммон")
    person.is_on("Накгаммон")
