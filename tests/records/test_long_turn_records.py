"""Records of the games in which one roll leads to several plays."""

import json

import pytest

from tavla.dice import SealedDice
from tavla.records import FormatError, MatchRecord, Table, verify
from tavla.rules import Due, Phase, events
from tests.support.cases import SAMPLES

NAMES = ["match-v1-ladder.json", "match-v1-acey-deucey.json"]


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", NAMES)
def test_the_sample_verifies_and_is_written_as_it_was_read(name):
    record = MatchRecord.from_json(sample(name))
    assert verify(record) is None
    assert record.to_json() == sample(name)


@pytest.mark.parametrize(("name", "due"), [(NAMES[0], Due.PASSED), (NAMES[1], Due.NAMING)])
def test_a_table_resumes_in_the_middle_of_a_turn_and_keeps_its_dice(name, due):
    record = MatchRecord.from_json(sample(name))
    dice = SealedDice(record.dice.seal, record.dice.player_seeds)
    cut = next(count for count, match in enumerate(record.replay()) if match.game.owed.due is due)
    table = Table.open(record.settings, dice, history=record.events[:cut])
    assert table.match.phase in (Phase.PLAY, Phase.NAMING)
    for event in record.events[cut:]:
        table = table.roll() if isinstance(event, events.Roll) else table.apply(event)
    assert table.match.hash == record.hash


def test_another_named_double_does_not_verify_and_an_impossible_one_is_not_read():
    data = json.loads(sample("match-v1-acey-deucey.json"))
    naming = next(event for event in data["events"] if event["type"] == "name_double")
    naming["die"] = naming["die"] % 6 + 1
    assert verify(MatchRecord.from_dict(data)).code == "illegal"
    naming["die"] = 7
    with pytest.raises(FormatError, match="a die must be a whole number from 1 to 6"):
        MatchRecord.from_dict(data)
