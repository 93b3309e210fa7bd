"""Finds the board that a written play leaves, whether or not the play is legal."""

from __future__ import annotations

from typing import NamedTuple

from tavla.rules import BAR, OFF, Board, Game, Play, TavlaError
from tavla.rules.board import index_of
from tavla.rules.notation import Hop, place_name
from tavla.rules.variants import RESERVE

from .raw import RawAction


class WrittenPlay(NamedTuple):
    """A play from a file, with the board that it leaves as the mover sees it."""

    hops: tuple[Hop, ...]
    result: Board
    is_legal: bool


def judge_play(game: Game, action: RawAction) -> WrittenPlay | None:
    """Judge a written move. Return None if it leaves a board that cannot exist."""
    written = _with_entries(game, action.hops or ())
    if legal := _legal_play(game, written, action.result):
        hops = tuple((step.source, step.target) for step in legal.steps)
        return WrittenPlay(hops, legal.result, is_legal=True)
    result = action.result or _moved_as_written(game, written)
    if not _is_possible(game, result):
        return None
    return WrittenPlay(written or _hops_between(game.board, result), result, is_legal=False)


def hops_text(hops: tuple[Hop, ...]) -> str:
    """Write hops in notation, one by one."""
    return " ".join(f"{place_name(source)}/{place_name(target)}" for source, target in hops)


def can_move(game: Game) -> bool:
    """Say whether the side to play can use any of its dice."""
    return any(play.steps for play in game.plays)


def seen_by_mover(before: Board, after: Board) -> Board:
    """Turn `after` so that the opponent's checkers, which go nowhere but the bar, move least."""

    def arrivals(old: tuple[int, ...], new: tuple[int, ...]) -> int:
        return sum(max(new[point] - old[point], 0) for point in range(1, BAR))

    return min(
        after,
        after.flipped(),
        key=lambda board: (arrivals(before.his, board.his), arrivals(before.mine, board.mine)),
    )


def _with_entries(game: Game, hops: tuple[Hop, ...]) -> tuple[Hop, ...]:
    """People write the reserve as the bar. Once the bar is empty, they can only mean the first."""
    if not game.variant.has_reserve:
        return hops
    on_the_bar = game.board.mine[BAR]
    meant = []
    for source, target in hops:
        if source == BAR:
            on_the_bar -= 1
        meant.append((RESERVE if source == BAR and on_the_bar < 0 else source, target))
    return tuple(meant)


def _legal_play(game: Game, hops: tuple[Hop, ...], result: Board | None) -> Play | None:
    if result is not None:
        return next((play for play in game.plays if play.result == result), None)
    try:
        return game.read_play(hops_text(hops))
    except TavlaError:
        return None


def _moved_as_written(game: Game, hops: tuple[Hop, ...]) -> Board:
    """Move the checkers as written, whatever the dice."""
    mine = list(game.board.mine)
    his = list(game.board.his)
    for source, target in hops:
        mine[index_of(source)] -= 1
        if target != OFF:
            mine[target] += 1
        his_point = game.variant.across[target] if OFF < target < BAR else OFF
        if game.variant.contact == "hit" and his[his_point] == 1:
            his[his_point] = 0
            his[BAR] += 1
    moved = game.board._replace(mine=tuple(mine), his=tuple(his))
    return _with_pins(game, moved) if game.variant.contact == "pin" else moved


def _with_pins(game: Game, board: Board) -> Board:
    """The opponent's checker is pinned wherever the mover stands on it."""
    his_pinned = 0
    for point in range(1, BAR):
        his_point = game.variant.across[point]
        if board.mine[point] and board.his[his_point] and not board.my_pinned >> point & 1:
            his_pinned |= 1 << his_point
    return board._replace(his_pinned=his_pinned)


def _hops_between(before: Board, after: Board) -> tuple[Hop, ...]:
    """Pair the points that lost a checker with those that gained one. The rest were borne off."""
    sources = _extra_checkers(before, after)
    targets = _extra_checkers(after, before) + [OFF] * len(sources)
    return tuple(zip(sources, targets, strict=False))


def _extra_checkers(board: Board, other: Board) -> list[int]:
    """List the point of each checker that the mover has on `board` and not on `other`."""
    points = []
    for point in range(BAR, OFF, -1):
        points += [point] * (board.mine[point] - other.mine[point])
    return points


def _is_possible(game: Game, board: Board) -> bool:
    try:
        return Board.parse(game.variant, str(board)) == board
    except TavlaError:
        return False
