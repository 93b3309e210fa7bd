"""The kernel as a shared library, and weights files on disk."""

from __future__ import annotations

import ctypes
import os
from functools import cache
from pathlib import Path

from tavla.engine.kernel import Net
from tavla.engine.weights import MAX_BYTES, EngineError, Weights

_HERE = Path(__file__).parent
_ALIGNMENT = 64


class _Memory:
    def __init__(self, size: int) -> None:
        self._buffer = ctypes.create_string_buffer(size + _ALIGNMENT - 1)
        self.address = -(-ctypes.addressof(self._buffer) // _ALIGNMENT) * _ALIGNMENT


class SharedLibrary:
    """The `Kernel` protocol over ctypes. Calls release the interpreter's lock, so threads scale."""

    def __init__(self, path: Path) -> None:
        try:
            self._library = ctypes.CDLL(str(path))
        except OSError as error:
            raise EngineError(f"the search kernel cannot be loaded: {error}") from None

    def allocate(self, size: int) -> _Memory:
        """Zeroed memory."""
        return _Memory(size)

    def write(self, address: int, data: bytes) -> None:
        """Copy into allocated memory."""
        ctypes.memmove(address, data, len(data))

    def read(self, address: int, size: int) -> bytes:
        """Copy out of allocated memory."""
        return ctypes.string_at(address, size)

    def call(self, name: str, *arguments: int) -> int:
        """Call an exported function."""
        function = getattr(self._library, name)
        function.restype = ctypes.c_size_t
        return int(function(*map(ctypes.c_size_t, arguments)))


@cache
def load_kernel(build: str | None = None) -> SharedLibrary:
    """One of `usable_builds`; by default the fastest."""
    if build is None:
        return load_kernel(usable_builds()[-1])
    return SharedLibrary(_HERE / "lib" / f"{build}.bin")


def usable_builds() -> list[str]:
    """The builds that this CPU can run, slowest first."""
    return ["baseline", "avx2"] if load_kernel("baseline").call("tk_has_avx2") else ["baseline"]


def weights_path(family: str) -> Path:
    """A family's weights: in the folder `TAVLA_WEIGHTS` if it has them, else the packaged ones."""
    name, folder = f"{family}.tnet", os.environ.get("TAVLA_WEIGHTS")
    if folder and (Path(folder) / name).exists():
        return Path(folder) / name
    return _HERE / "weights" / name


def read_weights(path: Path, family: str) -> Weights:
    """Read a weights file, or raise EngineError."""
    try:
        with path.open("rb") as file:
            return Weights.from_bytes(file.read(MAX_BYTES + 1), family)
    except OSError as error:
        raise EngineError(f"cannot read the {family} weights, {path}: {error.strerror}") from None


@cache
def load_net(family: str) -> Net:
    """The net that plays a family of variants, or EngineError."""
    return Net(load_kernel(), read_weights(weights_path(family), family))
