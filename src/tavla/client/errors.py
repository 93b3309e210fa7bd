"""What a server can refuse."""

from tavla.rules.errors import CodedError


class ServerError(CodedError):
    """A refusal, with the server's `code`. It is "unavailable" when no answer came in time."""
