"""Connects the worker's JavaScript to `tavla.app`.

It does in the browser what `tavla.native` does elsewhere: it runs the kernel, here as wasm, and
loads the weights. The `host` is the object that worker/worker.ts hands over.
"""

import json
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import tavla
from tavla import app, coach, engine, records
from tavla.app.service import COMMANDS, Commands, answer
from tavla.engine.kernel import Net
from tavla.engine.weights import EngineError, Weights

COACH = Path("/coach.zip")
READERS = Path("/readers.zip")  # web/build/pack.py gives gvformat the same path


class _Block(NamedTuple):
    address: int


class WasmKernel:
    """Implements the `Kernel` protocol on the object that worker/kernel.ts makes."""

    def __init__(self, kernel: Any) -> None:  # noqa: ANN401 - a JavaScript object
        self._kernel = kernel

    def allocate(self, size: int) -> _Block:
        """Return zeroed memory, which is never given back."""
        return _Block(self._kernel.allocate(size))

    def write(self, address: int, data: bytes) -> None:
        """Copy bytes into allocated memory."""
        self._kernel.view(address, len(data)).assign(data)

    def read(self, address: int, size: int) -> bytes:
        """Copy bytes out of allocated memory."""
        return bytes(self._kernel.view(address, size).to_bytes())

    def call(self, name: str, *arguments: int) -> int:
        """Call an exported function."""
        return int(self._kernel.run(name, *arguments) or 0)


def net_loader(host: Any) -> Callable[[str], Net]:  # noqa: ANN401 - a JavaScript object
    """Return the function that loads a family's net, or raises EngineError if it cannot."""

    @cache
    def kernel() -> WasmKernel:
        return WasmKernel(_usable(host.kernel()))

    @cache
    def load_net(family: str) -> Net:
        wasm = kernel()
        data = _usable(host.weights(family)).to_bytes()
        return Net(wasm, Weights.from_bytes(data, family))

    return load_net


def install_readers(host: Any) -> None:  # noqa: ANN401 - a JavaScript object
    """Make the libraries that read match files importable, once the worker has fetched them."""
    if str(READERS) not in sys.path and (archive := host.readers()) is not None:
        READERS.write_bytes(archive.to_bytes())
        sys.path.append(str(READERS))


def install_coach(host: Any) -> None:  # noqa: ANN401 - a JavaScript object
    """Make the packages of coach.zip importable, once the worker has fetched it."""
    if not COACH.exists() and (archive := host.coach()) is not None:
        COACH.write_bytes(archive.to_bytes())
        for parent in (tavla, app, coach, engine, records):
            parent.__path__.append(str(COACH / parent.__name__.replace(".", "/")))


def lacks_coach(commands: Commands, name: str) -> bool:
    """Return whether a command's feature cannot be loaded without coach.zip."""
    if COACH.exists() or name not in COMMANDS:
        return False
    try:
        COMMANDS[name](commands)
    except ImportError:
        return True
    return False


def connect(host: Any) -> Callable[..., str | None]:  # noqa: ANN401 - a JavaScript object
    """Return the function that answers the page's commands.

    It answers None, and does nothing, if the worker has yet to fetch coach.zip for the command.
    """
    commands = Commands(net_loader(host))

    def answer_command(name: str, given: str, file: Any) -> str | None:  # noqa: ANN401
        install_coach(host)
        if lacks_coach(commands, name):
            return None
        if file is None:
            return answer(commands, name, given)
        install_readers(host)
        try:
            return answer(commands, name, given, file.to_bytes())
        except ModuleNotFoundError as error:
            if str(READERS) in sys.path:
                raise
            return json.dumps({"error": {"code": "no_readers", "detail": str(error)}})

    return answer_command


def _usable(resource: Any) -> Any:  # noqa: ANN401 - a JavaScript object
    """In place of a resource that it lacks, the host gives a sentence that says why."""
    if isinstance(resource, str):
        raise EngineError(resource)
    return resource
