"""The routes that show players: finding them, their pages, their seats and the leaderboards."""

from __future__ import annotations

from typing import Annotated

import sqlalchemy as sa
from fastapi import APIRouter, Depends, Query, Request

from tavla.protocol.messages import LONGEST_NAME
from tavla.rules import Settings
from tavla.server.core import conduct
from tavla.server.core.dependencies import LoginDep, NodeDep, OptionalLoginDep
from tavla.server.core.shapes import Code
from tavla.server.play import ratings
from tavla.server.play.pools import pool_of

from . import pages, players
from .shapes import (
    FoundPlayers,
    Leader,
    OwnRating,
    PlayedMatches,
    PlayerId,
    PlayerPage,
    RatingGraph,
    Seats,
)

router = APIRouter(tags=["players"])


async def _viewer(node: NodeDep, request: Request, login: OptionalLoginDep) -> str | None:
    node.limits.spend_from("players' pages", request.client)
    return login.person.id if login else None


_ViewerDep = Annotated[str | None, Depends(_viewer)]


@router.get("/players")
async def find_players(
    node: NodeDep, login: LoginDep, name: Annotated[str, Query(max_length=LONGEST_NAME)]
) -> FoundPlayers:
    """List at most twenty other players whose names hold a text, in any case.

    A guest is found only if he has been here lately.
    """
    node.limits.spend("searches", login.person.id)
    found = await node.read(lambda db: players.named(db, name, login.person.id))
    return FoundPlayers(players=found)


@router.get("/players/{player}")
async def get_player(node: NodeDep, viewer: _ViewerDep, player: PlayerId) -> PlayerPage:
    """Return a player's ratings and results, and how the caller stands with him."""
    return await node.read(lambda db: pages.page_of(db, player, viewer))


@router.get("/players/{player}/matches")
async def get_players_matches(
    node: NodeDep,
    viewer: _ViewerDep,
    player: PlayerId,
    before: Annotated[str | None, Query(pattern="^[0-9A-Z]{1,16}$")] = None,
    shared: bool = False,
) -> PlayedMatches:
    """List twenty of a player's finished matches: the public ones, and those with the caller.

    With `shared`, it lists only those with the caller.
    """
    return await node.read(
        lambda db: pages.matches_of(db, player, viewer, before, is_shared_only=shared)
    )


@router.get("/players/{player}/ratings/{variant}", dependencies=[Depends(_viewer)])
async def get_rating_graph(node: NodeDep, player: PlayerId, variant: str) -> RatingGraph:
    """Return how a player's rating in a variant has moved."""
    pool = _checked_pool_of(variant)
    return RatingGraph(points=await node.read(lambda db: pages.graph_of(db, player, pool)))


@router.get("/matches/{code}/seats")
async def get_seats(node: NodeDep, code: Code) -> Seats:
    """Return the account and the rating on each side of a match, and whether it is a bot."""
    return Seats(seats=await node.read(lambda db: pages.seats_of(db, code)))


@router.get("/leaders/{variant}")
async def leaders(node: NodeDep, variant: str) -> list[Leader]:
    """List the fifty highest established ratings in a variant."""
    pool = _checked_pool_of(variant)
    rows = await node.read(lambda db: ratings.leaders(db, pool))
    return [Leader.model_validate(dict(row)) for row in rows]


@router.get("/account/ratings/{variant}")
async def own_rating(node: NodeDep, login: LoginDep, variant: str) -> OwnRating:
    """Return the caller's row of a leaderboard, or what it still needs to be listed."""
    pool = _checked_pool_of(variant)
    account = login.person.id

    def read_rating(db: sa.Connection) -> OwnRating:
        standing = ratings.standing(db, account, pool)
        needed = ratings.progress(db, account, pool)
        return OwnRating(
            id=account,
            name=login.person.name,
            is_guest=not login.has_password,
            is_bot=bool(conduct.bots_among(db, [account])),
            rating=standing.rating,
            experience=standing.experience,
            matches=ratings.match_count(db, account, pool),
            rank=ratings.rank(db, account, pool),
            experience_needed=needed.experience,
            opponents_needed=needed.opponents,
        )

    return await node.read(read_rating)


def _checked_pool_of(variant: str) -> str:
    Settings(variant)  # raises SettingsError if there is no such game
    return pool_of(variant)
