"""What a newcomer would pass either works or is refused in words."""

import io
import pickle
import subprocess
import sys

import pytest

from tavla.engine import CubeState, Score, Situation
from tavla.native import RolloutPlan, computer, duel, new_table, roll_out, run_rollout
from tavla.records import FormatError, MatchRecord, Player, verify
from tavla.records.files import (
    Transcript,
    export_name,
    gnubg_id,
    match_identity,
    read_id,
    read_match,
    read_position_file,
    write_match,
    xgid,
)
from tavla.rules import (
    VARIANTS,
    Board,
    BoardError,
    DiceError,
    IllegalPlayError,
    Match,
    RuleError,
    Settings,
    SettingsError,
    Staging,
    board_hash,
    legal_plays,
    outcome,
    parse_play,
    variant,
)
from tests.support.cases import SAMPLES

CLASSIC = VARIANTS["classic"]
START = Board.start(CLASSIC)
MAT = SAMPLES / "short.mat"
RECORD = SAMPLES / "match-v1.json"
XGID = "XGID=-b----E-C---eE---c-e----B-:1:-1:1:52:2:4:0:7:10"
OPENED = Match.new("classic", 7).roll(3, 1)


@pytest.mark.parametrize("dice", [(3, 1), [3, 1], "31", "3-1", "3 1", 31])
def test_dice_in_any_form(dice):
    assert legal_plays("classic", "start", dice) == OPENED.plays
    assert parse_play("classic", str(START), dice, "8/5 6/5") == OPENED.game.read_play("8/5 6/5")
    assert Staging.start("classic", START, dice).dice_left == (3, 1)
    assert Match.new("classic", 7).roll(dice) == OPENED


@pytest.mark.parametrize("key", VARIANTS)
def test_a_variant_and_its_key_stand_for_each_other(key):
    game = VARIANTS[key]
    assert Board.parse(key, str(Board.start(key))) == Board.start(game)
    assert outcome(key, "start") is None
    assert Match.new(game, 3) == Match.new(key, 3)
    assert Match.start(key) == new_table(game).match
    assert Match.at("start", key) == Match.new(key, None)
    assert variant(game) == game


def test_a_variant_brings_its_house_rules():
    settings = Match.new(variant("nardi", koks=True), 5, cube=True).settings
    assert settings == Settings("nardi", 5, {"koks": True, "cube": True})
    assert pickle.loads(pickle.dumps(Settings(CLASSIC, start=START))).start == str(START)


def test_a_file_in_any_form():
    expected = read_match(MAT.read_bytes())
    text = MAT.read_text(encoding="utf-8")
    forms = [MAT, str(MAT), text, io.StringIO(text), io.BytesIO(MAT.read_bytes()), expected]
    assert all(read_match(form) == expected for form in forms)
    assert read_position_file(MAT) is None
    assert write_match(MAT, "sgf") == write_match(expected, ".sgf")
    assert export_name(MAT, "mat") == export_name(expected, ".mat")
    record = MatchRecord.from_json(RECORD)
    assert match_identity(record) == match_identity(Transcript.of(RECORD))
    assert verify(RECORD) is verify(str(RECORD)) is verify(record.to_json()) is None


def test_an_id_is_a_situation_and_back():
    expected = Situation(CLASSIC, START, CubeState(2, "opponent"), Score(5, 3))
    assert Situation.of(XGID) == Situation.of(read_id(XGID)) == expected
    assert Situation.of(gnubg_id(XGID)) == expected
    assert xgid(Match.at(XGID)) == XGID
    assert Situation.of(xgid(expected)) == expected
    assert Situation.of(OPENED) == Situation.of(OPENED.game)
    money = Situation.of("XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:3:0:10")
    assert (money.variant.jacoby, money.variant.beavers, money.score) == (True, True, None)


def test_the_engine_takes_any_position():
    engine = computer(3, depth="quick")
    ranked = engine.rank(Situation.of(OPENED.game), (3, 1))
    assert engine.rank(OPENED) == engine.rank(xgid(OPENED)) == ranked
    assert engine.rank(Situation("classic", "start", (1, "centre"), (7, 7), True), "31") == ranked
    assert OPENED.play(ranked[0]) == OPENED.play(ranked[0].result) == OPENED.play("8/5 6/5")
    assert engine.evaluate(XGID) == engine.evaluate(Situation.of(XGID))
    table = new_table(Match.at(OPENED), ["Ann", Player("Bob")])
    assert table.apply(engine.decide(table)).match == table.play(ranked[0]).match
    assert RolloutPlan(OPENED, "31", OPENED.plays[:1]).results == (OPENED.plays[0].result,)
    assert RolloutPlan(OPENED, "31", ["8/5 6/5"]).results == (ranked[0].result,)
    assert Situation.of(OPENED).after(ranked[0]).board == ranked[0].result.flipped()
    assert roll_out("1:1/6:5", trials=2).chances.win == 1


REFUSALS = [
    (lambda: Board.start("chess"), SettingsError, "choose from classic"),
    (lambda: Board.start(None), TypeError, "a Variant or its key"),
    (lambda: legal_plays(START, "classic", "31"), TypeError, "a Variant or its key"),
    (lambda: legal_plays("classic", OPENED, "31"), TypeError, "match.game.board"),
    (lambda: legal_plays("classic", START, "71"), DiceError, "write the dice like"),
    (lambda: legal_plays("classic", START, None), DiceError, "two whole numbers"),
    (lambda: board_hash(OPENED), TypeError, "a Board"),
    (lambda: OPENED.game.board_for("white"), TypeError, "Side.WHITE"),
    (lambda: OPENED.game.staging().step("bar", 3), TypeError, "two numbers"),
    (lambda: computer(plies="2"), SettingsError, "not '2'"),
    (
        lambda: computer().evaluate(Situation(CLASSIC, START, CubeState(2, "me"))),
        FormatError,
        "owner",
    ),
    (lambda: roll_out(XGID, "31"), SettingsError, "trials, not '31'"),
    (lambda: Match.new().roll(3), DiceError, "write the dice like"),
    (lambda: Settings("nardi", 5, ["koks"]), TypeError, "house rules"),
    (lambda: OPENED.play(3), TypeError, "notation"),
    (lambda: OPENED.play(START), IllegalPlayError, "no legal play leads"),
    (lambda: OPENED.apply(None), TypeError, 'means "roll"'),
    (lambda: OPENED.apply("double"), TypeError, "an event"),
    (lambda: new_table(OPENED), SettingsError, "has begun"),
    (lambda: new_table("classic", "Ann"), TypeError, "two players"),
    (lambda: new_table("classic", dice=42), TypeError, "SealedDice"),
    (lambda: read_match("missing.mat"), FileNotFoundError, "missing.mat"),
    (lambda: read_match(SAMPLES / "career-v1.json"), FormatError, "career-v1.json"),
    (lambda: write_match(OPENED, ".mat"), TypeError, "keeps no history"),
    (lambda: write_match(MAT, "out.sgf"), FormatError, "only the name's extension"),
    (lambda: verify(read_match(MAT)), TypeError, "no sealed dice"),
    (lambda: read_id(MAT), TypeError, "as text"),
    (lambda: xgid(Match.new("nardi")), SettingsError, "no ID can describe"),
    (lambda: Situation.of(7), TypeError, "a position"),
    (lambda: Situation.of(XGID, "nardi"), SettingsError, "give board text"),
    (lambda: Situation.of(OPENED, "nardi"), SettingsError, "of classic, not of nardi"),
    (lambda: Situation.of(Board.start("aceydeucey")), BoardError, "classic has none"),
    (lambda: computer().rank(START), DiceError, "no dice"),
    (lambda: Board.parse("classic", "XGID=-b----E-C---eE---c-e----B-"), BoardError, "Match.at"),
    (lambda: Match.new("backgammon"), SettingsError, "which is backgammon"),
    (lambda: computer().evaluate("-/6:1"), BoardError, "already over"),
    (lambda: computer().evaluate(Situation(CLASSIC, START, 2)), TypeError, "CubeState"),
    (lambda: computer().decide(OPENED.game), TypeError, "Match.at"),
    (lambda: next(run_rollout(RolloutPlan(XGID))), TypeError, "RolloutState.begin"),
    (lambda: duel(print, "novice"), TypeError, "the `rank` of an Engine"),
    (lambda: duel("expert", "expert", "classic", "9"), SettingsError, "games"),
]


@pytest.mark.parametrize(("call", "error", "words"), REFUSALS)
def test_a_call_that_cannot_work_says_why(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_a_match_file_prints_as_one_line():
    table = new_table(Settings("nardi", 5), ("Ann", "Bo"))
    assert str(Transcript.of(table)) == "Ann 0, Bo 0 (nardi, to 5)"


def test_the_referee_loads_the_library_only_when_it_is_used():
    program = """
import sys
import tavla.engine, tavla.records.files
from tavla.rules import Match, Settings, library
match = Match.start(Settings())
assert not hasattr(library, "__path__")
assert not {"tavla.arguments", "tavla.drawing"} & set(sys.modules)
assert all(getattr(library, name) for name in library.__all__)
"""
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize("length", [0, "money"])
def test_a_wrong_length_names_the_one_for_money_play(length):
    with pytest.raises(SettingsError, match="money play has the length None"):
        Match.new("classic", length)


def test_an_action_at_the_wrong_moment_says_what_the_game_waits_for():
    rolled = Match.new("classic", 7).roll(3, 1)
    with pytest.raises(RuleError, match="a double comes before the roll"):
        rolled.double()
    with pytest.raises(RuleError, match="a double waits for its answer"):
        rolled.play("8/5 6/5").double().roll(2, 1)
