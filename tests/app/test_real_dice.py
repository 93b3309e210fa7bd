"""Entering and correcting a match with real dice."""

import pytest

from tests.support.real_dice import NO_DETAILS, RefusedError, Scribe

OPENING = ("31 8/5 6/5", "64 24/14", "42 8/4 6/4", "52 14/9 13/11")
WHITES_TRAY = 26


def place(whites_point):
    return whites_point - 1


def test_the_opening_roll_names_the_starter_and_a_tie_is_rolled_again():
    scribe = Scribe()
    with pytest.raises(RefusedError, match="opening_tie"):
        scribe.enter("44")
    scribe.enter("13")
    assert (scribe.view["awaits"], scribe.view["actor"]) == ("play", 1)


def test_a_starter_who_rolls_again_is_asked_for_his_roll():
    scribe = Scribe(opening_roll="reroll").enter("13")
    assert (scribe.view["awaits"], scribe.view["actor"]) == ("roll", 1)
    scribe.enter("66 24/18(2) 13/7(2)").go_to(0).enter("31")
    assert scribe.listed("side") == [0, 0]


def test_plays_are_ranked_only_when_that_is_allowed_and_never_against_the_computer():
    ranked = Scribe(may_rank=True).enter("31").view["choice"]["candidates"]
    assert (ranked[0]["play"], ranked[0]["loss"]) == ("8/5 6/5", 0)
    assert [each["loss"] for each in ranked] == sorted(each["loss"] for each in ranked)
    for scribe in (Scribe(), Scribe(level="master", may_rank=True)):
        listed = scribe.enter("31").view["choice"]["candidates"]
        assert listed[0]["play"].startswith("24/")
        assert {each["loss"] for each in listed} == {None}


def test_a_dance_and_a_forced_play_go_by_themselves():
    scribe = Scribe().enter("61 13/7 8/7", "21 24/21", "42 8/4* 6/4", "66")
    assert scribe.listed("play")[-1] == ""
    assert (scribe.view["awaits"], scribe.view["actor"]) == ("roll", 0)
    forced = Scribe("nardi", 1).enter("21", "65")
    assert forced.listed("play")[-1] == "24/13"


def test_a_turn_against_a_closed_board_can_be_skipped():
    closed_board = "13:1,6:2,5:2,4:2,3:2,2:2,1:2/bar:1,6:14"
    scribe = Scribe(start=closed_board).enter("21 13/10")
    assert scribe.view["can_skip"]
    assert scribe.enter("skip").listed("play") == ["13/10", ""]
    assert not scribe.view["can_skip"]


def test_a_correction_keeps_the_later_moves_that_still_make_sense():
    scribe = Scribe().enter(*OPENING).go_to(0).enter("61 13/7 8/7")
    assert scribe.listed("play") == ["13/7 8/7", "24/14", "8/4 6/4", "14/9 13/11"]
    assert scribe.view["faults"] == []
    assert scribe.view["cursor"] == scribe.view["end"]


def test_a_correction_flags_what_no_longer_makes_sense_and_drops_nothing():
    scribe = Scribe().enter(*OPENING, "63 24/15")
    before = scribe.draft
    scribe.go_to(1).do("notation", text="8/2 6/2")
    assert scribe.listed("fault") == [None, None, None, "fault.impossible", None]
    assert scribe.listed("play")[3] == "14/9 13/11"
    assert scribe.view["cursor"] == {"game": 0, "move": 3}
    with pytest.raises(RefusedError, match="draft_faulty"):
        scribe.file()
    assert scribe.go_to(1).do("notation", text="24/14").draft == before


def test_a_changed_roll_keeps_its_play_until_another_is_chosen():
    scribe = Scribe().enter(*OPENING).go_to(2).enter("53")
    assert scribe.listed("fault") == [None, None, "fault.illegal", None]
    assert scribe.view["choice"]["broken_rule"] == "rule.wrong_distance"
    assert scribe.do("notation", text="8/3 6/3").view["faults"] == []


def test_correcting_who_started_corrects_the_whole_game():
    scribe = Scribe().enter(*OPENING).go_to(0).enter("13")
    assert scribe.listed("side") == [1, 0, 1, 0]
    assert scribe.view["faults"] == []


def test_a_forgotten_double_and_forgotten_turns_can_be_put_in():
    scribe = Scribe().enter(*OPENING).go_to(2).enter("double")
    assert (scribe.view["fault"], scribe.view["awaits"]) == ("fault.unanswered", "answer")
    scribe.enter("take").go_to(1).enter("insert", "insert", "21 6/3", "21 6/3")
    assert scribe.listed("type") == [*["turn"] * 4, "double", "take", "turn", "turn"]
    assert scribe.view["faults"] == []
    assert scribe.view["board"]["cube"] == {"value": 2, "owner": 1, "offered": False}


def test_a_take_that_becomes_a_pass_flags_the_rest_of_its_game():
    scribe = Scribe().enter(*OPENING[:2], "double", "take", *OPENING[2:])
    scribe.go_to(3).enter("pass")
    assert scribe.listed("fault")[4:] == ["fault.game_over"] * 2
    assert scribe.enter("delete_rest").view["final_score"] == [1, 0]
    assert scribe.view["awaits"] == "opening"


def test_a_pass_that_becomes_a_take_leaves_the_next_game_whole():
    scribe = Scribe().enter(*OPENING[:2], "double", "pass", *OPENING)
    scribe.go_to(3).enter("take")
    assert scribe.view["fault"] == "fault.unfinished"
    scribe.enter("21 6/3").do("resign", side=1, value=2)
    assert (scribe.view["score"], len(scribe.view["moves"])) == ([4, 0], 4)


def test_a_corrected_score_moves_the_crawford_game_and_the_end_of_the_match():
    scribe = Scribe(length=3).enter(*OPENING).do("resign", side=1, value=1)
    scribe.enter(*OPENING, "double", "take")
    scribe.go_to(4).do("resign", side=1, value=2)
    assert (scribe.view["crawford"], scribe.view["fault"]) == (True, "rule.crawford")
    scribe.go_to(4).do("resign", side=1, value=3)
    assert scribe.listed("fault") == ["fault.match_over"] * 6


def test_the_cube_follows_the_rules():
    scribe = Scribe(length=3).enter(*OPENING, "double")
    with pytest.raises(RefusedError, match="no_beavers"):
        scribe.enter("beaver")
    scribe.enter("take").do("resign", side=1, value=1)
    with pytest.raises(RefusedError, match="crawford"):
        scribe.enter(*OPENING, "double")
    assert scribe.do("resign", side=0, value=1).enter(OPENING[0]).view["can_double"]
    money = Scribe(length=None, beavers=True).enter(*OPENING, "double", "beaver", "take")
    assert money.do("resign", side=0, value=2).transcript().score == (0, 8)


def test_giving_up_the_match_gives_the_points_that_were_needed():
    scribe = Scribe(length=7).enter(*OPENING, "63").do("resign", side=0, value=None)
    assert scribe.view["is_won"]
    assert (scribe.transcript().score, scribe.transcript().warnings) == ((0, 7), ())
    with pytest.raises(RefusedError, match="match_over"):
        scribe.enter("31")


def test_an_illegal_play_is_kept_only_when_he_says_so_and_its_file_warns_of_it():
    scribe = Scribe().enter("31 13/8")
    assert (scribe.view["fault"], scribe.view["choice"]["can_keep"]) == ("fault.illegal", True)
    scribe.enter("keep", *OPENING[1:3])
    assert scribe.listed("is_illegal") == [True, False, False]
    assert str(scribe.transcript().warnings[0]) == "game 1, move 1: 13/8 is not a legal play of 3-1"


def test_a_play_that_cannot_be_made_at_all_is_refused_by_its_rule():
    with pytest.raises(RefusedError, match="point_closed"):
        Scribe().enter("51 24/19 24/23")
    with pytest.raises(RefusedError, match="bad_notation"):
        Scribe().enter("51 hello")


def test_checkers_can_be_set_freely_even_backwards():
    scribe = Scribe().enter("31")
    for source, target in ((13, 9), (9, 7), (6, 10), (8, 4), (4, 8)):
        scribe.do("move_checker", source=place(source), target=place(target))
    assert scribe.listed("play") == ["13/7 6/10"]
    with pytest.raises(RefusedError, match="not_movers_checker"):
        scribe.do("move_checker", source=place(12), target=place(11))
    with pytest.raises(RefusedError, match="point_held"):
        scribe.do("move_checker", source=place(13), target=place(12))
    scribe.do("move_checker", source=place(6), target=WHITES_TRAY).enter("keep", "21 6/3")
    (first, _), *_ = (game.acts for game in scribe.transcript().games)
    assert str(first.result).startswith("24:2,13:4,10:1,8:3,7:1,6:3/")


def test_a_misplay_can_pin_and_let_go():
    scribe = Scribe("plakoto", 1, opening_roll="play").enter("65 24/13", "21 24/12", "keep")
    assert scribe.view["board"]["stacks"][place(13)] == "01"
    scribe.enter("21 24/21", "21 12/8", "keep")
    assert scribe.view["board"]["stacks"][place(13)] == "0"
    assert len(scribe.transcript().games[0].acts) == 4


def test_a_game_keeps_no_more_illegal_plays_than_its_file_can_be_read_with():
    scribe = Scribe().enter(*["31 13/8", "keep"] * 3)
    assert len(scribe.transcript().games[0].acts) == 3
    assert scribe.enter("31 13/8", "keep").view["fault"] == "fault.too_many_illegal"


def test_taking_back_goes_one_entry_at_a_time_to_the_empty_draft():
    scribe = Scribe()
    drafts = []
    for action in (
        {"type": "roll", "dice": [3, 1]},
        {"type": "notation", "text": "8/5 6/5"},
        {"type": "double"},
        {"type": "pass"},
        {"type": "roll", "dice": [1, 2]},
    ):
        drafts.append(scribe.draft)
        scribe.send(None, action)
    for earlier in reversed([drafts[0], *drafts]):
        assert scribe.enter("take_back").draft == earlier


def test_a_changed_set_up_judges_the_moves_again():
    scribe = Scribe().enter(*OPENING, "double")
    cubeless = scribe.draft["setup"] | {"options": {"cube": False}}
    assert scribe.do("set_up", setup=cubeless, details=NO_DETAILS).view["fault"] == "rule.no_cube"
    with pytest.raises(RefusedError, match="bad_date"):
        scribe.do("set_up", setup=cubeless, details=NO_DETAILS | {"date": "0026-01-01"})


def test_the_computer_plays_the_roll_that_it_is_given_and_answers_the_cube():
    scribe = Scribe(level="master").enter("13")
    assert scribe.listed("play") == ["8/5 6/5"]
    assert len(scribe.view["last_play"]["steps"]) == 2
    assert scribe.enter("double").listed("type") == ["turn", "double", "take"]
    assert scribe.enter("take_back").listed("type") == ["turn"]
    assert scribe.go_to(0).enter("16").listed("play") == ["13/7 8/7"]


def test_a_checker_has_one_arrow_unless_it_hits_on_the_way():
    scribe = Scribe().enter("65 24/13")
    assert [step["die"] for step in scribe.view["last_play"]["steps"]] == [11]
    scribe.enter("32 6/1*", "61 bar/24*/18")
    assert [step["die"] for step in scribe.view["last_play"]["steps"]] == [1, 6]


def test_the_computer_doubles_before_its_roll_is_asked_for():
    scribe = Scribe(level="master", start="6:4,5:2/2:2,1:2").enter("21 6/3")
    assert scribe.listed("type") == ["turn", "double"]
    assert (scribe.view["awaits"], scribe.view["actor"]) == ("answer", 0)
    assert scribe.enter("take_back").view["awaits"] == "play"


def test_the_computer_refuses_a_resignation_that_is_too_small():
    scribe = Scribe(level="master", cube=False, start="18:15/1:3").enter("12")
    assert [offer["side"] for offer in scribe.view["resignations"]] == [0] * 4
    with pytest.raises(RefusedError, match="resignation_refused"):
        scribe.do("resign", side=0, value=1)
    assert scribe.do("resign", side=0, value=2).view["final_score"] == [0, 2]
