"""What the match's socket and the live connection do alike while they listen to a client."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError
from starlette.websockets import WebSocket, WebSocketDisconnect

from tavla.rules import TavlaError
from tavla.server.core.refusals import RefusalError

from .connection import Connection

HELLO_WITHIN_SECONDS = 10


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
