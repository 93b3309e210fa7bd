"""Reviews, statistics, hints, rollouts and duels, as a program calls them."""

import json
import re
import runpy
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tavla.analysis import hint, review, rollout, stats
from tavla.drawing import draw
from tavla.engine import EngineError, RankedPlay, Situation
from tavla.native import computer, duel
from tavla.records import FormatError
from tavla.records.files import read_id, read_match
from tavla.rules import Board, DiceError, IllegalPlayError, Match, SettingsError, Side, legal_plays
from tests.cli.test_commands import answers
from tests.support.cases import SAMPLES
from tests.support.match_files import cut_short

MAT = SAMPLES / "short.mat"
EXAMPLES = Path(__file__).parents[2] / "examples"


def test_a_review_says_what_the_command_says():
    reviewed = review(MAT, depth="quick")
    (printed,) = answers("review", MAT, "--json", "--depth", "quick")
    assert [rating._asdict() for rating in reviewed.ratings] == printed["ratings"]
    assert reviewed.rating("right") == reviewed.rating(Side.BLACK) == reviewed.ratings[1]
    wrong_pass = next(error for error in reviewed.errors if error.kind == "take")
    assert (wrong_pass.made, wrong_pass.best) == ("pass", "take")
    assert wrong_pass.reason.endswith(".")
    assert "to take or pass" in str(draw(wrong_pass))
    assert hint(wrong_pass, depth="quick").cube.take
    with pytest.raises(SettingsError, match="neither is 'Nobody'"):
        reviewed.rating("Nobody")


def test_the_report_draws_each_error_with_its_id():
    reviewed = review(MAT, depth="quick")
    html = reviewed.html()
    assert html.count('class="board"') == len(reviewed.errors) > 0
    assert "<pre" not in html
    for error in reviewed.errors:
        assert f"<code>{error.position_id}</code>" in html
        assert Situation.of(error.position_id)[:4] == error.situation[:4]
        assert read_id(error.position_id).dice == error.dice


def test_a_name_stays_text_in_a_picture_and_in_a_notebook():
    transcript = read_match(MAT)._replace(players=('<b>"&', "</svg><script>"))
    reviewed = review(transcript, depth="quick")
    assert '<b>"&' in "".join(ElementTree.fromstring(reviewed.errors[0]._repr_svg_()).itertext())
    assert "<script" not in reviewed.html() + reviewed._repr_html_()


@pytest.mark.parametrize("name", ["match-v1-acey-deucey.json", "match-v1-ladder.json"])
def test_every_decision_of_a_long_turn_can_be_told_and_drawn(name):
    transcript = read_match(SAMPLES / name)
    game = transcript.games[0]
    reviewed = review(
        transcript._replace(games=(game._replace(acts=game.acts[:40]),)), depth="quick"
    )
    for decision in reviewed.decisions:
        assert ElementTree.fromstring(decision.picture().svg) is not None
        assert ("Better" in str(decision)) == (decision.loss > 0)
        assert Board.parse(decision.situation.variant, decision.position_id)
    assert reviewed.html().count("<details") == len(reviewed.errors)


def test_statistics_are_the_commands(tmp_path):
    (tmp_path / "a.mat").write_bytes(MAT.read_bytes())
    (tmp_path / "bad.mat").write_text("nothing")
    summary = stats(tmp_path, "Right", depth="quick")
    assert [Path(each["file"]).name for each in summary["unreadable"]] == ["bad.mat"]
    (printed,) = answers(
        "stats", tmp_path / "a.mat", "--player", "Right", "--json", "--depth", "quick"
    )
    assert json.loads(json.dumps(summary | {"unreadable": []})) == printed
    again = stats([read_match(MAT), MAT, MAT.read_bytes()], ["R", "Right"], depth="quick")
    assert (again["matches"], again["duplicates"], again["pr"]) == (1, 2, summary["pr"])
    with pytest.raises(FormatError, match="Did you mean 'Right'"):
        stats(MAT, "Rigt")
    with pytest.raises(FormatError, match=r"missing\.mat"):
        stats("missing.mat", "Right")


def test_a_last_roll_is_judged_exactly_by_both():
    # Two checkers on the 2-point are borne off by 26 of the 36 rolls.
    for advice in (hint("2:2/1:1"), rollout("2:2/1:1", trials=36)):
        assert advice.cube.chances.win == pytest.approx(26 / 36, abs=1e-3)
        assert advice.equity == pytest.approx(2 * 16 / 36, abs=1e-2)
        assert str(advice).startswith("Double, take.")


def test_plays_have_their_notation_and_a_blocked_turn_has_one():
    advice = rollout("6:1,1:1/1:1", "61", trials=36)
    assert (str(advice.plays[0].play), advice.standard_error) == ("6/off 1/off", 0)
    closed_out = "bar:1/6:2,5:2,4:2,3:2,2:2,1:2"
    for ask in (hint, lambda *question: rollout(*question, trials=2)):
        assert [each.play.steps for each in ask(closed_out, "61").plays] == [()]
    with pytest.raises(SettingsError, match="name a double"):
        hint(Match.new("aceydeucey").roll(6, 1).roll(2, 1).play("in/22"))


class FirstPlay:
    calls = 0

    def rank(self, situation, dice, seed=0):
        self.calls += 1
        return legal_plays(situation.variant, situation.board, dice, situation.owed.steps)


@pytest.mark.parametrize("key", ["hypergammon", "aceydeucey", "gioul"])
def test_an_engine_of_ones_own_keeps_its_state_and_ties_with_itself(key):
    engine = FirstPlay()
    assert duel(engine, engine, key, 2).points_per_game == 0
    assert engine.calls > 4


def test_a_computer_plays_as_its_level_does():
    by_name = duel("expert", "regular", "hypergammon", 20, seed=1)
    assert duel(computer("expert"), computer("regular"), "hypergammon", 20, seed=1) == by_name
    expert = computer("expert")
    assert duel(expert, expert, "hypergammon", 20).points_per_game == 0


@pytest.mark.parametrize(
    ("answer", "words"),
    [([RankedPlay(Board.parse("classic", "-/6:15"), 1, None)], "no legal play"), (None, "a list")],
)
def test_a_cheat_is_stopped(answer, words):
    class Cheat:
        def rank(self, situation, dice, seed=0):
            return answer

    with pytest.raises(EngineError, match=words):
        duel(Cheat(), "novice", games=2)


def test_an_engine_that_takes_no_seed_is_told_so():
    class Forgetful:
        def rank(self, situation, dice):
            return []

    with pytest.raises(EngineError, match="must take a situation, dice and a seed"):
        duel(Forgetful(), "novice", games=2)


def test_a_picture_in_text_names_whole_plays_with_their_hits():
    for error in review(SAMPLES / "short.mat", depth="quick").errors:
        if error.kind == "play":
            assert str(error.picture()).endswith(f"Play {error.best}, instead of {error.made}")
    picture = draw("20:1,6:2/11:1,4:2", dice=61, arrows=[(20, 14), (14, 13)])
    assert str(picture).endswith("Play 20/14*/13")


def test_a_candidate_prints_as_its_play_and_its_equity():
    assert str(hint("2:1,1:1/6:3", 21).plays[0]) == "2/off 1/off (+1.000)"


@pytest.mark.parametrize(
    ("name", "arguments", "words"),
    [("bot", ["2"], "Against the novice"), ("analysis", [], "XGID="), ("analysis", [MAT], "Right")],
)
def test_the_examples_run(name, arguments, words, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", [name, *map(str, arguments)])
    runpy.run_path(str(EXAMPLES / f"{name}.py"), run_name="__main__")
    printed = capsys.readouterr().out
    assert words in printed
    assert "Better: " in printed


def test_a_damaged_match_is_printed_and_counted_with_a_warning(tmp_path):
    assert "Warning" not in str(review(MAT, depth="quick"))
    file = tmp_path / "cut.mat"
    file.write_bytes(cut_short(MAT.read_bytes()))
    assert stats(file, "Right", depth="quick")["faulty"] == [str(file)]
    reviewed = review(file, depth="quick")
    assert str(reviewed).endswith(f"Warning: {reviewed.transcript.warnings[-1]}")


def test_the_graph_has_a_scale_a_line_for_each_game_and_a_link_to_each_error():
    reviewed = review(MAT, depth="quick")
    html = reviewed.html()
    graph = ElementTree.fromstring(re.search("<figure.*</figure>", html)[0])
    assert {"+1", "0", "Game 1"} <= {text.text for text in graph.iter("text")}
    assert len(list(graph.iter("polyline"))) == len(reviewed.transcript.games)
    links = list(graph.iter("a"))
    assert [link.findtext("title") for link in links] == list(map(str, reviewed.errors))
    assert [link.get("href")[1:] for link in links] == re.findall('id="(error-.*?)"', html)


def test_advice_prints_the_difference_and_the_chance_of_the_match():
    advice = hint(Match.new("classic", 1).roll(3, 1), depth="quick")
    headings, _, second, *_ = (re.split(" {2,}", line) for line in str(advice).splitlines())
    assert headings == ["Play", "Equity", "Diff", "MWC", "Wins", "Gammons won", "Gammons lost"]
    equity = advice.plays[1].equity
    assert second[2:4] == [f"{equity - advice.equity:+.3f}", f"{(equity + 1) / 2:.2%}"]
    for_money = str(hint("6:2,5:2/6:2,5:2", depth="quick"))
    assert "Diff" in for_money
    assert "MWC" not in for_money


def test_a_rollout_of_plays_that_are_named():
    race = "6:2,5:2/6:2,5:2"

    def rolled_out(plays, dice="21"):
        return {str(each.play) for each in rollout(race, dice, plays=plays, trials=4).plays}

    best, second, *_, worst = hint(race, "21").plays
    assert rolled_out(["6/4 6/5", "5/3 5/4", "6/5 6/4"]) == {"6/5 6/4", "5/4 5/3"}
    assert rolled_out(str(worst.play)) == {str(best.play), str(worst.play)}
    assert rolled_out(best) == {str(best.play), str(second.play)}
    with pytest.raises(IllegalPlayError, match="'6/1' is not a legal play"):
        rolled_out(["6/1"])
    with pytest.raises(DiceError):
        rolled_out(["6/3"], dice=None)
    with pytest.raises(SettingsError, match="empty"):
        rolled_out([])
    flags = ("--play", "6/4 6/5", "--play", "5/3 5/4", "--trials", "4", "--json")
    (printed,) = answers("rollout", race, "21", *flags)
    assert {play["notation"] for play in printed["plays"]} == {"6/5 6/4", "5/4 5/3"}
