"""The kernel as a shared library, and weights files on disk."""

from __future__ import annotations

import ctypes
import os
import weakref
from collections.abc import Callable
from functools import cache
from pathlib import Path

from tavla.engine.kernel import Net, checked_facts
from tavla.engine.structures import mismatch_error
from tavla.engine.weights import MAX_BYTES, EngineError, Weights

_HERE = Path(__file__).parent
_ALIGNMENT = 64


# Memory from calloc costs nothing until it is used, and most of a context never is.
_calloc = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.c_size_t, ctypes.c_size_t)(
    ("PyMem_RawCalloc", ctypes.pythonapi)
)
_free = ctypes.PYFUNCTYPE(None, ctypes.c_void_p)(("PyMem_RawFree", ctypes.pythonapi))


class _Memory:
    def __init__(self, size: int) -> None:
        start: int | None = _calloc(size + _ALIGNMENT - 1, 1)
        if start is None:
            raise MemoryError
        # Not at exit, when a thread may still be inside the kernel.
        weakref.finalize(self, _free, start).atexit = False
        padding = -start % _ALIGNMENT
        self.address = start + padding


class SharedLibrary:
    """The `Kernel` protocol over ctypes. Calls release the interpreter's lock, so threads scale."""

    def __init__(self, path: Path) -> None:
        try:
            self._library = ctypes.CDLL(str(path))
        except OSError as error:
            raise EngineError(f"the search kernel cannot be loaded: {error}") from None

    def allocate(self, size: int) -> _Memory:
        """Return a new block of zeroed memory."""
        return _Memory(size)

    def write(self, address: int, data: bytes) -> None:
        """Copy into allocated memory."""
        ctypes.memmove(address, data, len(data))

    def read(self, address: int, size: int) -> bytes:
        """Copy out of allocated memory."""
        return ctypes.string_at(address, size)

    def call(self, name: str, *arguments: int) -> int:
        """Call an exported function."""
        function = getattr(self._library, name, None)
        if function is None:
            raise mismatch_error(f"the kernel has no function {name}")
        function.restype = ctypes.c_size_t
        return int(function(*map(ctypes.c_size_t, arguments)))

    def quick_function(self, name: str, argument_count: int) -> Callable[..., int]:
        """Return an exported function that is too brief to be worth releasing the lock for."""
        prototype = ctypes.PYFUNCTYPE(ctypes.c_size_t, *[ctypes.c_size_t] * argument_count)
        try:
            return prototype((name, self._library))
        except AttributeError:
            raise mismatch_error(f"the kernel has no function {name}") from None


@cache
def load_kernel(build: str | None = None) -> SharedLibrary:
    """Load one of `usable_builds`, by default the fastest, and check its structs."""
    if build is None:
        return load_kernel(usable_builds()[-1])
    kernel = SharedLibrary(_HERE / "lib" / f"{build}.bin")
    checked_facts(kernel)
    return kernel


def usable_builds() -> list[str]:
    """Return the builds that this CPU can run, slowest first."""
    return ["baseline", "avx2"] if load_kernel("baseline").call("tk_has_avx2") else ["baseline"]


def weights_path(family: str) -> Path:
    """Return the family's file in the folder `TAVLA_WEIGHTS`, or failing that the packaged one."""
    name = f"{family}.tnet"
    folder = os.environ.get("TAVLA_WEIGHTS")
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
    """Return the net that plays a family of variants, or raise EngineError."""
    return Net(load_kernel(), read_weights(weights_path(family), family))
