"""What a server can refuse."""

from tavla.rules import TavlaError


class ServerError(TavlaError):
    """A refusal, with the server's `code`. It is "unavailable" when no answer came in time."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code
