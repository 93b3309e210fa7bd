"""`tavla rollout`."""

import json
import signal
import subprocess

import pytest

from tests.cli.test_commands import TAVLA, answers, tavla

RACE = "6:3,5:3,4:3,3:2/6:3,5:3,4:3,3:2,2:1"
OLD_KEYS = {"trials", "equity", "standard_error", "chances"}


def rollout(*arguments):
    (answer,) = answers("rollout", *arguments, "--json")
    return answer


def test_a_cube_or_a_score_makes_it_cubeful():
    cubeless = rollout(RACE, "--trials", 36)
    assert cubeless.keys() >= OLD_KEYS
    assert "no_double" not in cubeless
    assert cubeless["mwc"] is None
    assert cubeless["equity"] == pytest.approx(2 * cubeless["chances"]["win"] - 1, abs=1e-3)
    assert rollout(RACE, "--trials", 36, "--cube", "2:mover", "--cubeless") == cubeless
    for stakes in (["--cube", 1], ["--away", "5-5"]):
        cubeful = rollout(RACE, "--trials", 36, *stakes)
        assert cubeful.keys() >= OLD_KEYS
        assert cubeful["no_double"]["equity"] > cubeless["equity"] + 0.1
        assert cubeful["double_take"]["standard_error"] > 0
    assert rollout(RACE, "--trials", 36, "--cube", "2:opponent")["double_take"] is None


def test_it_gives_the_verdict_and_how_sure_it_is():
    text = tavla("rollout", RACE, "--cube", "2:mover", "--until-settled", "--turns", 4).stdout
    assert "Redouble, take" in text
    assert "The decision to double or not is" in text
    assert "cut off after 4 turns" in text


def test_an_exact_tie_is_called_one():
    text = tavla("rollout", "6:1/1:1", "--cube", 1, "--trials", 36).stdout
    assert "over 99.9% sure. The best two answers are worth exactly the same." in text


def test_at_a_score_it_gives_the_chances_of_the_match():
    text = tavla("rollout", "2:2/1:1", "--cube", "2:mover", "--away", "4-2", "--trials", 36).stdout
    chances = text.partition("Match-winning chance")[2].split()
    assert [word for word in chances if word.endswith("%")][:3] == ["36.11%", "72.22%", "50.00%"]
    answer = rollout("2:2/1:1", "--cube", "2:mover", "--away", "4-2", "--trials", 36)
    assert answer["no_double"]["mwc"] == 0.3611
    assert answer["double_take"]["mwc"] == 0.7222
    assert answer["mwc"] == 0.5


def test_a_blocked_roll_has_no_plays():
    assert rollout("bar:1,6:14/6:2,5:2,4:2,3:2,2:2,1:2", "65") == {"plays": []}


@pytest.mark.long
def test_a_file_extends_a_rollout_and_refuses_another(tmp_path):
    file = tmp_path / "rollout.json"
    position = [RACE, "21", "--away", "3-4"]
    rollout(*position, "--trials", 20, "--file", file, "--threads", 3)
    assert rollout(*position, "--trials", 72, "--file", file) == rollout(*position, "--trials", 72)
    refusal = tavla("rollout", *position, "--seed", 1, "--file", file, status=2).stderr
    assert "differs in its seed" in refusal
    refusal = tavla("rollout", *position, "--cube", "2:mover", "--file", file, status=2).stderr
    assert "differs in its cube" in refusal
    file.write_text("notes of my own")
    assert "cannot resume" in tavla("rollout", *position, "--file", file, status=2).stderr
    assert file.read_text() == "notes of my own"


def test_ctrl_c_prints_and_keeps_what_there_is(tmp_path):
    file = tmp_path / "rollout.json"
    # The command runs in a Python that says when the first batch has been counted.
    announcing = (
        "import sys; from tavla.cli import running\n"
        "from tavla.native import RolloutState as State\n"
        "add = State.add\n"
        "State.add = lambda *both: (add(*both), print('counted', file=sys.stderr, flush=True))\n"
        "running.main()"
    )
    arguments = ["rollout", "start", "--cube", "1", "--trials", "1000000", "--json", "--file", file]
    command = [TAVLA[0], "-c", announcing, *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stderr.readline() == b"counted\n"
        process.send_signal(signal.SIGINT)
        output, _ = process.communicate(timeout=60)
    answer = json.loads(output)
    assert (process.returncode, answer["finished"]) == (130, False)
    assert json.loads(file.read_text())["trials"] == answer["trials"] > 0


@pytest.mark.parametrize(
    "arguments",
    [
        ["start", "--cube", "3"],
        ["start", "--cube", "2:mover", "--away", "1-3", "--crawford"],
        ["start", "--cube", "1:mover"],
        ["start", "--cube", "2", "--away", "5-5"],
        ["start", "--away", "5-5", "--option", "jacoby"],
        ["start", "--away", "0-3"],
        ["XGID=-b----E-C---eE---c-e----B-:1:0:1:00:0:0:0:7:10"],
    ],
)
def test_an_impossible_cube_or_score_is_refused_in_one_line(arguments):
    done = tavla("rollout", *arguments, status=2)
    assert (done.stdout, done.stderr.count("\n")) == ("", 1)
