"""What the match's socket and the live connection do alike while they listen to a client."""

from __future__ import annotations

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError
from starlette.websockets import WebSocket, WebSocketDisconnect

from tavla.rules import TavlaError
from tavla.server.core.node import Node
from tavla.server.core.refusals import RefusalError

from .connection import Connection

HELLO_WITHIN_SECONDS = 10

_SOCKET_ID_BYTES = 8


def new_socket_id() -> str:
    """Return a name for a socket that no other has, on any node."""
    return secrets.token_hex(_SOCKET_ID_BYTES)


@contextmanager
def counted(node: Node) -> Iterator[None]:
    """Count a socket against the node's limit while the block runs."""
    node.socket_count += 1
    try:
        yield
    finally:
        node.socket_count -= 1


def require_room_for_socket(node: Node) -> None:
    """Raise RefusalError if the node has more sockets than it may."""
    if node.socket_count > node.config.most_sockets:
        raise RefusalError("unavailable", "this server is full")


async def send_queued(socket: WebSocket, connection: Connection) -> None:
    """Send each frame that is queued for a connection, until it is to be closed."""
    while text := await connection.next_to_send():
        await socket.send_text(text)


async def receive_text(socket: WebSocket) -> str | None:
    """Wait for a frame, or raise WebSocketDisconnect. A binary frame has no text."""
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text")


@contextmanager
def closing_with_reason(connection: Connection) -> Iterator[None]:
    """Close a connection when the block ends, after telling the client what went wrong."""
    try:
        yield
    except TimeoutError:
        connection.refuse(RefusalError("bad_frame", "no hello came"))
    except DBAPIError:
        connection.refuse(RefusalError("unavailable", "the database is down: reconnect"))
    except TavlaError as error:
        connection.refuse(error)
    except WebSocketDisconnect:
        pass
    finally:
        connection.close()
