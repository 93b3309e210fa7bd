"""What a lesson says agrees with the referee."""

import json
import re
from itertools import product

import pytest

from tavla import native
from tavla.app.catalogue import codex
from tavla.coach.lessons import lessons_of
from tavla.engine import CubeState, Situation
from tavla.rules import VARIANTS, Board, Side, legal_plays, parse_play
from tests.app.pyodide import WEB

NARDI = VARIANTS["nardi"]
FACES = range(1, 7)
CODEX = codex()
ENGLISH = json.loads((WEB / "locales" / "en.json").read_text(encoding="utf-8"))
# Each word of the game, and the topics that explain it.
EXPLAINED_BY = {
    r"\b(point|home|tray|bear|borne)": {"board"},
    r"\b(dice|die)\b": {"move"},
    r"\bpips?\b": {"pips"},
    r"\d/\d": {"notation"},
    r"\b(blot|bar)\b": {"hit"},
    r"\bclosed?\b": {"hit", "pin"},
    r"\bhead\b": {"head"},
    r"\breserve\b": {"setup_reserve"},
    r"\b(ladder|climb)": {"ladder"},
    r"\bcube\b": {"cube", "sport_rules"},
}


def doubles_that_let_two_leave_the_head():
    start = Board.start(NARDI)
    rolls = product(FACES, repeat=2)
    replies = {play.result.flipped() for roll in rolls for play in legal_plays(NARDI, start, roll)}
    return {
        f"{die}-{die}"
        for board, die in product({start, *replies}, FACES)
        if any(play.result.mine[24] == 13 for play in legal_plays(NARDI, board, (die, die)))
    }


@pytest.mark.parametrize("path", sorted(WEB.glob("locales/*.json")), ids=lambda path: path.stem)
def test_the_nardi_lesson_names_every_double_that_lets_two_leave(path):
    text = json.loads(path.read_text(encoding="utf-8"))["topic.first_double.text"]
    assert set(re.findall(r"\d-\d", text)) == doubles_that_let_two_leave_the_head()


@pytest.mark.parametrize("key", CODEX)
def test_nothing_is_used_before_it_is_explained(key):
    topics = set()
    for lesson in CODEX[key]:
        topic = lesson["topic"]
        topics.add(topic)
        texts = " ".join(ENGLISH.get(f"topic.{topic}.{part}", "") for part in ("text", "done"))
        for word, explainers in EXPLAINED_BY.items():
            assert topics & explainers or not re.search(word, texts), (topic, word)
        assert "cube" in topics or lesson["board"]["cube"] is None
        assert lesson["shows_pips"] == ("pips" in topics)
    assert {"board", "move", "pips", "notation", "doubles", "bear_off"} <= topics
    assert len(topics & {"score", "score_counted", "score_single"}) == 1


def test_each_sign_of_the_notation_is_explained_once_where_it_first_appears():
    explained = {each["topic"]: each["new_signs"] for each in CODEX["tavli"] if each["new_signs"]}
    assert explained == {
        "doubles": ["twice"],
        "hit": ["hit"],
        "enter": ["bar"],
        "pin": ["pin"],
        "bear_off": ["off"],
    }


@pytest.mark.parametrize("key", VARIANTS)
def test_the_play_of_the_pips_lesson_gives_the_lead(key):
    lesson = next(each for each in lessons_of(key) if each.topic == "pips")
    mine, theirs = parse_play(lesson.variant, lesson.board, lesson.dice, lesson.play).result.pips
    assert mine < theirs


@pytest.mark.parametrize("key", [key for key in VARIANTS if VARIANTS[key].cube])
def test_the_engine_agrees_with_the_double_and_the_take(key):
    by_doubler = {each.doubler: each for each in lessons_of(key)}
    own, opponents = by_doubler[Side.WHITE], by_doubler[Side.BLACK]
    master = native.computer("master")
    for board in (own.board, opponents.board.flipped()):
        evaluation = master.evaluate(Situation(own.variant, board, CubeState()))
        assert evaluation.no_double < evaluation.double_take < 1
        assert evaluation.chances.win < 0.75  # the text's "one game in four, or more"


def test_the_arrows_follow_the_learner_in_either_order_and_stop_if_he_strays():
    lesson = next(each for each in CODEX["classic"] if each["topic"] == "move")
    [play] = lesson["actions"]
    turn = play["turn"]

    def points(index):
        step = turn["steps"][index]
        return step["source"] + 1, step["target"] + 1

    left_after = {
        points(step): [points(each) for each in play["ways"][str(node)]]
        for step, node in turn["nodes"][0]["edges"]
        if str(node) in play["ways"]
    }
    assert left_after == {(8, 5): [(6, 5)], (6, 5): [(8, 5)]}
    assert [turn["steps"][step] for step in play["ways"]["0"]] == play["steps"]


@pytest.mark.parametrize("key", VARIANTS)
def test_the_arrows_touch_every_point_that_the_notation_names(key):
    for lesson in CODEX[key]:
        for play in (action for action in lesson["actions"] if action.get("turn")):
            named = {int(point) for point in re.findall(r"\d+", play["play"].replace("(2)", ""))}
            steps = [play["turn"]["steps"][step] for step in play["ways"]["0"]]
            touched = {step[end] + 1 for step in steps for end in ("source", "target")}
            assert named <= touched, lesson["topic"]


@pytest.mark.parametrize("key", VARIANTS)
def test_the_first_play_offers_two_checkers_only_where_two_may_move(key):
    lesson = next(each for each in lessons_of(key) if each.topic == "move")
    plays = legal_plays(lesson.variant, lesson.board, lesson.dice)
    may_move_two = any(" " in str(play) for play in plays)
    text = next(ENGLISH[each["text"]] for each in CODEX[key] if each["topic"] == "move")
    assert ("Move two checkers" in text) == may_move_two
