"""Which games each language leads with."""

import pytest

from tavla.app.catalogue import catalogue
from tavla.rules import Settings

CATALOGUE = catalogue()


@pytest.mark.parametrize("language", CATALOGUE["first_setups"])
def test_a_language_leads_with_its_first_match_and_names_only_real_games(language):
    games = CATALOGUE["regional_games"][language]
    assert games[0] == CATALOGUE["first_setups"][language]["variant"]
    assert set(games) <= {variant["key"] for variant in CATALOGUE["variants"]}


VIEWS = {view["key"]: view for view in CATALOGUE["variants"]}


def test_the_names_of_one_game_are_known_and_no_language_leads_with_two():
    shared = {tuple(view["names"]) for view in VIEWS.values() if len(view["names"]) > 1}
    assert shared == {("tavla", "portes", "frangieh", "takhteh"), ("plakoto", "mahbusa")}
    for games in CATALOGUE["regional_games"].values():
        assert len({VIEWS[key]["names"][0] for key in games}) == len(games)


def test_each_region_has_its_own_games_in_view():
    games = CATALOGUE["regional_games"]
    assert games["ar"] == ["frangieh", "mahbusa", "tawla31"]
    assert games["fa"][0] == "takhteh"
    assert "aceydeucey" in games["en"]
    assert all(any(Settings(key).games[0].ladder for key in games[x]) for x in ("tr", "el", "ru"))


def test_a_match_is_longer_where_checkers_are_counted():
    def lengths(key):
        return [(form["usual_length"], form["longest"]) for form in VIEWS[key]["forms"]]

    assert lengths("tawla31") == [(31, 51)]
    assert lengths("aceydeucey") == [(31, 51), (5, 31)]
    assert all(lengths(key) == [(5, 31)] for key in ("gulbara", "gioul", "frangieh", "takhteh"))
    assert VIEWS["mahbusa"]["nets"] == ["pinning31", "pinning"]


def test_the_russian_sport_rules_are_a_match_that_the_referee_accepts():
    [rule_set] = VIEWS["nardi"]["rule_sets"]
    [game] = Settings("nardi", 5, rule_set["options"]).games
    assert (game.cube, game.opening_roll) == (True, "play")
