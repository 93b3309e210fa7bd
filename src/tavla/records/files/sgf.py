"""Reads SGF as GNU Backgammon writes it: the main line of one tree for each game."""

from __future__ import annotations

import re

from tavla.rules import Cube, Side, Variant
from tavla.rules.errors import quoted

from ..json_input import FormatError
from .raw import RawAction, RawGame, RawMatch
from .sgf_setup import BOARD_PROPERTIES, SIDE_LETTERS, Setup, letters_in_plays
from .sgf_trees import Node, Tree
from .transcript import Kind

_CUBE_WORDS: dict[str, Kind] = {"double": "double", "take": "take", "drop": "pass"}
_DETAILS = {"DT": "date", "EV": "event", "RO": "round", "PC": "site"}


def read_games(trees: list[Tree]) -> RawMatch:
    """Read a match from its trees. The first whose root is whole gives the players and rules."""
    match = RawMatch()
    leading = next((tree for tree in trees if tree.first("GM") == "6"), None)
    if trees and leading is None:
        kind = quoted([trees[0].first("GM")])
        raise FormatError(trees[0].damage or f"it is SGF for another game: GM{kind}, not GM[6]")
    for tree in trees:
        read_root(match, match.new_game(), tree, is_first=tree is leading)
    for index, (game, tree) in enumerate(zip(match.games, trees, strict=True)):
        settings = match.settings()
        variant = settings.variant_of_game(index)
        try:
            _read_nodes(game, tree, Setup(variant, settings.start_board(variant), Cube()))
        except FormatError as error:
            game.mark_damaged(str(error))
    return match


def actions_in(node: Node) -> list[tuple[Side, str]]:
    """Return a node's plays and cube actions, each with the side that made it."""
    return [
        (side, value.strip().lower())
        for side, name in zip(Side, SIDE_LETTERS, strict=True)
        for value in node.get(name, ())
    ]


def _read_nodes(game: RawGame, tree: Tree, setup: Setup) -> None:
    """Add the tree's actions up to any damage, and then raise FormatError for that."""
    if tree.first("GM") != "6":
        raise FormatError(tree.damage or "one of its games is not marked GM[6], for backgammon")
    for node in tree.nodes:
        _read_setup(game, node, setup)
        for side, value in actions_in(node):
            game.add(read_action(setup.variant, side, value))
            setup.dice = None
    if tree.damage:
        raise FormatError(tree.damage)


def _read_setup(game: RawGame, node: Node, setup: Setup) -> None:
    """Take a cube that is raised before the first play, or the board left by an illegal play."""
    board_before = setup.board
    roller = setup.turn
    roll = setup.dice
    setup.take(node)
    if not game.actions:
        game.first_cube = setup.cube
    elif setup.cube != game.first_cube:
        raise FormatError("it sets the cube by hand in the middle of a game")
    edits = node.keys() & BOARD_PROPERTIES
    if not edits or (not game.actions and setup.board == board_before):
        return
    if not game.actions or roller is None or roll is None:
        raise FormatError(f"it sets up a position of its own, with {min(edits)}[]")
    # GNU Backgammon keeps an illegal play as a roll, and then the board that the play left.
    game.add(RawAction("move", roller, roll, result=setup.board_for(roller)))
    setup.dice = None


def read_root(match: RawMatch, game: RawGame, tree: Tree, *, is_first: bool) -> None:
    """Take a game's score and result, and from the first game the match's players and rules."""
    first = tree.first
    info = _match_info(tree)
    game.score = (info["ws"], info["bs"]) if "ws" in info and "bs" in info else None
    if result := re.match(r"([WB])\+(\d{1,9})?", first("RE").upper()):
        winner, points = result.groups()
        game.winner = Side(SIDE_LETTERS.index(winner))
        game.points = int(points) if points else None
    elif first("RE").lower() in ("0", "draw"):
        game.points = 0
    for letters, detail in _DETAILS.items():
        match.take_detail(detail, first(letters))
    if not is_first:
        return
    match.players = (first("PW", "White"), first("PB", "Black"))
    match.length = info.get("length") or None
    match.start = first("XB") or None
    match.take_house_rules(first("XR"))
    rules = set(filter(None, first("RU").lower().split(":")))
    match.has_crawford_rule = "crawford" in rules
    if "jacoby" in rules:
        match.options["jacoby"] = True
    for name in rules - {"crawford", "crawfordgame", "jacoby", "nocube"}:
        match.name_variant(name)
    if "gammon" in first("SU").lower():  # PlayStrategy names the variant as a set-up.
        match.name_variant(first("SU"))
    if "nocube" in rules and match.settings().games[0].cube:
        match.options["cube"] = False


def _match_info(tree: Tree) -> dict[str, int]:
    """Read a root's `MI[length:7][ws:0]` as `{"length": 7, "ws": 0}`."""
    root = tree.nodes[0] if tree.nodes else {}
    pairs = re.findall(r"(\w+):(\d{1,9})", " ".join(root.get("MI", ())))
    return {key.lower(): int(number) for key, number in pairs}


def read_action(variant: Variant, side: Side, value: str) -> RawAction:
    """Read one play or cube action, or raise FormatError."""
    if value in _CUBE_WORDS:
        return RawAction(_CUBE_WORDS[value], side)
    if not re.fullmatch(r"[1-6]{2}([a-y+][a-xz]){0,8}", value):
        raise FormatError(f"cannot read the SGF move {quoted(value)}")
    numbers = {letter: point for point, letter in letters_in_plays(variant, side).items()}
    first_die, second_die, *letters = list(value)
    points = [numbers[letter] for letter in letters]
    hops = tuple(zip(points[::2], points[1::2], strict=True))
    return RawAction("move", side, (int(first_die), int(second_die)), hops)
