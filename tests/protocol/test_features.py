"""What a match needs, and what a client does with something that it does not know."""

import json

import pytest

from tavla.protocol import features
from tavla.protocol.features import UpdateNeededError
from tavla.protocol.log import MismatchError
from tavla.protocol.witnessed_match import WitnessedMatch
from tavla.records.codec import write_event
from tavla.rules import Settings
from tavla.rules.variants import GAME_KEYS
from tests.support.cases import SAMPLES
from tests.support.tables import random_match

ENTRIES = json.loads((SAMPLES / "sitting-v1.json").read_text(encoding="utf-8"))["events"]
OPENED = ENTRIES[0]
UNDER_WAY = ENTRIES[:7]


def test_this_release_understands_all_of_version_1():
    assert features.features_of_this_release() >= features.VERSION_1


def test_a_match_needs_its_game_its_house_rules_and_its_events():
    needs = features.needs_of_match(Settings("classic", 3, {"opening_roll": "reroll"}))
    assert needs >= {"game:classic", "rule:opening_roll=reroll", "event:move", "event:double"}
    without_the_cube = features.needs_of_match(Settings("classic", 3, {"cube": False}))
    assert "rule:cube" in without_the_cube
    assert "event:double" not in without_the_cube


@pytest.mark.parametrize("key", GAME_KEYS)
def test_every_event_of_a_game_is_among_its_needs(key):
    settings = Settings(key)
    happened = {f"event:{write_event(event)['type']}" for event in random_match(settings).events}
    assert happened <= features.needs_of_match(settings)


@pytest.mark.parametrize(
    ("terms", "missing"),
    [
        ({"variant": "a_later_game"}, "game:a_later_game"),
        ({"options": {"a_later_rule": True}}, "rule:a_later_rule"),
        ({"options": {"mother_rule": "later"}}, "rule:mother_rule=later"),
    ],
)
def test_unknown_terms_ask_for_an_update(terms, missing):
    with pytest.raises(UpdateNeededError, match=f"update needed.*{missing}"):
        WitnessedMatch(OPENED | {"terms": OPENED["terms"] | terms})


@pytest.mark.parametrize(
    ("entry", "missing"),
    [
        ({"type": "note", "text": "Nice"}, "entry:note"),
        ({"type": "event", "event": {"type": "a_later_event"}, "hash": ""}, "event:a_later_event"),
        (ENTRIES[-1] | {"reason": "a_later_reason"}, "reason:a_later_reason"),
    ],
)
def test_an_unknown_entry_asks_for_an_update_and_changes_nothing(entry, missing):
    witnessed = WitnessedMatch.from_entries(UNDER_WAY)
    with pytest.raises(UpdateNeededError, match=f"update needed.*{missing}"):
        witnessed.hear(entry | {"seq": len(UNDER_WAY) + 1, "at": 0})
    assert witnessed.entries == UNDER_WAY


def test_an_unknown_key_is_kept():
    entries = [entry | {"later": True} for entry in ENTRIES]
    assert WitnessedMatch.from_entries(entries).entries == entries


@pytest.mark.parametrize("entry", [{}, {"type": "event"}, {"type": "event", "event": 7}, OPENED])
def test_a_known_entry_that_is_wrong_is_still_a_mismatch(entry):
    with pytest.raises(MismatchError):
        WitnessedMatch.from_entries([*UNDER_WAY, entry | {"seq": len(UNDER_WAY) + 1}])
