"""Calls to a table, and how long a table waits for whoever is called."""

import pytest

from tavla.client.loadtest import any_action
from tavla.protocol.messages import CLAIM_AFTER
from tests.support.online_players import Account, exchange_seeds, let_pass

FEED = "account/calls"


def whys(body):
    return [call["why"] for call in body["calls"]]


def test_a_host_is_called_until_one_of_his_devices_sits_down(server):
    host, friend, stranger = (Account(server, name) for name in ("Host", "Friend", "Stranger"))
    code = host.call("POST", "matches")["code"]
    with host.live() as phone:
        assert phone.follow(FEED)["body"] == {"calls": []}
        friend.call("POST", f"matches/{code}/join")
        [call] = phone.until(FEED, whys)["calls"]
        seated_at = host.get(f"matches/{code}/log")[1]["at"]
        assert (call["why"], call["table"]["code"]) == ("friend_came", code)
        assert call["until"] == seated_at + 30 * 60_000
        assert stranger.get(FEED) == {"calls": []}
        assert Account(server).refused("GET", FEED) == "unauthorised"
        with host.socket(code) as own, friend.socket(code) as other:
            phone.until(FEED, lambda body: not whys(body))
            exchange_seeds([own, other])
        phone.until(FEED, lambda body: whys(body) == ["running"])


def test_an_absent_player_is_counted_down_to_his_own_clock_once_it_runs(table):
    played = table(variant="tavla", length=1, clock="fast")
    while not played.mover.witnessed.log.has_play:
        played.act()
    mover = played.mover
    absent = played.match.actor.opponent
    with played.accounts[absent].live() as phone:
        phone.follow(FEED)
        played.wires[absent].socket.close()
        [call] = phone.until(FEED, whys)["calls"]
        assert call["threat"] == "claim"
        assert call["until"] >= mover.witnessed.log.since + CLAIM_AFTER
        log = mover.witnessed.log
        while log.match.actor != absent:
            mover.send(mover.witnessed.command(any_action(log.match), f"c{log.seq}"))
            mover.until(lambda later, seq=log.seq: later.seq > seq)
            log = mover.witnessed.log
        [call] = phone.until(FEED, lambda body: body["calls"][0]["threat"] == "clock")["calls"]
        assert call["until"] == log.clock.deadline

    mover.send({"type": "forfeit", "id": "end", "seq": 0})
    played.result()
    views = [account.get(f"matches/{played.code}") for account in played.accounts]
    assert [view["side"] for view in views if view["has_missed_end"]] == [absent]


def test_a_rematch_calls_only_the_player_whom_it_is_offered_to(table):
    played = table()
    host, joiner = played.accounts
    played.wires[0].send({"type": "forfeit", "id": "end", "seq": 0})
    played.result()
    rematch = host.call("POST", f"matches/{played.code}/rematch")
    [call] = joiner.get(FEED)["calls"]
    assert (call["why"], call["until"], call["table"]["code"]) == ("offered", None, rematch["code"])
    assert host.get(FEED) == {"calls": []}


@pytest.mark.long
def test_a_table_waits_half_an_hour_for_a_host_with_no_connection(timed_server):
    host, friend = Account(timed_server, "Host"), Account(timed_server, "Friend")
    kept, forgotten = (host.call("POST", "matches")["code"] for _ in range(2))
    for code in (kept, forgotten):
        friend.call("POST", f"matches/{code}/join")
        with friend.socket(code) as wire:
            wire.next("welcome")
            wire.send(wire.witnessed.owed)
            wire.until(lambda log: any(log.hashes))
    let_pass(timed_server, 29 * 60)
    assert whys(friend.get(FEED)) == ["opponent_awaited"] * 2

    # The friend has wandered off in his turn, and the host's absence since must not count at once.
    with host.socket(kept) as wire:
        wire.next("welcome")
        for is_done in (lambda log: all(log.hashes), lambda log: any(log.seeds)):
            wire.send(wire.witnessed.owed)
            wire.until(is_done)
    let_pass(timed_server, 5 * 60)
    assert host.get(f"matches/{forgotten}")["result"]["absent"] == [0]
    with friend.socket(kept) as wire:
        wire.next("welcome")
        wire.send(wire.witnessed.owed)
        wire.until(lambda log: log.status == "playing")
        let_pass(timed_server, 30)
        assert whys(host.get(FEED)) == ["running"]
