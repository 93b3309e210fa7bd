"""An online match with long turns, as each seat and a watcher are shown it."""

from functools import partial
from hashlib import sha256
from operator import itemgetter
from random import Random

import pytest

from tavla.app.service import Commands, answer
from tavla.dice import Seal
from tavla.native.library import load_net
from tavla.protocol.log import Log
from tavla.rules import Side
from tavla.server.play.referee import Draft
from tavla.server.play.shapes import TermsRequest
from tests.app.tour import asker

CODE = "ABCD2345"
SEEDS = (bytes(32), bytes([1]) * 32)
SEAL = Seal.draw(Random(0).randbytes)


class Screen:
    """One device's Python, with the view that it gave last."""

    def __init__(self, side, entries):
        self.ask = asker(partial(answer, Commands(load_net)))
        seed = SEEDS[side or 0].hex()
        header = {"format": "tavla-sitting", "version": 1, "code": CODE, "side": side, "seed": seed}
        self.view = self.ask("open_online", saved={"header": header, "events": entries})["view"]

    def hear(self, entries):
        steps = self.ask("hear_online", match=CODE, seq=self.view["seq"], entries=entries)
        self.view = steps[-1]["online"]["view"]

    def command(self):
        """The command for the first action that the view offers."""
        view = self.view
        action = {"type": "roll"}
        if view["phase"] == "naming":
            action = {"type": "name_double", "die": view["doubles_to_name"][3]["die"]}
        elif view["phase"] == "play":
            action = {"type": "play", "steps": first_play(view["turn"])}
        return self.ask("say_online", match=CODE, seq=view["seq"], action=action, command_id="c")


def first_play(turn, choose=itemgetter(0)):
    steps = []
    node = turn["nodes"][0]
    while node["edges"]:
        step, following = choose(node["edges"])
        steps.append(turn["steps"][step])
        node = turn["nodes"][following]
    return steps


def sealed_match(variant):
    opened = {
        "seq": 1,
        "type": "opened",
        "at": 0,
        "terms": TermsRequest(variant=variant, length=5).terms(),
        "players": ["Ada"],
        "commitment": SEAL.commitment.hex(),
        "tournament": None,
    }
    draft = Draft(Log.open(opened), SEAL, 0)
    draft.seat("Bo")
    for side in Side:
        draft.obey(side, {"type": "hash", "id": "h", "hash": sha256(SEEDS[side]).hexdigest()})
    for side in Side:
        draft.obey(side, {"type": "seed", "id": "s", "seed": SEEDS[side].hex()})
    return draft.log, [opened, *draft.entries]


@pytest.mark.parametrize(("variant", "due"), [("gioul", "passed"), ("aceydeucey", "naming")])
def test_each_seat_is_white_on_its_own_screen_and_after_a_reload(variant, due):
    log, entries = sealed_match(variant)
    screens = [Screen(side, entries) for side in Side]
    seats_seen = set()
    while len(seats_seen) < len(Side):
        actor = log.match.actor
        own = screens[actor].view
        other = screens[actor.opponent].view
        assert (own["actor"], own["automatic"]) == (0, False)
        assert (other["actor"], other["automatic"]) == (1, True)
        if log.match.game.owed.due == due and actor not in seats_seen:
            seats_seen.add(actor)
            assert Screen(actor, entries).view == own
            watched = Screen(None, entries).view
            assert (watched["actor"], watched["automatic"]) == (actor, True)
            if due == "passed":
                assert own["ladder"] == other["ladder"] | {"side": 0, "is_passed": True}
        draft = Draft(log, SEAL, 0)
        draft.obey(actor, screens[actor].command())
        log = draft.log
        entries += draft.entries
        for screen in screens:
            screen.hear(draft.entries)


@pytest.mark.parametrize("variant", ["classic", "gioul"])
def test_a_play_is_sent_as_the_log_will_write_it_whatever_the_order_of_its_steps(variant):
    random = Random(1)
    log, entries = sealed_match(variant)
    screens = [Screen(side, entries) for side in Side]
    for _ in range(60):
        actor = log.match.actor
        screen = screens[actor]
        view = screen.view
        action = {"type": "roll"}
        if view["phase"] == "play":
            action = {"type": "play", "steps": first_play(view["turn"], random.choice)}
        sent = screen.ask("say_online", match=CODE, seq=view["seq"], action=action, command_id="c")
        draft = Draft(log, SEAL, 0)
        draft.obey(actor, sent)
        assert draft.entries[0]["event"].get("play") == sent.get("play")
        log = draft.log
        for each in screens:
            each.hear(draft.entries)
