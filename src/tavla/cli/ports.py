"""Opening the port that a command serves on."""

from __future__ import annotations

import errno
import socket

from tavla.rules import TavlaError
from tavla.rules.errors import quoted


def listen(host: str, port: int) -> socket.socket:
    """Return a listening socket, or raise TavlaError with the reason."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise TavlaError(f"port {port} is already in use; choose another with --port") from None
        raise TavlaError(f"cannot listen on {quoted(host)}, port {port}: {error}") from None
