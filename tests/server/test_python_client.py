"""The calls that a bot's author tries first."""

import asyncio

import pytest

from tavla.analysis import hint
from tavla.client import Client, ServerError
from tavla.rules import Side


def with_two_bots(server, name, act):
    async def run():
        async with Client(server.url) as first, Client(server.url) as second:
            await first.become_bot(f"{name} One")
            await second.become_bot(f"{name} Two")
            await asyncio.wait_for(act(first, second), 30)

    asyncio.run(run())


async def until_found(seeker, guest):
    """The search knows a guest only once the server has noted that he was here."""
    name = (await guest.request("GET", "account"))["name"]
    while not (await seeker.request("GET", f"players?name={name}"))["players"]:
        await asyncio.sleep(0.1)


def test_two_bots_pair_unless_one_says_otherwise(server):
    async def act(first, second):
        waiting = await first.seek("hypergammon", 5)
        assert await second.cancel(await second.seek("hypergammon", 5, accepts_bots=False)) is None
        assert await second.cancel(await second.seek("hypergammon", 5)) == await first.paired(
            waiting
        )

    with_two_bots(server, "Seeking", act)


def test_sitting_accepts_a_challenge_and_a_seat_takes_a_play_in_any_form(server):
    async def play_once(client, code, side):
        async with client.sit(code) as seat:
            assert seat.side is side
            while not (match := await seat.turn()).game.dice:
                await seat.act(None)
            with pytest.raises(ServerError, match="'24/1' is not a legal play"):
                await seat.act("24/1")
            best = hint(match, depth="quick").plays[0]
            await seat.act(best if side is Side.WHITE else str(best.play))
            assert seat.match.game.board_for(side) == best.result

    async def act(first, second):
        await until_found(first, second)
        code = await first.challenge("Sitting Two")
        await asyncio.gather(
            play_once(first, code, Side.WHITE), play_once(second, code, Side.BLACK)
        )

    with_two_bots(server, "Sitting", act)


def test_waiting_for_a_turn_without_a_seat_gets_a_warning(server):
    async def act(first, second):
        code = await first.open_table()
        async with second.sit(code) as seat:
            assert seat.side is None
            with pytest.warns(RuntimeWarning, match="`join` before `sit`"):
                assert await asyncio.gather(seat.turn(), first.decline(code)) == [None, None]

    with_two_bots(server, "Watching", act)


def test_a_challenge_to_ones_own_name_does_not_go_to_a_namesake(server):
    async def act(first, second):
        await second.become_guest("Vain One")
        await until_found(first, second)
        with pytest.raises(ServerError) as refusal:
            await first.challenge("vain one")
        assert refusal.value.code == "bad_request"

    with_two_bots(server, "Vain", act)
