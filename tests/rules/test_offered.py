"""The table of what is on offer beyond the referee and the engine."""

import pytest

from tavla.protocol.features import declared_features
from tavla.protocol.log import settings_of
from tavla.records import FormatError, files
from tavla.rules import ROTATIONS, VARIANTS, Settings, variant
from tavla.rules.offered import (
    OFFERED,
    OFFERED_VARIANTS,
    NotOfferedError,
    options_of,
    require_offered,
    require_offered_game,
)
from tests.support.cases import SAMPLES

WAITING = [key for key in (*VARIANTS, *ROTATIONS) if key not in OFFERED]


def test_the_referee_has_every_house_rule_on_offer():
    for key, rules in OFFERED_VARIANTS.items():
        assert set(rules) <= set(VARIANTS[key].house_rules)


@pytest.mark.parametrize("key", WAITING)
def test_a_game_that_is_not_on_offer_is_refused_online_and_never_declared(key):
    with pytest.raises(NotOfferedError, match=f"{key} is not available here yet"):
        settings_of({"variant": key, "length": 1, "options": {}})
    assert f"game:{key}" not in declared_features()


def test_so_is_a_house_rule():
    with pytest.raises(NotOfferedError, match="nardi with the house rule cube"):
        require_offered(Settings("nardi", 5, {"cube": True}))
    with pytest.raises(NotOfferedError, match="mahbusa with the house rule scoring"):
        require_offered_game(variant("mahbusa", scoring="checkers"))


def test_a_position_names_a_rule_that_is_not_on_offer_only_if_it_is_in_use():
    assert options_of(variant("portes")) == {"opening_roll": "reroll"}
    ruled = variant("portes", no_hit_and_run=True, next_game="opening_roll")
    assert variant("portes", **options_of(ruled)) == ruled


def test_a_match_file_of_a_game_that_is_not_on_offer_says_so():
    record = (SAMPLES / "match-v1-ladder.json").read_bytes()
    mat = b'; [Variation "Gul Bara"]\n\n 1 point match\n\n Game 1\n A : 0   B : 0\n  1) 21: 24/21\n'
    for data in (record, mat):
        with pytest.raises(FormatError, match="gulbara is not available here yet"):
            files.read_match(data)
