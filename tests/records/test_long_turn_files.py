"""Match files of the games with a ladder, a reserve or counted checkers."""

import re
from random import Random

import pytest

from tavla.records import FormatError
from tavla.records.files import Transcript, match_identity, read_id, read_match, write_match
from tavla.rules import BoardError, Due, Settings, Side
from tests.records.match_texts import mat, read, remarks
from tests.records.test_files import mutations, survivors
from tests.support.long_turn_matches import PASSED_SIXES, WRONG_DOUBLE
from tests.support.tables import random_match

GAMES = [
    Settings("gioul"),
    Settings("gulbara"),
    Settings("aceydeucey"),
    Settings("aceydeucey", 5, {"scoring": "checkers", "opening_roll": "play"}),
    Settings("mahbusa", 5, {"scoring": "checkers", "next_game": "opening_roll"}),
    Settings("tawla31", 5),
    Settings("nardi", 2, {"cube": True, "head_exception": "listed", "opening_roll": "play"}),
    Settings("classic", 1, {"no_hit_and_run": True}),
    Settings("takhteh", 1, {"no_hit_and_run": False}),
]
LADDER = "  1) 55: 24/4                     \n  2) 66: 24/18(4)                 21: 24/23 24/22\n"


def whole(transcript):
    rolled = [act.is_rolled for game in transcript.games for act in game.acts]
    return transcript.settings, transcript.games, rolled, transcript.warnings


def game_of(variant, rows):
    return read(mat(5, ((0, 0), rows), header=f'; [Variation "{variant}"]\n'))


def plays_of(transcript):
    return [(act.side, act.before.dice, act.result) for act in transcript.games[0].acts]


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.long) for n in (1, 2))])
@pytest.mark.parametrize("settings", GAMES, ids=lambda s: "-".join([s.variant, *s.options]))
def test_every_state_of_a_match_survives_each_export(settings, seed):
    played = Transcript.of(random_match(settings, seed).record())
    for extension in (".mat", ".sgf"):
        found = read_match(write_match(played, extension).encode())
        assert whole(found) == whole(played)
        assert match_identity(found) == match_identity(played)


def test_only_a_ladders_first_group_is_rolled():
    acts = game_of("Gioul", LADDER).games[0].acts
    assert [(act.side, act.move, act.is_rolled) for act in acts] == [
        (Side.WHITE, 1, True),
        (Side.WHITE, 2, False),
        (Side.BLACK, 2, True),
    ]


@pytest.mark.parametrize(
    "rows",
    [
        "  1) 55: 24/4 24/18(4)            21: 24/23 24/22\n",
        "  1) 55: 24/19 19/14 14/9 9/4 24/18 24/18 24/18 24/18        21: 24/23 24/22\n",
        "  1) 55: 24/4 66: 24/18(4)        21: 24/23 24/22\n",
    ],
)
def test_a_ladder_may_be_typed_on_one_line(rows):
    assert plays_of(game_of("gioul", rows)) == plays_of(game_of("Gioul", LADDER))


def test_the_right_hand_player_may_open_with_a_ladder():
    indent = " " * 30
    rows = f"  1) {indent}55: 24/4\n  2) {indent}66: 24/18(4)\n  3) 21: 24/23 24/22\n"
    assert [side for side, *_ in plays_of(game_of("Gioul", rows))] == [1, 1, 0]


def test_without_its_spacing_an_opening_ladder_has_no_owner():
    text = re.sub(" +", " ", mat(5, ((0, 0), LADDER), header='; [Variation "Gioul"]\n'))
    with pytest.raises(FormatError, match="cannot tell who plays first"):
        read(text)


def test_a_blocked_group_may_be_left_out():
    """Each side stands where the other's sixes would land."""
    header = '; [Variation "Gioul"]\n; [StartBoard "24:2/7:1"]\n'
    found = read(mat(5, ((0, 0), "  1) 66:                          21: 7/4\n"), header=header))
    _, passed, rolled = found.games[0].acts
    assert (passed.side, passed.before.owed.due, passed.hops) == (Side.BLACK, Due.PASSED, ())
    assert (rolled.side, rolled.before.dice) == (Side.BLACK, (2, 1))


def test_a_ladder_that_is_not_played_is_refused_by_name():
    with pytest.raises(FormatError, match="the ladder goes on with 6-6 here, but the file has 2-1"):
        game_of("Gioul", "  1) 55: 24/4                     21: 24/23 24/22\n")


def test_a_double_that_is_not_named_is_refused_by_name():
    with pytest.raises(FormatError, match="a double is named after the 1-2, but the file has 6-5"):
        game_of("Acey-Deucey", "  1) 21: in/23 in/24              65: in/14\n")


@pytest.mark.parametrize("reserve", ["in", "bar", "25"])
def test_the_reserve_may_be_typed_as_the_bar(reserve):
    rows = f"  1) 65: {reserve}/19 {reserve}/20            43: {reserve}/18\n"
    found = game_of("Acey Deucey", rows)
    assert remarks(found) == [("unfinished", 1)]
    assert str(found.games[0].acts[1].result) == "in:14,18:1/in:13,20:1,19:1"
    assert "65: in/19 in/20" in write_match(found, ".mat")


def test_a_game_without_a_reserve_has_no_play_from_it():
    with pytest.raises(FormatError, match="does not fit the starting position"):
        game_of("Backgammon", "  1) 65: in/14\n")
    with pytest.raises(BoardError, match="in the reserve, but classic has none"):
        read_id("in:15/in:15")


def test_only_the_first_checker_to_land_on_a_blot_has_a_star():
    rows = "  1) 62: 24/18 13/11             66: 13/7(2) 24/18(2)\n"
    text = write_match(game_of("Backgammon", rows), ".mat")
    assert "62: 24/18 13/11 " in text
    assert "66: 24/18 24/18 13/7* 13/7\n" in text


@pytest.mark.parametrize("extension", [".mat", ".sgf"])
@pytest.mark.parametrize("file", [WRONG_DOUBLE, PASSED_SIXES], ids=["naming", "ladder"])
def test_seeded_mutations_give_a_match_or_a_clear_error(file, extension):
    data = write_match(read_match(file), extension).encode()
    assert 0 < survivors(mutations(data, Random(0), 250)) < 250
