"""The weights file, `tavla-net` version 1: one line of JSON, then half-precision numbers."""

from __future__ import annotations

import json
from hashlib import sha256
from typing import Any, NamedTuple

from tavla.records import FormatError
from tavla.records.json_input import check_format, expect, load_json, required
from tavla.rules import TavlaError
from tavla.rules.errors import quoted

FORMAT = "tavla-net"
VERSION = 1
MAX_BYTES = 1_000_000

LAYOUT = 1
"""Names the inputs of kernel/inputs.c and the layers of kernel/net.h."""

BOARD_INPUTS, INPUTS = 384, 416
WIDTHS = range(64, 513, 64)


class EngineError(TavlaError):
    """The kernel or a weights file is missing or cannot be used."""

    code = "no_engine"


def layer_shapes(width: int) -> list[tuple[int, int]]:
    """Rows and columns of each matrix, in file order. Each one's last row holds its biases."""
    main = [(INPUTS + 1, width), (width // 2 + 1, 32), (33, 32), (33, 8)]
    return [*main, (BOARD_INPUTS + 1, 64), (65, 1)]


class Weights(NamedTuple):
    """The nets of one family of variants, and how they were trained."""

    family: str
    width: int
    halves: bytes  # little-endian IEEE half precision
    training: dict[str, Any]

    def to_bytes(self) -> bytes:
        """The file's contents."""
        header = {
            "format": FORMAT,
            "version": VERSION,
            "family": self.family,
            "layout": LAYOUT,
            "width": self.width,
            "layers": layer_shapes(self.width),
            "sha256": sha256(self.halves).hexdigest(),
            "training": self.training,
        }
        return json.dumps(header).encode() + b"\n" + self.halves

    @classmethod
    def from_bytes(cls, data: bytes, family: str) -> Weights:
        """Read the weights of `family`, or raise EngineError."""
        try:
            return cls._read(data, family)
        except FormatError as error:
            raise EngineError(f"the {family} weights cannot be used: {error}") from None

    @classmethod
    def _read(cls, data: bytes, family: str) -> Weights:
        if len(data) > MAX_BYTES:
            raise FormatError(f"it is larger than the limit of {MAX_BYTES:,} bytes")
        line, _, halves = data.partition(b"\n")
        header = expect(load_json(line), dict, "its first line")
        check_format(header, FORMAT, VERSION)
        if (found := required(header, "family", str)) != family:
            raise FormatError(f"it was trained for the {quoted(found)} games")
        width = required(header, "width", int)
        if required(header, "layout", int) != LAYOUT or width not in WIDTHS:
            raise FormatError("its layout is not one that this release's kernel has")
        size = 2 * sum(rows * columns for rows, columns in layer_shapes(width))
        if len(halves) != size:
            raise FormatError(f"it holds {len(halves):,} bytes of weights, not {size:,}")
        if sha256(halves).hexdigest() != required(header, "sha256", str):
            raise FormatError("its checksum is wrong")
        return cls(family, width, halves, required(header, "training", dict))
