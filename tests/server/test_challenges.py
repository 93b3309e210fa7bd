"""Challenges and rematches: accepting, declining, withdrawing, and the limits on pestering."""

import asyncio

import pytest

from tavla.client import Client, ServerError
from tavla.rules import Side
from tavla.server.core.refusals import RefusalError
from tavla.server.core.timekeeping import DAY_MS
from tavla.server.people import friends, offers
from tavla.server.play import deadlines, matches
from tavla.server.play.shapes import TermsRequest
from tests.support.online_players import Account, eventually


def challenge(house, host, other, **terms):
    house.work.wall += 1000
    return offers.challenge(house.work, host.person, other.person.id, TermsRequest(**terms).terms())


def refusal_of(action, *arguments):
    with pytest.raises(RefusalError) as refusal:
        action(*arguments)
    return refusal.value.code


def test_a_challenge_is_pushed_to_one_player_and_only_he_can_answer_it(server):
    host, rival, stranger = (Account(server, name) for name in ("Host", "Rival", "Stranger"))
    route = f"players/{rival.get('account')['id']}/challenge"
    assert Account(server).refused("POST", route) == "unauthorised"
    assert rival.refused("POST", route) == "bad_request"
    assert host.refused("POST", "players/0123/challenge") == "not_found"
    with rival.live() as live:
        live.follow("account/tables")
        code = host.call("POST", route, length=3, clock="fast")["code"]
        [offered] = live.until("account/tables", lambda body: body["tables"])["tables"]
        assert (offered["code"], offered["side"], offered["challenged"]) == (code, None, "Rival")
        assert not offered["is_offered_rematch"]
        assert host.call("POST", route, length=3, clock="fast")["code"] == code
        assert stranger.refused("POST", f"matches/{code}/join") == "table_full"
        assert stranger.refused("POST", f"matches/{code}/decline") == "forbidden"
        assert stranger.get("account/challenges") == {"challenges": []}

        with host.socket(code) as wire:
            wire.next("welcome")
            for _ in range(2):
                assert rival.call("POST", f"matches/{code}/decline")["closed_as"] == "declined"
            wire.until(lambda log: log.ended)
        live.until("account/tables", lambda body: not body["tables"])
    [told] = host.get("account/challenges")["challenges"]
    assert (told["code"], told["closed_as"]) == (code, "declined")

    code = host.call("POST", route)["code"]
    assert rival.call("POST", f"matches/{code}/join")["side"] == 1
    assert host.refused("POST", f"matches/{code}/decline") == "already_seated"


def test_a_rematch_can_be_withdrawn_declined_and_then_still_played(table):
    table = table()
    host, joiner = table.accounts
    table.mover.send({"type": "forfeit", "id": "f", "seq": table.view()["seq"]})
    table.result()
    route = f"matches/{table.code}/rematch"
    for closer, closed_as in ((host, "withdrawn"), (joiner, "declined")):
        code = host.call("POST", route)["code"]
        closer.call("POST", f"matches/{code}/decline")
        assert [each.get(f"matches/{code}")["closed_as"] for each in (host, joiner)] == [
            closed_as
        ] * 2
    code = joiner.call("POST", route)["code"]
    accepted = host.call("POST", route)
    assert (accepted["code"], accepted["status"], accepted["closed_as"]) == (code, "sealing", None)


def test_a_challenge_on_other_terms_replaces_the_one_that_waits(house):
    host, rival = house.guest(), house.guest()
    first = challenge(house, host, rival, length=1)
    second = challenge(house, host, rival, length=3)
    assert [house.view(code).closed_as for code in (first, second)] == ["withdrawn", None]


@pytest.mark.parametrize("days", [None, 3])
def test_a_challenge_that_nobody_answers_has_lapsed_and_is_not_declined(house, days):
    code = challenge(house, house.guest(), house.guest(), days=days)
    if days:  # its host gives his hash at once
        draft = matches.draft_of(house.work, code)
        draft.obey(Side.WHITE, {"type": "hash", "id": "h", "seq": 1, "hash": "ab" * 32})
        matches.save(house.work, code, draft)
    house.work.now += 100 * DAY_MS
    deadlines.expire(house.work, code)
    assert house.view(code).closed_as == "lapsed"


def test_a_stranger_may_be_turned_down_three_times_a_day_and_a_friend_more(house):
    host, rival = house.guest(), house.guest()

    def be_declined(times):
        for _ in range(times):
            code = challenge(house, host, rival)
            offers.decline(house.work, code, rival.person.id)
        return code

    be_declined(2)
    matches.join(house.work, challenge(house, host, rival), rival.person)  # the count starts again
    declined = be_declined(3)
    assert refusal_of(challenge, house, host, rival) == "asked_enough"
    assert refusal_of(offers.rematch, house.work, declined, host.person) == "asked_enough"
    house.work.wall += DAY_MS
    be_declined(3)
    friends.befriend(house.work, host.person.id, rival.person.id)
    friends.befriend(house.work, rival.person.id, host.person.id)
    be_declined(27)
    assert refusal_of(challenge, house, host, rival) == "asked_enough"


def test_rematches_count_towards_the_same_limit(house):
    host, rival = house.guest(), house.guest()
    played = house.play(host, rival, plays=2, loser=0).code
    for _ in range(3):
        offers.decline(house.work, offers.rematch(house.work, played, host.person), rival.person.id)
    assert refusal_of(offers.rematch, house.work, played, host.person) == "asked_enough"


def test_a_crowd_of_strangers_cannot_shut_a_friend_out(house):
    star, friend = house.guest(), house.guest()
    friends.befriend(house.work, star.person.id, friend.person.id)
    friends.befriend(house.work, friend.person.id, star.person.id)
    for _ in range(offers.MOST_FROM_STRANGERS):
        challenge(house, house.guest(), star)
    assert refusal_of(challenge, house, house.guest(), star) == "not_accepting"
    assert house.view(challenge(house, friend, star)).status == "open"


def test_a_player_can_take_challenges_from_friends_alone(house):
    host, rival = house.guest(), house.guest()
    declined = challenge(house, host, rival)
    offers.decline(house.work, declined, rival.person.id)
    friends.set_only_friends(house.work, rival.person.id, is_on=True)
    friends.befriend(house.work, host.person.id, rival.person.id)
    assert refusal_of(challenge, house, host, rival) == "not_accepting"
    assert refusal_of(offers.rematch, house.work, declined, host.person) == "not_accepting"
    friends.befriend(house.work, rival.person.id, host.person.id)
    assert house.view(challenge(house, host, rival)).status == "open"


def test_challenges_are_limited_by_the_minute(server):
    host = Account(server, "Eager")
    route = f"players/{Account(server, 'Rival').get('account')['id']}/challenge"
    statuses = [host.send("POST", route, json={}).status_code for _ in range(21)]
    assert statuses == [200] * 20 + [429]


def test_the_python_client_challenges_by_name(server):
    rival = Account(server, "Named Rival & Co")
    rival.get("account")
    seeker = Account(server, "Seeker")
    eventually(lambda: seeker.get("players?name=named rival")["players"])

    async def meet():
        async with Client(server.url, seeker.token) as host, Client(server.url, rival.token) as his:
            with pytest.raises(ServerError, match="0 players are called"):
                await host.challenge("Named")
            code = await host.challenge("named rival & co", "fevga", 3)
            [offered] = await his.challenges()
            await his.decline(offered["code"])
            return code, await his.challenges()

    code, left = asyncio.run(meet())
    assert (seeker.get(f"matches/{code}")["closed_as"], left) == ("declined", [])
