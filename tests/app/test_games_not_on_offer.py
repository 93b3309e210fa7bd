"""The page cannot play every game that the referee knows, and says so at each way in."""

from functools import partial

import pytest

from tavla.app.service import Commands, answer
from tavla.native.library import load_net
from tests.app.tour import asker, setup
from tests.support.cases import SAMPLES

RECORD = (SAMPLES / "match-v1-acey-deucey.json").read_bytes()
NARDI_WITH_THE_CUBE = setup("nardi") | {"options": {"cube": True}}
ask = asker(partial(answer, Commands(load_net)))


@pytest.mark.parametrize("choices", [setup("takhteh"), NARDI_WITH_THE_CUBE])
def test_a_match_cannot_begin(choices):
    refused = ask("begin", setup=choices, entropy="00" * 112, phrase="", started="")
    assert refused["error"]["code"] == "not_offered"


def test_a_record_is_neither_checked_nor_replayed_nor_studied():
    refusals = [
        ask("check", RECORD, saved=None),
        ask("replay", RECORD, game=0, viewer=0),
        ask("study", RECORD),
    ]
    for refused in refusals:
        assert "aceydeucey is not available here yet" in refused["error"]["detail"]


def test_analysis_does_not_set_up_its_board():
    assert ask("set_up", variant="gioul")["error"]["code"] == "not_offered"
    position = ask("set_up", variant="plakoto") | {"variant": "gioul", "options": {}}
    assert ask("diagram", position=position, side=0, result=None)["error"]["code"] == "not_offered"
