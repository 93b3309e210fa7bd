"""The routes for making and ending friendships."""

from __future__ import annotations

from fastapi import APIRouter

from tavla.server.core.dependencies import LoginDep, NodeDep

from . import friends
from .shapes import ChallengeSetting, PlayerId

router = APIRouter(tags=["players"])


@router.put("/account/friends/{player}", status_code=204)
async def befriend(node: NodeDep, login: LoginDep, player: PlayerId) -> None:
    """Ask a player to be the caller's friend, or accept his request. It is safe to repeat."""
    node.limits.spend("changes to friends", login.person.id)
    await node.write(lambda transaction: friends.befriend(transaction, login.person.id, player))


@router.delete("/account/friends/{player}", status_code=204)
async def unfriend(node: NodeDep, login: LoginDep, player: PlayerId) -> None:
    """End a friendship, refuse a player's request, or take back the caller's own."""
    node.limits.spend("changes to friends", login.person.id)
    await node.write(lambda transaction: friends.unfriend(transaction, login.person.id, player))


@router.put("/account/challengers", status_code=204)
async def choose_challengers(node: NodeDep, login: LoginDep, setting: ChallengeSetting) -> None:
    """Say whether only friends may challenge the caller. Any opponent may offer a rematch."""
    account = login.person.id
    node.limits.spend("changes to friends", account)
    await node.write(
        lambda transaction: friends.set_only_friends(
            transaction, account, is_on=setting.only_friends
        )
    )
