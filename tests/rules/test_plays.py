"""The rule book, one rule to a row, with answers worked out from it."""

from itertools import chain, islice
from random import Random

import pytest

from tavla.rules import (
    AmbiguousPlayError,
    Board,
    BoardError,
    DiceError,
    Game,
    IllegalPlayError,
    NotationError,
    Rule,
    RuleError,
    Side,
    Staging,
    TavlaError,
    legal_plays,
    outcome,
    parse_play,
    variant,
)
from tavla.rules.game import unchecked_play
from tavla.rules.reading import result_of
from tests.engine.positions import GAMES, random_games

USUAL = "24:2,13:5,8:3,6:5"
PLAYS = {
    "the higher die when only one can be played": ("classic", "24:1/12:2", (6, 5), {"24/18"}),
    "both dice when any order allows it": ("classic", "24:1/7:2", (6, 5), {"24/13"}),
    "oversized dice bear off from the top": ("classic", "4:1,2:2/1:2", (6, 5), {"4/off 2/off"}),
    "an exact die may move instead": ("classic", "6:1,1:1/1:2", (1, 1), {"6/2", "6/3 1/off"}),
    "nothing moves until the bar is clear": ("classic", "bar:1,13:2/6:2,5:2", (6, 5), set()),
    "entering hits": ("classic", "bar:2/6:1,5:2", (6, 5), {"bar/19*"}),
    "no bearing off with a straggler": ("portes", "20:1,2:1/11:2,10:2", (6, 5), set()),
    "a lone checker is pinned": ("plakoto", "13:1/18:1,20:2,14:2", (6, 2), {"13/7*"}),
    "a pinned checker stays": ("plakoto", "19:1p,3:1/6:1", (2, 1), {"3/1"}),
    "one checker closes a point": ("nardi", "20:1/2:1,3:1", (6, 5), set()),
    "one from the head": ("nardi", "24:15/24:15", (2, 1), {"24/21"}),
    "two from the head on a first 6-6": ("nardi", "24:15/24:15", (6, 6), {"24/18(2)"}),
    "two from the head on a first 4-4": ("nardi", "24:15/24:15", (4, 4), {"24/16(2)"}),
    "but one on a first 5-5": ("nardi", "24:15/24:15", (5, 5), {"24/4"}),
    "the runner goes first": ("fevga", "24:15/24:15", (4, 3), {"24/17"}),
    "a second follows once it has passed": (
        "fevga",
        "24:14,13:1/24:14,7:1",
        (6, 5),
        {"24/18 13/8", "13/2"},
    ),
}
REFUSALS = {
    Rule.NO_CHECKER: ("classic", {}, f"{USUAL}/{USUAL}", (3, 1), "9/6 9/8"),
    Rule.WRONG_DISTANCE: ("classic", {}, f"{USUAL}/{USUAL}", (3, 1), "13/8"),
    Rule.POINT_CLOSED: ("classic", {}, f"{USUAL}/{USUAL}", (5, 1), "24/19 6/5"),
    Rule.MOST_DICE: ("classic", {}, f"{USUAL}/{USUAL}", (3, 1), "8/5"),
    Rule.BAR_FIRST: ("classic", {}, "bar:1,13:2/6:2", (3, 1), "13/10 13/12"),
    Rule.HIGHER_DIE: ("classic", {}, "24:1/12:2", (6, 5), "24/19"),
    Rule.NOT_ALL_HOME: ("classic", {}, "20:1,3:1/2:2", (3, 1), "3/off 20/19"),
    Rule.HIGHER_CHECKER: ("classic", {}, "6:2,3:1/2:2", (5, 1), "3/off 6/5"),
    Rule.PINNED: ("plakoto", {}, "19:1p,13:2/6:1", (2, 1), "19/17 13/12"),
    Rule.HEAD: ("nardi", {}, "24:15/24:15", (2, 1), "24/22 24/23"),
    Rule.RUNNER: ("fevga", {}, "24:15/24:15", (2, 1), "24/22 24/23"),
    Rule.HOME_RUNNER: ("tawla31", {}, "24:14,9:1/24:15", (2, 1), "9/7 24/23"),
    Rule.HIT_AND_RUN: ("tavla", {"no_hit_and_run": True}, "8:2,4:2/20:1", (3, 1), "8/5*/4"),
    Rule.SIX_BLOCK: (
        "nardi", {}, "24:8,11:2,10:1,9:1,8:1,7:2/24:15", (5, 1), "24/19 7/6",
    ),
    Rule.START_QUARTER: (
        "fevga", {}, "24:9,23:1,22:1,21:1,20:1,10:2/24:14,4:1", (5, 1), "24/19 10/9",
    ),
    Rule.UNBLOCK: ("fevga", {}, "11:1,10:1,9:1,8:1,7:2,5:2/24:15", (2, 1), "7/6 5/3"),
}  # fmt: skip
OUTCOMES = {
    "single": ("classic", {}, "-/6:14", ("mover", 1)),
    "gammon": ("classic", {}, "-/18:1,6:14", ("mover", 2)),
    "backgammon in the winner's home": ("classic", {}, "-/19:1,6:14", ("mover", 3)),
    "backgammon on the bar": ("hypergammon", {}, "-/bar:1,6:2", ("mover", 3)),
    "tavla has no backgammon": ("tavla", {}, "-/bar:1,6:14", ("mover", 2)),
    "nardi has no koks": ("nardi", {}, "-/20:1,6:14", ("mover", 2)),
    "unless it is agreed": ("nardi", {"koks": True}, "-/20:1,6:14", ("mover", 3)),
    "the mother": ("plakoto", {}, "13:14,1:1/24:1p,13:14", ("mover", 2)),
    "not while my own start is held": ("plakoto", {}, "24:2,13:12,1:1/24:1p,13:14", None),
    "unless she ends it at once": (
        "mahbusa", {"mother_rule": "instant"}, "24:2,13:12,1:1/24:1p,13:14", ("mover", 2),
    ),
    "both mothers": ("plakoto", {}, "24:1p,13:13,1:1/24:1p,13:13,1:1", ("draw", 0)),
    "one checker off saves a gammon, even from the bar": (
        "classic", {}, "-/bar:1,6:13", ("mover", 1),
    ),
    "hypergammon needs only one of three off": ("hypergammon", {}, "-/24:2", ("mover", 1)),
    "portes has no backgammon": ("portes", {}, "-/24:1,6:14", ("mover", 2)),
    "nor has fevga": ("fevga", {}, "-/24:1,6:14", ("mover", 2)),
    "a koks is not in the winner's home": ("nardi", {"koks": True}, "-/18:1,6:14", ("mover", 2)),
    "a checker that has left the start is no mother": (
        "plakoto", {}, "13:14,2:1/23:1p,13:14", None,
    ),
    "my mother is lost once his start is empty": (
        "plakoto", {}, "24:1p,13:14/13:14,1:1", ("opponent", 2),
    ),
    "a last roll that falls short loses": ("nardi", {"last_roll": True}, "1:1/-", ("opponent", 1)),
    "play goes on": ("classic", {}, "1:1/1:1", None),
    "the last roll draws": ("nardi", {"last_roll": True}, "-/-", ("draw", 0)),
}  # fmt: skip


def position(key, text, **options):
    game = variant(key, **options)
    return game, Board.parse(game, text)


@pytest.mark.parametrize("rule", PLAYS)
def test_legal_plays(rule):
    key, text, dice, expected = PLAYS[rule]
    assert {str(play) for play in legal_plays(*position(key, text), dice)} == expected


@pytest.mark.parametrize("rule", REFUSALS)
def test_an_illegal_play_names_its_rule(rule):
    key, options, text, dice, play = REFUSALS[rule]
    with pytest.raises(IllegalPlayError) as refusal:
        parse_play(*position(key, text, **options), dice, play)
    assert refusal.value.rule is rule


@pytest.mark.parametrize("rule", OUTCOMES)
def test_outcome(rule):
    key, options, text, expected = OUTCOMES[rule]
    end = outcome(*position(key, text, **options))
    assert (end and end[:2]) == expected


@pytest.mark.parametrize("side", Side)
def test_an_outcome_is_scored_for_the_right_colour(side):
    for key, options, text, expected in OUTCOMES.values():
        rules, board = position(key, text, **options)
        game = Game(variant=rules, board=board, turn=side, starter=side.opponent)
        result = unchecked_play(game, board).result
        if expected is None:
            assert result is None
        else:
            winner, points = expected
            colour = {"mover": side, "opponent": side.opponent, "draw": None}[winner]
            assert (result.winner, result.points) == (colour, points)


def test_the_starter_must_wait_for_the_last_roll():
    finished = position("nardi", "-/1:1", last_roll=True)
    assert outcome(*finished, mover_started=True) is None
    assert outcome(*finished, mover_started=False).winner == "mover"


@pytest.mark.parametrize("text", ["8/5 6/5", "6/5, 8/5", "8-5 6-5", " 8/5  6/5 "])
def test_ways_to_write_one_play(text):
    assert str(parse_play(*position("classic", f"{USUAL}/{USUAL}"), (1, 3), text)) == "8/5 6/5"


@pytest.mark.parametrize("text", ["eight", "5/8", "8/", "8/5(9)", "26/23", "8/5 " * 100])
def test_unreadable_notation(text):
    with pytest.raises(NotationError):
        parse_play(*position("classic", f"{USUAL}/{USUAL}"), (3, 1), text)


def test_a_shortcut_that_could_hit_either_blot_is_ambiguous():
    with pytest.raises(AmbiguousPlayError, match=r"13/10\*/9 or 13/12\*/9"):
        parse_play(*position("classic", "13:1/15:1,13:1"), (3, 1), "13/9")


@pytest.mark.parametrize(
    ("key", "text", "cause"),
    [
        ("classic", "6:2", "one slash"),
        ("classic", "6:16/6:1", "16 checkers"),
        ("classic", "25:1/6:1", "no point 25"),
        ("classic", "6:1,6:1/6:1", "listed twice"),
        ("classic", "6:2/19:2", "both sides"),
        ("classic", "6:1p/19:2", "no pinning"),
        ("nardi", "bar:1/6:1", "no hitting"),
        ("plakoto", "6:1p/6:1", "pinned by nothing"),
        ("classic", "-/-", "neither side"),
    ],
)
def test_a_bad_board_names_the_cause(key, text, cause):
    with pytest.raises(BoardError, match=cause):
        position(key, text)


@pytest.mark.parametrize("dice", [(0, 1), (7, 1), (True, 2), (1.0, 2), (1,), "71", "3", None])
def test_bad_dice(dice):
    with pytest.raises(DiceError):
        legal_plays(*position("classic", "6:1/6:1"), dice)


@pytest.mark.parametrize(("key", "struck"), [("classic", "bar:1"), ("plakoto", "18:1p")])
def test_undo_restores_a_hit_or_a_pin(key, struck):
    game, board = position(key, "13:2/18:1")
    staged = Staging.start(game, board, (6, 1)).step(13, 6)
    assert str(staged.board) == f"13:1,7:1/{struck}"
    assert staged.undo().board == board
    assert staged.undo().dice_left == (6, 1)


@pytest.mark.parametrize(
    ("key", "pips"), [("classic", 167), ("nackgammon", 194), ("hypergammon", 69), ("fevga", 360)]
)
def test_starting_pips(key, pips):
    assert Board.start(variant(key)).pips == (pips, pips)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.key)
def test_following_a_play_agrees_with_listing_the_plays(game):
    def answer(read, *arguments):
        try:
            return read(game, *arguments)
        except TavlaError as error:
            return str(error)

    random = Random(0)
    for board, dice, plays in islice(chain.from_iterable(random_games(game)), 250):
        texts = [str(play) for play in random.sample(plays, min(len(plays), 4))]
        held = [point for point, count in enumerate(board.mine) if count]
        for _ in range(8):  # mostly illegal, but with the dice's distances
            distances = random.choice([dice, [sum(dice)], dice * 2, dice[:1]])
            sources = random.choices(held, k=4)
            texts.append(
                " ".join(f"{s}/{max(s - d, 0)}" for s, d in zip(sources, distances, strict=False))
            )
        for text in texts:
            listed = answer(lambda *given: parse_play(*given).result, board, dice, text)
            assert answer(result_of, board, dice, text) == listed


def test_every_rule_has_an_explanation_of_its_own():
    assert len({str(RuleError(rule)) for rule in Rule}) == len(Rule)
