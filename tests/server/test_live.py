"""A device's live connection pushes the feeds that it follows."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.online_players import Account, eventually, query


def test_a_host_is_told_that_his_friend_came_and_nobody_else_is(server):
    host = Account(server, "Host")
    friend = Account(server, "Friend")
    stranger = Account(server, "Stranger")
    with host.live() as live, stranger.live() as other:
        assert live.follow("account/tables")["body"] == {"tables": []}
        assert other.follow("account/tables")["body"] == {"tables": []}
        code = host.call("POST", "matches")["code"]
        friend.call("POST", f"matches/{code}/join")
        seated = live.until(
            "account/tables", lambda body: [t["status"] for t in body["tables"]] == ["sealing"]
        )
        assert seated == host.get("account/tables")
        assert seated["tables"][0]["players"] == ["Host", "Friend"]
        other.socket.send('{"type": "ping"}')
        assert other.next()["type"] == "pong"


def test_a_feed_that_cannot_be_followed_is_refused_and_the_connection_goes_on(server):
    with Account(server).live() as live:
        assert live.follow("account/tables")["error"]["code"] == "unauthorised"
        assert live.follow("nothing")["error"]["code"] == "not_found"
    with Account(server, "Nosy").live() as live:
        assert live.follow("account/tables", code="ANOTHER")["error"]["code"] == "not_found"
        assert live.follow("account/tables")["body"] == {"tables": []}


def test_an_account_is_online_until_its_login_is_revoked(server):
    player = Account(server, "Present")
    account = player.get("account")["id"]

    def is_online():
        return bool(query(server, "SELECT 1 FROM attendance WHERE account = ?", account))

    with player.live() as live:
        assert live.next()["type"] == "welcome"
        eventually(is_online)
        player.call("DELETE", "account")
        assert live.next()["code"] == "unauthorised"
        with pytest.raises(ConnectionClosed):
            live.next()
    eventually(lambda: not is_online())
