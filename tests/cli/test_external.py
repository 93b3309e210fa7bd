"""`tavla external`. The board lines are laid out as GNU Backgammon 1.07 sends them."""

import os
import re
import shutil
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import pytest

from tavla.cli.external.boards import game_of, read_board_line
from tavla.cli.external.player import Player, Terms
from tavla.engine import Situation
from tavla.records.files import read_match
from tavla.rules import Phase

GNUBG = shutil.which("gnubg") or shutil.which("/usr/games/gnubg")
TAVLA = [sys.executable, "-m", "tavla", "external"]
START = {24: 2, 13: 5, 8: 3, 6: 5}
CLOSE_TO_HOME = {3: 4}
FAR_FROM_HOME = {6: 8}


def line(first=START, second=START, *, name="gnubg", match="0:0:0", turn=1, **fields):
    """The first side's checkers are positive. Each side counts its own points."""
    places = [first.get(point, 0) - second.get(25 - point, 0) for point in range(26)]
    dice = fields.get("dice", "0:0")
    state = f"{turn}:{dice}:{dice}:{fields.get('cube', '1:1:1')}:{fields.get('doubled', 0)}"
    end = f"1:-1:0:25:0:0:0:0:0:0:{fields.get('end', '0:1')}"
    return f"board:{name}:root:{match}:{':'.join(map(str, places))}:{state}:{end}"


@pytest.fixture(scope="module")
def answer():
    return Player(Terms("master", "quick", jacoby=True, dialect="auto")).answer


@contextmanager
def external(*flags):
    command = [*TAVLA, "--port", "0", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            host, port = process.stdout.readline().split()[-1].split(":")
            assert host == "127.0.0.1"
            yield host, int(port)
        finally:
            process.kill()


@pytest.fixture(scope="module")
def address():
    with external("--depth", "quick") as listening_at:
        yield listening_at


@contextmanager
def connected(address):
    with socket.create_connection(address, 60) as connection, connection.makefile("rb") as replies:

        def ask(data):
            connection.sendall(data)
            return replies.readline().decode()

        yield ask


DECISIONS = {
    "the first side plays": (line(dice="3:1"), "8/5 6/5"),
    "the second side plays, in its own numbers": (line(dice="3:1", turn=-1), "8/5 6/5"),
    "each die is written out": (line({24: 1}, {7: 1, 6: 2}, dice="6:6"), "24/18* 18/12 12/6 6/0"),
    "the bar is 25": (line({25: 1}, {1: 2}, dice="6:6"), "25/19 19/13 13/7 7/1"),
    "a blocked turn is an empty line": (line({24: 1}, {7: 2}, dice="6:6"), ""),
    "no double at the start": (line(), "roll"),
    "a cash": (line(CLOSE_TO_HOME, FAR_FROM_HOME), "double"),
    "the cube is the other side's": (line(CLOSE_TO_HOME, FAR_FROM_HOME, cube="2:0:1"), "roll"),
    "a lost game is played out": (line({6: 12}, {1: 1}), "roll"),
    "the turn is the doubler's": (line(CLOSE_TO_HOME, FAR_FROM_HOME, doubled=1), "drop"),
    "also for the second side": (line(CLOSE_TO_HOME, FAR_FROM_HOME, doubled=1, turn=-1), "take"),
    "on FIBS it is you who are doubled": (
        line(CLOSE_TO_HOME, FAR_FROM_HOME, name="You", doubled=1),
        "take",
    ),
    "a beaver is taken by who leads": (
        line(CLOSE_TO_HOME, FAR_FROM_HOME, cube="2:0:1", doubled=1),
        "take",
    ),
    "the trailer doubles after Crawford": (line(match="7:6:2", end="1:1"), "double"),
    "but not in the Crawford game": (line(match="7:6:2", end="0:0"), "roll"),
    "and the leader never does": (line(match="7:6:2", end="1:1", turn=-1), "roll"),
    "FIBS gives your score first": (line(name="You", match="7:2:6", end="1:0"), "double"),
}


@pytest.mark.parametrize("case", DECISIONS)
def test_decision(answer, case):
    request, expected = DECISIONS[case]
    assert answer(request) == expected


def test_the_flag_decides_whose_lines_they_are():
    fibs_line = line(match="7:2:6", end="1:0")
    assert game_of(read_board_line(fibs_line, "fibs"), jacoby=False).away == (5, 1)
    assert game_of(read_board_line(fibs_line, "gnubg"), jacoby=False).away == (1, 5)


# What GNU Backgammon 1.07 answers to the same requests. The nets differ, so the last digits do.
EVALUATIONS = [
    (line(), "", "0.5215 0.1539 0.0076 0.1298 0.0075 0.0671"),
    (line(cube="2:1:0"), "PLIES 0 CUBE ON CUBEFUL", "0.5215 0.1539 0.0076 0.1298 0.0075 0.2444"),
    (line(match="7:1:4"), "prune noise 0", "0.5215 0.1539 0.0076 0.1298 0.0075 0.7309"),
    (line({6: 3, 5: 3}, {6: 8}), "plies 1 cubeful", "0.9559 0 0 0 0 1"),
    (line({6: 3, 5: 3}, {6: 8}, match="7:0:0"), "plies 2 cubeful", "0.9559 0 0 0 0 0.5626"),
]


@pytest.mark.parametrize(("board", "options", "expected"), EVALUATIONS, ids=range(len(EVALUATIONS)))
def test_an_evaluation_agrees_with_gnubgs(answer, board, options, expected):
    reply = answer(f"EVALUATION FIBSBOARD {board} {options}")
    assert re.fullmatch(r"(-?\d\.\d{6} ?){6}", reply)
    expected_numbers = [float(number) for number in expected.split()]
    assert [float(number) for number in reply.split()] == pytest.approx(expected_numbers, abs=0.025)


BAD_LINES = {
    "is empty": "",
    "cannot read": "hello",
    "board:NAME:NAME": "evaluation fibsboard",
    "not 49": line().removesuffix(":1"),
    "16 checkers": line({6: 16}),
    "not a roll": line(dice="7:1"),
    "impossible cube": line(cube="3:1:1"),
    "already over": line({}, START),
    "is over at a score of 9": line(match="7:9:0"),
    "plies must be from 0 to 3": f"evaluation fibsboard {line()} plies 9",
    "noise can only be 0": f"evaluation fibsboard {line()} noise 0.1",
    "jacobyrule must be on or off": f"{line()} jacobyrule",
    "unknown option": f"{line()} resignation 1",
    "double on offer": f"evaluation fibsboard {line(doubled=1)}",
    "at most 1000 bytes": "x" * 100_000,
}


def test_a_bad_line_gets_an_error_and_the_connection_goes_on(address):
    with connected(address) as ask:
        for cause, request in BAD_LINES.items():
            assert re.fullmatch(f"Error: .*{cause}.*\n", ask(f"{request}\n".encode()))
            assert ask(f"{line(dice='3:1')}\n\0".encode()) == "8/5 6/5\n"
        assert ask(b"\xff\xfe\r\n").startswith("Error: ")
        assert ask(b"exit\n") == ""


def test_no_change_to_one_number_of_a_line_breaks_the_player(answer):
    fields = line({6: 3, 5: 3}, {6: 8}, match="7:1:4").split(":")
    for index in range(3, len(fields)):
        for number in ("-1", "0", "2", "6", "32768", "999999999"):
            request = ":".join([*fields[:index], number, *fields[index + 1 :]])
            assert "\n" not in answer(request) + answer(f"evaluation fibsboard {request} cubeful")


def test_connections_are_served_side_by_side_up_to_a_limit():
    with external("--level", "novice") as address, ExitStack() as stack:
        for _ in range(16):
            assert stack.enter_context(connected(address))(b"version\n") == "Interface: 2\n"
        assert "16 connections" in stack.enter_context(connected(address))(b"")


def test_a_port_in_use_and_a_bad_level_are_named(address):
    for flags, cause in [(["--port", str(address[1])], "in use"), (["--level", "x"], "level")]:
        run = subprocess.run([*TAVLA, *flags], capture_output=True, text=True, timeout=60)
        assert (run.returncode, run.stdout) == (2, "")
        assert cause in run.stderr


@contextmanager
def spied_on(address, heard):
    """Pass one connection on to `address`, and note each request with its reply."""

    def relay():
        connection, _ = listener.accept()
        with connection, connection.makefile("rb") as requests, connected(address) as ask:
            while (request := requests.readline()).endswith(b"\n"):
                reply = ask(request)
                heard.append((request.decode().strip("\0\n"), reply.strip()))
                connection.sendall(reply.encode())

    with socket.create_server(("127.0.0.1", 0)) as listener, ThreadPoolExecutor(1) as pool:
        listener.settimeout(60)
        relaying = pool.submit(relay)
        yield listener.getsockname()
        relaying.result()


@pytest.mark.long
@pytest.mark.skipif(not GNUBG, reason="GNU Backgammon is not installed")
@pytest.mark.parametrize("seat", [0, 1])
def test_gnubg_plays_whole_cubeful_matches_against_it(address, seat, tmp_path):
    names = ["gnubg", "gnubg"]
    names[seat] = "tavla"
    heard = []
    with spied_on(address, heard) as (host, port):
        commands = [
            "set display off",
            "set confirm new off",
            f"set seed {seat + 1}",
            "set player 0 name nobody",
            *(f"set player {side} name {names[side]}" for side in (1, 0)),
            f"set player {1 - seat} gnubg",
            f"set player {1 - seat} chequerplay evaluation plies 0",
            f"set player {1 - seat} cubedecision evaluation plies 0",
            f"set player {seat} external {host}:{port}",
            *(f"new match 7\nexport match mat {number}.mat" for number in range(4)),
        ]
        run = subprocess.run(
            [GNUBG, "-t", "-q", "-r"],
            input="\n".join([*commands, ""]),
            capture_output=True,
            text=True,
            cwd=tmp_path,
            env=os.environ | {"HOME": str(tmp_path), "LC_ALL": "C"},
            timeout=600,
        )
    assert len(re.findall(r"has won the match", run.stdout)) == 4, run.stdout[-2000:]
    assert not re.search("illegal|invalid|unknown", run.stdout + run.stderr, re.IGNORECASE)
    replies = {reply for _, reply in heard}
    assert {"roll", "double"} <= replies
    assert replies & {"take", "drop"}

    # By its own record of the matches, gnubg has meant each board, cube and score as we read it.
    recorded = {
        state_of(act.before)
        for path in tmp_path.glob("*.mat")
        for game in read_match(path.read_bytes()).games
        for act in game.acts
    }
    games = [game_of(read_board_line(request, "auto"), jacoby=False) for request, _ in heard]
    assert {state_of(game) for game in games if game.phase is not Phase.ROLL} <= recorded


def state_of(game):
    situation = Situation.of(game)
    return game.phase, situation.board, situation.cube, situation.score
