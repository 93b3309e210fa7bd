"""The outside cases, with the mover as each colour."""

import pytest

from tavla.rules import Board, Game, Match, Phase, Side, events, outcome, variant
from tavla.rules.game import unchecked_play
from tests.support.cases import CASES_OF_PLAYS, read_cases


def position(case):
    game = variant(case["variant"], **case.get("options", {}))
    return game, Board.parse(game, case["board"])


@pytest.mark.parametrize("key", CASES_OF_PLAYS)
def test_plays(key):
    for case in read_cases(f"plays/{key}.jsonl"):
        rules, board = position(case)
        for side, dice in zip(Side, (case["dice"], case["dice"][::-1]), strict=True):
            game = Game(variant=rules, board=board, phase=Phase.PLAY, turn=side, dice=tuple(dice))
            assert sorted(str(p.result) for p in game.plays if p.steps) == case["results"], case
            play = game.plays[-1]
            assert game.apply(events.Move(side, str(play))).board_for(side) == play.result, case


def test_outcomes():
    for case in read_cases("outcomes.jsonl"):
        rules, board = position(case)
        started = case.get("starter") == "mover"
        end = outcome(rules, board, mover_started=started)
        assert (end and end.winner, end.value if end else 0) == (case["winner"], case["points"]), (
            case
        )


def test_outcomes_are_scored_for_the_right_colour():
    for case in read_cases("outcomes.jsonl"):
        rules, board = position(case)
        for side in Side:
            starter = side if case.get("starter") == "mover" else side.opponent
            game = Game(variant=rules, board=board, turn=side, starter=starter)
            result = unchecked_play(game, board).result
            winner = {"mover": side, "opponent": side.opponent}.get(case["winner"])
            expected = case["winner"] and (winner, case["points"])
            assert (result and (result.winner, result.points)) == expected, case


@pytest.mark.long
def test_whole_games_turn_by_turn():
    for case in read_cases("turns.jsonl.gz"):
        match = Match.new(case["variant"], 1, **case["options"])
        for step in case["steps"]:
            if "roll" in step:
                match = match.roll(*step["roll"])
            elif "name" in step:
                match = match.name_double(step["name"])
            else:
                plays = {str(play.result): play for play in match.plays}
                found = (match.actor, list(match.game.dice_to_play), len(plays))
                assert found == (step["side"], step["dice"], step["choices"]), step
                match = match.play(plays[step["result"]])
        result = match.game.result
        assert (result.winner, result.points) == (case["winner"], case["points"])
