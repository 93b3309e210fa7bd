"""The home runner, the reserve, counted checkers, and the house rules that came with them."""

import pytest

from tavla.rules import (
    RESERVE,
    Board,
    BoardError,
    IllegalPlayError,
    Match,
    NotationError,
    Phase,
    Rule,
    RuleError,
    Settings,
    SettingsError,
    Side,
    Staging,
    events,
    legal_plays,
    outcome,
    parse_play,
    variant,
)

WHITE, BLACK = Side
ACEY = variant("aceydeucey")
TAWLA = variant("tawla31")
LISTED = variant("nardi", head_exception="listed")
COUNTED_MAHBUSA = variant("mahbusa", scoring="checkers")

PLAYS = {
    "the runner takes both dice": (TAWLA, "24:15/24:15", (6, 5), {"24/13"}),
    "and all of a 5-5": (TAWLA, "24:15/24:15", (5, 5), {"24/4"}),
    "the ban lifts in mid-play": (TAWLA, "24:15/24:15", (6, 6), {"24/18 24/6"}),
    "dice that the runner cannot play are lost": (
        TAWLA,
        "24:14,8:1/24:13,23:1,22:1",
        (6, 5),
        set(),
    ),
    "a die enters from the reserve": (ACEY, "in:15/in:15", (6, 5), {"in/14", "in/20 in/19"}),
    "others may move while some wait": (ACEY, "in:1,9:1/6:2,5:2", (6, 5), {"9/3"}),
    "the bar comes before the reserve": (ACEY, "in:14,bar:1/6:2", (6, 5), {"bar/14"}),
    "entering hits": (ACEY, "in:1/6:1,5:2,11:2", (6, 5), {"in/19*"}),
    "no bearing off while one waits": (ACEY, "in:1,2:3/6:2,5:2", (6, 5), set()),
    "a listed double frees two": (LISTED, "24:15/24:15", (4, 4), {"24/16(2)"}),
    "a blocked 5-5 frees only one": (LISTED, "24:15/24:14,16:1", (5, 5), {"24/9"}),
}
OUTCOMES = {
    "one checker left": (TAWLA, "-/1:1", ("mover", 1)),
    "fifteen left, and no mars": (TAWLA, "-/24:15", ("mover", 15)),
    "acey-deucey has no gammon": (ACEY, "-/in:15", ("mover", 1)),
    "the reserve and the bar count": (
        variant("aceydeucey", scoring="checkers"),
        "-/in:2,bar:1,6:4",
        ("mover", 7),
    ),
    "a checker in the reserve keeps the game going": (ACEY, "in:1/6:1", None),
    "a pinned mother is 15": (COUNTED_MAHBUSA, "13:14,1:1/24:1p,6:14", ("mover", 15)),
    "mahbusa counts those left": (COUNTED_MAHBUSA, "-/3:4", ("mover", 4)),
    "a mars in gul bara": (variant("gulbara"), "-/24:15", ("mover", 2)),
}


@pytest.mark.parametrize("rule", PLAYS)
def test_legal_plays(rule):
    game, text, dice, expected = PLAYS[rule]
    assert {str(play) for play in legal_plays(game, Board.parse(game, text), dice)} == expected


@pytest.mark.parametrize("rule", OUTCOMES)
def test_outcome(rule):
    game, text, expected = OUTCOMES[rule]
    end = outcome(game, Board.parse(game, text))
    assert (end and end[:2]) == expected


def test_the_reserve_is_written_first_and_counts_25_pips():
    board = Board.parse(ACEY, "6:1,bar:1,in:2/in:15")
    assert str(board) == "in:2,bar:1,6:1/in:15"
    assert (board.pips, board.reserves) == ((81, 375), (2, 15))


def test_a_reserve_is_refused_where_there_is_none():
    with pytest.raises(BoardError, match="classic has none"):
        Board.parse(variant("classic"), "in:1/6:1")
    with pytest.raises(BoardError, match="16 checkers"):
        Board.parse(ACEY, "in:15,6:1/in:15")


@pytest.mark.parametrize("text", ["26/20", "in/bar", "20/in"])
def test_the_reserve_has_no_number_and_nothing_goes_back_to_it(text):
    with pytest.raises(NotationError):
        parse_play(ACEY, Board.start(ACEY), (6, 5), text)


def test_the_reserve_is_staged_and_refused_like_any_other_place():
    staging = Staging.start(ACEY, Board.parse(ACEY, "in:14,bar:1/in:15"), (6, 5))
    with pytest.raises(IllegalPlayError, match="a 6 from in") as refusal:
        staging.step(RESERVE, 6)
    assert refusal.value.rule is Rule.BAR_FIRST
    assert str(staging.step(25, 5).step(RESERVE, 6).confirm()) == "bar/20 in/19"


def test_a_resignation_names_up_to_15_and_all_that_is_left_cannot_be_refused():
    match = Match.start(Settings("tawla31", 31, start="6:4/1:1")).roll(6, 1)
    assert match.apply(events.Resign(WHITE, 3)).phase is Phase.RESIGNING
    assert match.apply(events.Resign(WHITE, 4)).score == (0, 4)
    with pytest.raises(RuleError, match="no win of that value"):
        match.apply(events.Resign(WHITE, 16))


def test_takhteh_bans_hit_and_run_unless_told_not_to():
    assert variant("takhteh").no_hit_and_run
    assert not variant("takhteh", no_hit_and_run=False).no_hit_and_run
    for key in ("classic", "portes", "frangieh"):
        assert variant(key, no_hit_and_run=True).no_hit_and_run != variant(key).no_hit_and_run
    with pytest.raises(SettingsError):
        variant("nackgammon", no_hit_and_run=True)


@pytest.mark.parametrize(
    ("rule", "phase"), [("winner", Phase.ROLL), ("opening_roll", Phase.OPENING)]
)
def test_who_starts_the_next_game(rule, phase):
    match = Match.new("nardi", 5, next_game=rule).roll(6, 1).apply(events.Resign(WHITE, 2))
    assert match.apply(events.NextGame()).phase is phase


def test_nardi_with_the_cube_has_a_crawford_game():
    match = Match.new("nardi", 2, cube=True, opening_roll="play").roll(6, 5).play("24/13")
    match = match.double().drop().roll(2, 1)
    assert (match.score, match.game.is_crawford) == ((0, 1), True)
    with pytest.raises(RuleError, match="Crawford"):
        match.play("24/21").double()


def test_tabla_goes_round_its_three_games():
    settings = Settings("tabla", 5)
    games = [settings.variant_of_game(index).key for index in range(4)]
    assert games == ["tavla", "gulbara", "plakoto", "tavla"]
