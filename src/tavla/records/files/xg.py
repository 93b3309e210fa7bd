"""eXtreme Gammon's binary .xg, whose records the `gammonview` package reads."""

from __future__ import annotations

import struct
import zlib
from collections.abc import Sequence
from typing import Any

from gvformat.xg import read_xg as read_records

from tavla.rules import VARIANTS, Board, Side
from tavla.rules.steps import checked_dice

from ..json_input import FormatError
from .raw import Entry, RawGame, RawMatch
from .transcript import Kind

MAX_UNPACKED = 80_000_000  # 250 games with their analysis

_HEADER_SIZE, _THUMBNAIL_SIZE_AT = 8232, 20
_MONEY = 99999
_ANSWERS: dict[int, Kind] = {0: "pass", 1: "take", 2: "beaver"}


def read_xg(data: bytes) -> RawMatch:
    """Read the match, leaving XG's own analysis aside."""
    match, records = RawMatch(), _records(data)
    if not records or records[0][0] != "header_match":
        raise FormatError("its XG records do not begin with a match")
    header = records[0][1]
    match.players = header["player1"], header["player2"]
    match.length = None if header["match_length"] == _MONEY else header["match_length"]
    match.options = {"jacoby": header["jacoby"], "beavers": header["beaver"]}
    for kind, record in records:
        if kind == "header_game":
            game = match.new_game()
            game.score, game.is_crawford = (
                (record["score1"], record["score2"]),
                record["is_crawford"],
            )
        elif match.games:
            _take_record(match, match.games[-1], kind, record)
    return match


def _records(data: bytes) -> list[tuple[str, dict[str, Any]]]:
    if len(data) < _HEADER_SIZE:
        raise FormatError("its XG header is cut short")
    start = _HEADER_SIZE + struct.unpack_from("<I", data, _THUMBNAIL_SIZE_AT)[0]
    unpacker = zlib.decompressobj()
    try:
        unpacked = unpacker.decompress(data[start:], MAX_UNPACKED + 1)
    except zlib.error:
        raise FormatError("its packed XG records are damaged") from None
    if len(unpacked) > MAX_UNPACKED:
        raise FormatError(f"it unpacks to more than the limit of {MAX_UNPACKED:,} bytes")
    if not unpacker.eof:
        raise FormatError("its packed XG records are cut short")
    # The library unpacks without a bound, so it is handed only what has just passed ours.
    records: list[tuple[str, dict[str, Any]]] = read_records(
        data[:start] + zlib.compress(unpacked, 0)
    )
    return records


def _take_record(match: RawMatch, game: RawGame, kind: str, record: dict[str, Any]) -> None:
    if kind == "cube" and record["doubled"] == 1:
        side = Side(record["actif"] < 0)
        game.add(Entry("double", side))
        if answer := _ANSWERS.get(record["take"]):
            game.add(Entry(answer, side.opponent))
    elif kind == "move":
        if not game.entries:
            match.variant = _variant_from(_board(record["pos_before"]))
        result = _board(record["pos_after"])
        game.add(
            Entry("move", Side(record["actifp"] < 0), checked_dice(record["dice"]), result=result)
        )
    elif kind == "footer_game" and record["winner"]:
        game.winner, game.points = Side(record["winner"] < 0), max(record["points"], 0)


def _board(counts: Sequence[int]) -> Board:
    """Index p is the viewer's point p: his checkers count up, and his opponent's down."""
    mine = (0, *(max(count, 0) for count in counts[1:]))
    return Board(mine, (0, *(max(-count, 0) for count in counts[-2::-1])))


def _variant_from(start: Board) -> str:
    for variant in VARIANTS.values():
        if variant.cube and Board.start(variant) == start:
            return variant.key
    raise FormatError(f"a game starts from a position of its own, {str(start)[:120]}")
