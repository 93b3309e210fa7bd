"""The routes by which a device asks for notifications, or for no more."""

from __future__ import annotations

from fastapi import APIRouter

from tavla.server.core.dependencies import LoginDep, NodeDep
from tavla.server.core.refusals import RefusalError

from . import push_keys, subscriptions
from .push_services import is_push_service
from .shapes import PushRequest, PushState

router = APIRouter(tags=["notifications"])


@router.get("/account/push")
async def push_state(node: NodeDep, login: LoginDep) -> PushState:
    """Return the key with which to subscribe, and whether the calling device is subscribed."""
    keys = await node.read(push_keys.stored) or await node.write(push_keys.stored_or_new)
    language = await node.read(lambda db: subscriptions.language_of(db, login))
    return PushState(key=keys.public, language=language)


@router.put("/account/push", status_code=204)
async def subscribe(node: NodeDep, login: LoginDep, requested: PushRequest) -> None:
    """Send the calling device a notification for a daily turn, a challenge or short time.

    An address that is not at a browser's known push service is refused with `bad_push_service`.
    """
    node.limits.spend("push subscriptions", login.person.id)
    if not is_push_service(requested.endpoint, node.config.push_test_origin):
        raise RefusalError("bad_push_service", "that is not a browser's known push service")
    await node.write(lambda transaction: subscriptions.store(transaction, login, requested))


@router.delete("/account/push", status_code=204)
async def unsubscribe(node: NodeDep, login: LoginDep) -> None:
    """Send the calling device no more notifications."""
    if await node.read(lambda db: subscriptions.language_of(db, login)):
        await node.write(lambda transaction: subscriptions.remove(transaction.db, [login.id]))
