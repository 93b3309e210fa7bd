"""Which games each language leads with."""

import pytest

from tavla.app.catalogue import catalogue

CATALOGUE = catalogue()


@pytest.mark.parametrize("language", CATALOGUE["first_setups"])
def test_a_language_leads_with_its_first_match_and_names_only_real_games(language):
    games = CATALOGUE["regional_games"][language]
    assert games[0] == CATALOGUE["first_setups"][language]["variant"]
    assert set(games) <= {variant["key"] for variant in CATALOGUE["variants"]}
