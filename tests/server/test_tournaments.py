import time
from contextlib import ExitStack

import pytest

from tests.support.moderation import old_guest
from tests.support.online_players import Account, eventually
from tests.support.server_process import Server, free_port
from tests.support.tournament_players import check_event, run_event


@pytest.mark.long
def test_bots_finish_a_knockout_of_33_across_two_nodes(cluster):
    settings = cluster.fresh_settings()
    with ExitStack() as stack:
        nodes = [stack.enter_context(Server(port=free_port(), **settings)) for _ in range(2)]
        event = run_event(nodes, 33, kind="knockout", has_consolation=True)
        results = check_event(nodes[1], event)
    assert results["played"] >= 30
    assert results["no_show"] >= 2
    assert [row["place"] for row in event["standings"][:2]] == [1, 2]


def test_the_organiser_s_controls_and_a_scheduled_start(server):
    organiser = old_guest(server, "Club")
    first, second, absent = (Account(server, name) for name in ("A", "B", "C"))
    plan = {
        "name": "Evening",
        "kind": "swiss",
        "needs_check_in": True,
        "rounds": 2,
        "is_public": True,
    }
    code = organiser.call("POST", "tournaments", **plan, starts=int(time.time() * 1000) + 4000)[
        "code"
    ]
    path = f"tournaments/{code}"

    def act(who, action, **more):
        return who.call("POST", path, action=action, **more)

    for player in (first, second, absent, first):
        act(player, "enter")
    for action in ("start", "pause", "cancel", "add", "result", "lengths", "clear", "board"):
        assert first.refused("POST", path, action=action) == "forbidden"
    assert first.refused("POST", path, action="withdraw", player=1) == "forbidden"
    assert organiser.refused("POST", path, action="start") == "too_few_players"
    act(first, "check_in")
    act(organiser, "check_in", player=1)
    assert code in [notice["code"] for notice in Account(server).get("tournaments")]
    [game] = eventually(lambda: first.get(path)["games"])
    assert sorted(game["players"]) == [0, 1]

    act(organiser, "pause")
    act(absent, "enter")
    act(organiser, "add", name="On a real board")
    act(organiser, "lengths", lengths=[3, 7])
    assert len(act(organiser, "result", game=game["number"], player=0, score=[0, 0])["games"]) == 1
    assert first.get(f"matches/{game['match']}")["result"]["reason"] == "void"
    later = act(organiser, "resume")["games"][1:]
    [online] = [each["match"] for each in later if each["match"]]
    assert (len(later), first.get(f"matches/{online}")["terms"]["length"]) == (2, 7)
    number = next(each["number"] for each in later if each["match"])
    moved = act(organiser, "board", game=number)["games"]
    assert [each["match"] for each in moved[1:]] == [None, None]
    assert first.get(f"matches/{online}")["result"]["reason"] == "void"
    assert act(organiser, "rename", player=3, name="Elder")["players"][3]["name"] == "Elder"
    assert organiser.refused("POST", path, action="rename", player=0, name="X") == "forbidden"
    [again] = act(organiser, "clear", game=game["number"])["games"]
    online = again["match"]
    assert first.get(f"matches/{online}")["status"] == "sealing"
    assert act(organiser, "cancel")["status"] == "cancelled"
    assert first.get(f"matches/{online}")["status"] == "over"
