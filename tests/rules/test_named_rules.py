"""The house rules that a stored position names."""

from tavla.rules import variant
from tavla.rules.named_rules import options_of


def test_a_position_names_a_later_rule_only_if_it_is_in_use():
    assert options_of(variant("portes")) == {"opening_roll": "reroll"}
    ruled = variant("portes", no_hit_and_run=True, next_game="opening_roll")
    assert variant("portes", **options_of(ruled)) == ruled
