"""SGF as GNU Backgammon writes it: one tree for each game, of which we follow the main line."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tavla.rules import BAR, OFF, Side, Variant
from tavla.rules.errors import quoted

from ..json_input import FormatError
from .raw import Entry, RawGame, RawMatch, house_rules_text
from .transcript import Act, GameLog, Kind, Transcript

MAX_DEPTH = 64
MAX_TOKENS = 600_000

Node = dict[str, list[str]]

_TOKEN = re.compile(r"\s*+(?:([();])|([A-Za-z]{1,20})|\[((?:[^\\\]]++|\\.)*+)\])", re.DOTALL)
_POINTS = "abcdefghijklmnopqrstuvwx"  # White's 1 to 24
_CUBE_WORDS: dict[str, Kind] = {"double": "double", "take": "take", "drop": "pass"}
_RULES = {"nackgammon": "Nackgammon", "hypergammon": "Hypergammon3"}


def read_sgf(text: str) -> RawMatch:
    """Read a collection of games."""
    match = RawMatch()
    for root, *nodes in _main_lines(text):
        game = match.new_game()
        _read_root(match, game, root)
        variant = match.settings().variant_of_game(len(match.games) - 1)
        for node in (root, *nodes):
            if setup := node.keys() & {"AE", "AW", "AB", "CV", "CP"}:
                raise FormatError(f"it sets up a position of its own, with {min(setup)}[]")
            for side, name in zip(Side, "WB", strict=True):
                for value in node.get(name, ()):
                    game.add(_read_entry(variant, side, value.strip().lower()))
    return match


def _main_lines(text: str) -> Iterator[list[Node]]:
    nodes: list[Node] = []
    values: list[str] = []
    depth, position, is_main = 0, text.index("("), True
    for _ in range(MAX_TOKENS):
        if not (token := _TOKEN.match(text, position)):
            if depth:
                line = text.count("\n", 0, position) + 1
                raise FormatError(f"its SGF is cut short or damaged near line {line}")
            return
        position, (mark, name, value) = token.end(), token.groups()
        depth += (mark == "(") - (mark == ")")
        if not 0 <= depth <= MAX_DEPTH:
            raise FormatError(f"its SGF is unbalanced, or nested more than {MAX_DEPTH} levels deep")
        if mark == ")":
            if not depth and nodes:
                yield nodes
            nodes, is_main, values = (nodes, False, []) if depth else ([], True, [])
        elif is_main and mark == ";":
            nodes.append({})
        elif is_main and name and nodes:
            values = nodes[-1].setdefault(name.upper(), [])
        elif is_main and value is not None:
            values.append(re.sub(r"\\(.)", r"\1", value[:1000], flags=re.DOTALL))
    raise FormatError(f"its SGF has more than the limit of {MAX_TOKENS:,} parts")


def _read_root(match: RawMatch, game: RawGame, root: Node) -> None:
    def first(name: str, otherwise: str = "") -> str:
        return next(iter(root.get(name, ())), otherwise).strip()

    if first("GM") != "6":
        raise FormatError(f"it is SGF for another game: GM{quoted([first('GM')])}, not GM[6]")
    info = {
        key.lower(): int(n)
        for key, n in re.findall(r"(\w+):(\d{1,9})", " ".join(root.get("MI", ())))
    }
    game.score = (info["ws"], info["bs"]) if info.keys() >= {"ws", "bs"} else None
    if result := re.match(r"([WB])\+(\d{1,9})", first("RE").upper()):
        game.winner, game.points = Side("WB".index(result[1])), int(result[2])
    elif first("RE").lower() in ("0", "draw"):
        game.points = 0
    if game is not match.games[0]:
        return
    match.players, match.length = (
        (first("PW", "White"), first("PB", "Black")),
        info.get("length") or None,
    )
    match.start = first("XB") or None
    match.take_house_rules(first("XR"))
    rules = set(filter(None, first("RU").lower().split(":")))
    match.has_crawford_rule = "crawford" in rules
    match.options |= {"jacoby": True} if "jacoby" in rules else {}
    for name in rules - {"crawford", "crawfordgame", "jacoby", "nocube"}:
        match.name_variant(name)
    if "nocube" in rules and match.settings().games[0].cube:
        match.options["cube"] = False


def _read_entry(variant: Variant, side: Side, value: str) -> Entry:
    if value in _CUBE_WORDS:
        return Entry(_CUBE_WORDS[value], side)
    if not re.fullmatch(r"[1-6]{2}([a-y][a-xz]){0,8}", value):
        raise FormatError(f"cannot read the SGF move {quoted(value)}")
    numbers = {letter: point for point, letter in _letters(variant, side).items()}
    points = [numbers[letter] for letter in value[2:]]
    hops = tuple(zip(points[::2], points[1::2], strict=True))
    return Entry("move", side, (int(value[0]), int(value[1])), hops)


def _letters(variant: Variant, side: Side) -> dict[int, str]:
    points = enumerate(_POINTS, start=1)
    return {BAR: "y", OFF: "z"} | {variant.across[p] if side else p: letter for p, letter in points}


def write_sgf(transcript: Transcript) -> str:
    """One tree for each game. XR and XB are our own, for house rules and a set position."""
    trees = []
    for index, game in enumerate(transcript.games):
        moves = "".join(f"\n;{'WB'[act.side]}[{_value(act)}]" for act in game.acts)
        trees.append(f"(;{_root(transcript, index, game)}{moves})\n")
    return "".join(trees)


def _root(transcript: Transcript, index: int, game: GameLog) -> str:
    settings, result = transcript.settings, "0" if game.is_finished else ""
    if game.winner is not None:
        result = f"{'WB'[game.winner]}+{game.points}{'R' * game.is_resigned}"
    info = f"[length:{settings.length or 0}][game:{index}][ws:{game.score[0]}][bs:{game.score[1]}]"
    properties = {
        "PW": transcript.players[0],
        "PB": transcript.players[1],
        "RU": ":".join(_rules(transcript, game)),
        "RE": result,
        "XR": house_rules_text(settings),
        "XB": settings.start or "",
    }
    escaped = {
        name: re.sub(r"([\\\]])", r"\\\1", text) for name, text in properties.items() if text
    }
    listed = "".join(f"{name}[{text}]" for name, text in escaped.items())
    return f"FF[4]GM[6]CA[UTF-8]AP[Tavla Royale:1]MI{info}{listed}"


def _rules(transcript: Transcript, game: GameLog) -> list[str]:
    settings = transcript.settings
    rules = {
        "NoCube": not settings.games[0].cube,
        "Crawford": transcript.has_crawford_rule,
        "CrawfordGame": game.is_crawford,
        "Jacoby": settings.games[0].jacoby,
        _RULES.get(settings.variant, settings.variant.title()): settings.variant != "classic",
    }
    return [name for name, applies in rules.items() if applies]


def _value(act: Act) -> str:
    if act.before.dice and act.kind == "move":
        letters = _letters(act.before.variant, act.side)
        return "{}{}".format(*act.before.dice) + "".join(
            letters[p] for hop in act.hops for p in hop
        )
    return {"pass": "drop", "beaver": "double"}.get(act.kind, act.kind)
