"""The `Kernel` protocol over a pipe to kernel_host.c, which may be running under an emulator."""

from __future__ import annotations

from struct import Struct
from typing import IO, NamedTuple

_ALLOCATE, _WRITE, _READ, _CALL = range(4)
_ARGUMENTS = 6
_REQUEST = Struct(f"<Q{_ARGUMENTS}Q32s")
_ANSWER = Struct("<Q")


class _Block(NamedTuple):
    address: int


class RemoteKernel:
    """A kernel in another process, whose memory is freed only when that process ends."""

    def __init__(self, requests: IO[bytes], answers: IO[bytes]) -> None:
        self._requests = requests
        self._answers = answers

    def allocate(self, size: int) -> _Block:
        """Return a new block of zeroed memory."""
        self._send(_ALLOCATE, (size,))
        return _Block(self._answer())

    def write(self, address: int, data: bytes) -> None:
        """Copy into allocated memory."""
        self._send(_WRITE, (address, len(data)), data=data)
        self._answer()

    def read(self, address: int, size: int) -> bytes:
        """Copy out of allocated memory."""
        self._send(_READ, (address, size))
        data = self._answers.read(size)
        self._answer()
        return data

    def call(self, name: str, *arguments: int) -> int:
        """Call an exported function."""
        self._send(_CALL, arguments, name)
        return self._answer()

    def _send(
        self, kind: int, arguments: tuple[int, ...], name: str = "", data: bytes = b""
    ) -> None:
        unused = (0,) * (_ARGUMENTS - len(arguments))
        self._requests.write(_REQUEST.pack(kind, *arguments, *unused, name.encode()) + data)
        self._requests.flush()

    def _answer(self) -> int:
        answer: int = _ANSWER.unpack(self._answers.read(_ANSWER.size))[0]
        return answer
