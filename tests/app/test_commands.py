import json
import runpy
from functools import partial
from itertools import islice
from random import Random

import pytest

from tavla.app.catalogue import codex
from tavla.app.match.broken_rules import why_not
from tavla.app.match.turn_view import turn_view
from tavla.app.service import Commands, answer
from tavla.coach.lessons import lessons_of
from tavla.native.library import load_net
from tavla.rules import (
    Board,
    legal_plays,
    outcome,
    parse_play,
    variant,
)
from tavla.rules.variants import GAME_KEYS
from tests.app.pyodide import WEB
from tests.app.tour import action, any_action, asker, replies, setup
from tests.support.cases import SAMPLES


@pytest.fixture
def ask():
    return asker(partial(answer, Commands(load_net)))


def after_steps(stacks, steps):
    """What the page does with steps, knowing no rules."""
    stacks = list(stacks)
    for step in steps:
        hit = [(step["target"], step["sends"])] if step["sends"] is not None else []
        for source, target in [*hit, (step["source"], step["target"])]:
            stacks[source], stacks[target] = (
                stacks[source][:-1],
                stacks[target] + stacks[source][-1],
            )
    return stacks


@pytest.mark.parametrize("key", GAME_KEYS)
def test_the_steps_of_each_play_lead_to_the_next_view(ask, key):
    begun, *rest = replies(ask, setup(key, "regular", length=2))
    stacks = begun["view"]["board"]["stacks"]
    for reply in rest:
        if reply["event"]["type"] != "next_game":
            steps = reply["event"].get("steps", [])
            assert after_steps(stacks, steps) == reply["view"]["board"]["stacks"]
        stacks = reply["view"]["board"]["stacks"]
    *running, last = (json.dumps(reply) for reply in rest)
    assert begun["header"]["seed"] in last
    assert not any(begun["header"]["seed"] in reply for reply in running)


def test_a_repeated_action_is_refused_and_reopening_gives_the_same_roll(ask):
    begun, opened = islice(replies(ask, setup("tavla")), 2)
    again = {"match": begun["view"]["id"], "seq": 0, "action": action("advance"), "seed": 5}
    assert ask("act", **again)["error"]["code"] == "not_open"
    ask("open", saved={"header": begun["header"], "events": []})
    assert ask("act", **again) == opened


def test_a_player_cannot_act_for_the_computer(ask):
    views = (reply["view"] for reply in replies(ask, setup("classic", "novice")))
    view = next(view for view in views if view["actor"] == 1)
    refused = ask("act", match=view["id"], seq=view["seq"], action=action("roll"), seed=0)
    assert refused["error"]["code"] == "not_your_turn"


def test_a_forfeit_is_charged_to_whoever_made_it(ask):
    for side in (0, 1):
        *_, reply = islice(replies(ask, setup("tavla")), 4)
        at = {"match": reply["view"]["id"], "seq": reply["view"]["seq"], "seed": 0}
        ended = ask("act", **at, action=action("forfeit", side=side))
        assert ended["finished"]["summary"]["winner"] == 1 - side


def test_a_version_1_stored_match_plays_on(ask):
    view = ask("open", saved=json.loads((SAMPLES / "table-v1.json").read_text()))
    assert (view["seq"], view["setup"]["variant"]) == (20, "plakoto")
    reply = ask("act", match=view["id"], seq=20, action=any_action(view, Random(0)), seed=0)
    assert reply["view"]["seq"] == 21


@pytest.mark.parametrize(
    ("key", "text", "dice", "source", "target", "rule"),
    [
        ("classic", "24:2,13:2/6:2", (5, 1), 24, 19, "point_closed"),
        ("classic", "24:2,13:2/6:2", (5, 1), 24, 20, "wrong_distance"),
        ("classic", "24:1/12:2", (6, 5), 24, 19, "higher_die"),
        ("classic", "bar:1,13:2/6:2", (5, 1), 13, None, "bar_first"),
        ("plakoto", "19:1p,13:2/6:1", (2, 1), 19, None, "pinned"),
        ("fevga", "24:14,20:1/24:15", (2, 1), 24, None, "runner"),
    ],
)
def test_an_illegal_attempt_is_explained(key, text, dice, source, target, rule):
    turn, _ = turn_view(variant(key), Board.parse(variant(key), text), dice, 0)
    assert why_not(turn["position"], [], source - 1, target and target - 1) == rule


VALUES_OF_LESSONS = {
    "score": 2,
    "mother": 2,
    "score_single": 1,
    "score_counted": 7,
    "counting": 7,
    "counted_mother": 15,
}


@pytest.mark.parametrize("key", GAME_KEYS)
def test_the_referee_accepts_every_lesson(key):
    for lesson, view in zip(lessons_of(key), codex()[key], strict=True):
        game, board = lesson.variant, lesson.board
        assert Board.parse(game, str(board)) == board
        assert outcome(game, board) is None
        if lesson.dice and not lesson.then:
            play = parse_play(game, board, lesson.dice, lesson.play)
            assert play in legal_plays(game, board, lesson.dice)
            [staged] = view["actions"]
            goals = [int(node) for node, way in staged["ways"].items() if not way]
            assert any(staged["turn"]["nodes"][goal]["complete"] for goal in goals)
            end = outcome(game, play.result)
            assert (end and end.value) == VALUES_OF_LESSONS.get(lesson.topic)


@pytest.mark.parametrize(
    ("key", "topic", "source", "target", "rule"),
    [
        ("classic", "enter", 25, 20, "point_closed"),
        ("plakoto", "pinned", 19, 14, "pinned"),
        ("nardi", "block", 24, 21, "point_closed"),
        ("fevga", "block", 24, 21, "point_closed"),
        ("nardi", "six_block", 11, 6, "six_block"),
        ("tawla31", "home_runner", 24, 21, "home_runner"),
        ("tawla31", "block", 24, 21, "point_closed"),
        ("gulbara", "block", 24, 21, "point_closed"),
        ("gioul", "block", 24, 21, "point_closed"),
        ("aceydeucey", "enter", 25, 20, "point_closed"),
    ],
)
def test_what_a_lesson_says_is_forbidden_is_forbidden(key, topic, source, target, rule):
    turn = next(view["actions"][0]["turn"] for view in codex()[key] if view["topic"] == topic)
    assert why_not(turn["position"], [], source - 1, target - 1) == rule


def test_the_typescript_types_have_not_drifted():
    generated = runpy.run_path(str(WEB / "build" / "message_types.py"))["sources"]()
    assert {path: path.read_text("utf-8") for path in generated} == generated, "run `make types`"
