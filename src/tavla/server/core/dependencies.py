"""The FastAPI dependencies that any route can ask for: the node, and who is calling."""

from __future__ import annotations

from collections.abc import Callable
from typing import Annotated, TypeVar

from fastapi import Depends, Header, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from tavla.protocol import features

from . import identity
from .identity import Login
from .node import Node
from .refusals import RefusalError
from .snapshots import Snapshots

_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]
_Endpoint = TypeVar("_Endpoint", bound=Callable[..., object])

_polled_endpoints: set[Callable[..., object]] = set()


def polled(endpoint: _Endpoint) -> _Endpoint:
    """Mark a route that clients ask every few seconds. Its caller's login comes from a cache."""
    _polled_endpoints.add(endpoint)
    return endpoint


async def _node(request: Request) -> Node:
    node: Node = request.app.state.node
    return node


NodeDep = Annotated[Node, Depends(_node)]
"""The node that serves the request."""


async def _snapshots(request: Request) -> Snapshots:
    snapshots: Snapshots = request.app.state.snapshots
    return snapshots


SnapshotsDep = Annotated[Snapshots, Depends(_snapshots)]
"""The node's cache of feeds."""


async def _optional_login(request: Request, node: NodeDep, bearer: _Bearer) -> Login | None:
    if bearer is None:
        return None
    if request.scope["endpoint"] in _polled_endpoints:
        return await node.recent_logins.recall(bearer.credentials)
    node.recent_logins.forget(bearer.credentials)  # this request may change the account
    return await node.read(lambda db: identity.login_of(db, bearer.credentials))


OptionalLoginDep = Annotated[Login | None, Depends(_optional_login)]
"""The caller, or None if he sent no token. An unknown token is still refused."""


async def _required_login(login: OptionalLoginDep) -> Login:
    if login is None:
        raise RefusalError("unauthorised", "this needs a token")
    return login


LoginDep = Annotated[Login, Depends(_required_login)]
"""The caller, who must have sent a token."""


async def _token(bearer: _Bearer) -> str:
    if bearer is None:
        raise RefusalError("unauthorised", "this needs a token")
    return bearer.credentials


TokenDep = Annotated[str, Depends(_token)]
"""The token that the caller has sent, which nothing has checked."""


async def _login_even_if_banned(node: NodeDep, token: TokenDep) -> Login:
    return await node.read(lambda db: identity.login_of(db, token, may_be_banned=True))


AnyLoginDep = Annotated[Login, Depends(_login_even_if_banned)]
"""The caller, even if he is banned. He may still take his data, and delete it."""


_DeclaredFeatures = Annotated[
    str,
    Header(
        alias=features.HEADER,
        description="The features that the client knows beyond version 1, with commas between",
    ),
]


async def _understood(declared: _DeclaredFeatures = "") -> features.Features:
    return features.understood_by(feature.strip() for feature in declared.split(","))


UnderstoodDep = Annotated[features.Features, Depends(_understood)]
"""All that the caller's client understands. A route that gives a seat checks this first."""
