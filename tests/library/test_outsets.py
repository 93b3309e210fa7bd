"""Matches that begin at a score or at a position, and their records."""

import json
import pickle
from dataclasses import replace

import pytest

from tavla.analysis import review
from tavla.app.coach.replays import recorded_game
from tavla.engine import Situation
from tavla.records import FormatError, MatchRecord, NewerVersionError, verify
from tavla.records.files import read_match, write_match
from tavla.rules import VARIANTS, BoardError, Match, Phase, SettingsError, Side, events
from tests.support.cases import SAMPLES
from tests.support.tables import random_match

RACE = "XGID=-BB-A----------------a-bb-:1:-1:1:52:2:3:0:5:10"
SAMPLE = SAMPLES / "match-v2.json"


def after_white_resigns(match):
    match = match.roll(2, 1).apply(events.Resign(Side.WHITE, 1))
    return match.apply(events.Accept(Side.BLACK)).apply(events.NextGame())


@pytest.mark.parametrize(
    ("score", "post_crawford", "first", "second"),
    [
        ((6, 2), False, True, False),
        ((6, 2), True, False, False),
        ((2, 5), False, False, True),
        ((6, 5), False, True, False),
    ],
)
def test_the_crawford_game_comes_once(score, post_crawford, first, second):
    match = Match.new("classic", 7, score=score, post_crawford=post_crawford)
    assert (match.score, match.game.is_crawford) == (score, first)
    assert match.game.away == (7 - score[0], 7 - score[1])
    assert after_white_resigns(match).game.is_crawford == second


def test_double_match_point_is_after_the_crawford_game():
    assert not Match.new("classic", 7, score=(6, 6)).game.is_crawford


@pytest.mark.parametrize("score", [(7, 0), (-1, 0), (1,), "2-4", (1.0, 2)])
def test_an_impossible_score(score):
    with pytest.raises(SettingsError, match="from 0 to 6"):
        Match.new("classic", 7, score=score)


def test_an_impossible_position():
    with pytest.raises(BoardError, match="already over"):
        Match.at("-/6:1")
    with pytest.raises(SettingsError, match="that cube"):
        Match.at("XGID=-BB-A----------------a-bb-:1:1:1:00:4:0:1:5:10")
    with pytest.raises(SettingsError, match="after a 1-2"):
        Match.at(Match.new("aceydeucey").roll(6, 1).roll(2, 1).play("in/22"))
    with pytest.raises(SettingsError, match="1 point away"):
        Match.new("classic", 7, post_crawford=True)


@pytest.mark.parametrize("key", VARIANTS)
def test_a_match_at_a_position_has_its_situation(key):
    match = Match.new(key, 5, score=(4, 1)).roll(6, 4)
    for _ in range(5):
        match = match.play(match.plays[0]) if match.phase is Phase.PLAY else match.roll(5, 3)
        resumed = Match.at(match)
        assert Situation.of(resumed) == Situation.of(match)
        assert resumed.game.dice == match.game.dice


def test_the_mover_may_double_at_once_and_the_next_game_begins_as_usual():
    match = Match.at("6:1/6:5").double().drop()
    assert match.score == (1, 0)
    assert match.apply(events.NextGame()).game.board == Match.new().game.board


def test_a_record_from_a_position_replays_verifies_and_is_reviewed():
    settings = Match.at(RACE).settings
    record = random_match(settings, seed=2).record()
    assert pickle.loads(pickle.dumps(settings)) == settings
    assert MatchRecord.from_json(record.to_json()) == record
    assert verify(record) is None
    assert verify(replace(record, settings=replace(settings, score=(0, 3)))) is not None
    assert recorded_game(record.to_json().encode(), 0, Side.WHITE)["score"] == (2, 3)
    assert review(record, depth="quick").decisions[0].position_id == RACE
    with pytest.raises(FormatError, match="middle of a game"):
        write_match(record, ".mat")


@pytest.mark.parametrize("extension", [".mat", ".sgf"])
def test_a_file_holds_a_match_from_a_score(extension):
    table = random_match(Match.new("hypergammon", 3, score=(2, 1)).settings)
    transcript = read_match(write_match(table, extension))
    assert (transcript.games[0].score, transcript.games[0].is_crawford) == ((2, 1), True)
    assert (transcript.score, transcript.warnings) == (table.match.score, ())


def test_the_sample_keeps_opening_and_only_an_outset_raises_the_version():
    assert verify(SAMPLE) is None
    assert MatchRecord.from_json(SAMPLE).to_json() == SAMPLE.read_text(encoding="utf-8")
    assert MatchRecord.from_json(SAMPLES / "match-v1.json").to_dict()["version"] == 1
    with pytest.raises(NewerVersionError):
        MatchRecord.from_dict(json.loads(SAMPLE.read_bytes()) | {"version": 3})


@pytest.mark.parametrize(
    "damage",
    [{"cube": 3}, {"cube_owner": None}, {"dice": [0, 9]}, {"score": [5, 0]}, {"board": "-/1:1"}],
)
def test_a_damaged_outset_is_refused(damage):
    data = json.loads(SAMPLE.read_bytes())
    with pytest.raises(FormatError):
        MatchRecord.from_dict(data | {"outset": data["outset"] | damage})
