"""The socket: a thread for each connection, and a reply for each line."""

from __future__ import annotations

import socket
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from io import BufferedReader

from tavla.cli import ports

from .player import Player, Terms

_MOST_CONNECTIONS = 16
_LONGEST_LINE_BYTES = 1000
_WAKE_SECONDS = 0.5  # on Windows, Ctrl-C does not interrupt a wait for a connection
# GNU Backgammon follows each line with a zero byte, which then comes before the next one.
_PADDING = "\0 \t\r\n"


def listen(host: str, port: int, terms: Terms) -> None:
    """Answer connections until interrupted. The address is printed once they are accepted."""
    Player(terms)  # so that a bad level is refused now, and not at the first connection
    free_places = threading.Semaphore(_MOST_CONNECTIONS)
    with ports.listen(host, port) as listener:
        listener.settimeout(_WAKE_SECONDS)
        address = f"{host}:{listener.getsockname()[1]}"
        print(f"Tavla Royale is listening on {address}", flush=True)
        print(f"In GNU Backgammon: set player 0 external {address}", file=sys.stderr)
        while True:
            with suppress(TimeoutError, ConnectionError):
                connection, _ = listener.accept()
                arguments = (connection, terms, free_places)
                threading.Thread(target=_serve, args=arguments, daemon=True).start()


def _serve(connection: socket.socket, terms: Terms, free_places: threading.Semaphore) -> None:
    with connection, suppress(OSError):
        if not free_places.acquire(blocking=False):
            _send(connection, f"Error: {_MOST_CONNECTIONS} connections are open, which is the most")
            return
        try:
            _converse(connection, Player(terms))
        finally:
            free_places.release()


def _converse(connection: socket.socket, player: Player) -> None:
    with connection.makefile("rb") as stream:
        for line in _lines(stream):
            if line is None:
                _send(connection, f"Error: a line is at most {_LONGEST_LINE_BYTES} bytes long")
            elif line.lower() in ("exit", "quit"):
                return
            else:
                _send(connection, player.answer(line))


def _lines(stream: BufferedReader) -> Iterator[str | None]:
    """Yield each line, or None for one that is too long."""
    while data := stream.readline(_LONGEST_LINE_BYTES + 1):
        if len(data) > _LONGEST_LINE_BYTES:
            while data and not data.endswith(b"\n"):
                data = stream.readline(_LONGEST_LINE_BYTES)
            yield None
            continue
        line = data.decode(errors="replace").strip(_PADDING)
        if line or data.endswith(b"\n"):  # or else it is the zero byte after the last line
            yield line


def _send(connection: socket.socket, reply: str) -> None:
    connection.sendall(f"{reply}\n".encode("ascii", errors="backslashreplace"))
