"""The game so far, as a page that was reloaded is told it, equals what an open page saw."""

import json
from functools import partial

from tavla.app.service import Commands, answer
from tests.app.tour import SAMPLES, asker, replies, setup

UNLISTED = ("opening", "roll")


def new_asker():
    return asker(partial(answer, Commands(load_net=None)))


def after(seen, event, view):
    """What the page has noted once it has shown one more event."""
    if event["type"] == "next_game":
        return []
    return seen if event["type"] in UNLISTED else [*seen, {"event": event, "board": view["board"]}]


def test_a_match_on_the_device():
    ask = new_asker()
    begun, *rest = replies(ask, setup("hypergammon", length=5))
    saved = {"header": begun["header"], "events": []}
    seen = []
    for number, reply in enumerate(rest):
        saved["events"] += reply["events"]
        seen = after(seen, reply["event"], reply["view"])
        if number % 10 == 0 or reply["view"]["phase"] in ("over", "opening"):
            assert ask("game_so_far", saved=saved) == seen
    assert {"type": "next_game"} in saved["events"]


def test_an_online_match_from_the_second_seat():
    ask = new_asker()
    sitting = json.loads((SAMPLES / "sitting-v1.json").read_text(encoding="utf-8"))
    assert sitting["header"]["side"] == 1
    opened, *entries = sitting["events"]
    code = ask("open_online", saved=sitting | {"events": [opened]})["view"]["id"]
    seen = []
    for step in ask("hear_online", match=code, seq=1, entries=entries):
        if step["event"]:
            seen = after(seen, step["event"], step["online"]["view"])
    assert len(seen) > 1
    assert ask("online_game_so_far", saved=sitting) == seen
