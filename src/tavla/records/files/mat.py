"""Jellyfish .mat and .txt: two columns of plays, in many dialects."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from tavla.rules import BAR, OFF, Side
from tavla.rules.errors import quoted
from tavla.rules.notation import Hop

from ..json_input import FormatError
from .raw import Entry, RawGame, RawMatch, house_rules_text, plain_name
from .transcript import Act, GameLog, Kind, Transcript

MAX_LINES = 200_000

_LONGEST_LINE = 500
_COLUMN = 28
_LENGTH = re.compile(r"\s*(\d{1,9})[\s-]+points?\s+match", re.I)
_GAME = re.compile(r"\s*game\s+\d{1,9}\s*", re.I)
_TAG = re.compile(r'\s*;\s*(?:\[\s*([^"]+?)\s*"(.*)"\s*\]|([^:=]+)[:=](.*))\s*')
_SCORES = re.compile(r"\s*(.*?)\s*:\s*(\d{1,9})\s+(.*?)\s*:\s*(\d{1,9})\s*")
_NUMBER = re.compile(r"\s*\d{1,5}\)")
_WORDS = (
    "doubles|redoubles|beavers|raccoons|takes|accepts|drops|passes|rejects|resigns|losses|wins|draw"
)
_START_OF_ENTRY = re.compile(rf"(?<![\w/])(?:\d\d:|(?:{_WORDS})\b)", re.I)
_MOVE = re.compile(r"((?:bar|\d\d?)\*?(?:/(?:off|\d\d?)\*?)+)(?:\(([1-4])\))?\*?")
_CUBE_WORDS: dict[str, Kind] = {
    "doubles": "double",
    "redoubles": "double",
    "beavers": "beaver",
    "raccoons": "beaver",
    "takes": "take",
    "accepts": "take",
    "drops": "pass",
    "passes": "pass",
    "rejects": "pass",
}
_VARIATIONS = {
    "classic": "Backgammon",
    "nackgammon": "NackGammon",
    "hypergammon": "HyperGammon (3)",
}


def read_mat(text: str) -> RawMatch:
    """Read the text. Anything above the first game that is not a tag or the length is a title."""
    if text.count("\n") + text.count("\r") > 2 * MAX_LINES:
        raise FormatError(f"it has more than the limit of {MAX_LINES:,} lines")
    match, has_length = RawMatch(), False
    # Spaces squeezed into one, or into one tab, leave the columns' positions meaningless.
    has_columns = "\t\t" in text if "\t" in text else " " * 8 in text
    games: list[list[str]] = []
    for line in (line[:_LONGEST_LINE].replace("\xa0", " ") for line in text.splitlines()):
        if line.lstrip().startswith((";", "#")):
            _take_tag(match, line)
        elif _GAME.fullmatch(line):
            match.new_game()
            games.append([])
        elif length := _LENGTH.match(line):
            if games:
                raise FormatError("it holds more than one match; save each in a file of its own")
            match.length, has_length = int(length[1]) or None, True
        elif games and line.strip():
            games[-1].append(line)
    if not games:
        raise FormatError('it is no match file that we know: it has no line such as "Game 1"')
    if not has_length:
        raise FormatError('it does not give its length, in a line such as "7 point match"')
    for game, lines in zip(match.games, games, strict=True):
        _read_game(match, game, lines, has_columns)
    return match


def _squeezed(line: str) -> str:
    """Long runs of spaces would make the patterns that read names very slow."""
    return " ".join(line.split())


def _take_tag(match: RawMatch, line: str) -> None:
    if not (tag := _TAG.fullmatch(_squeezed(line))):
        return
    name, value = (tag[1] or tag[3]).strip().lower(), (tag[2] or tag[4] or "").strip()
    is_on = value.lower() in ("on", "true", "yes")
    if name in ("variation", "game type"):
        match.name_variant(value)
    elif name in ("jacoby", "jacobi rule", "jacoby rule", "beaver"):
        match.options["beavers" if name == "beaver" else "jacoby"] = is_on
    elif name == "crawford":
        match.has_crawford_rule = is_on
    elif name == "houserules":
        match.take_house_rules(value)
    elif name == "startboard":
        match.start = value
    elif name in ("set pos", "position", "xgid"):
        raise FormatError(f"it sets up a starting position of its own, in {quoted(line.strip())}")


def _read_game(match: RawMatch, game: RawGame, lines: list[str], has_columns: bool) -> None:
    sides = [Side.WHITE, Side.BLACK]
    if lines and not _NUMBER.match(lines[0]) and (scores := _SCORES.fullmatch(_squeezed(lines[0]))):
        names, lines = (scores[1], scores[3]), lines[1:]
        if game is match.games[0]:
            match.players = names
        elif names != match.players and names[::-1] == match.players:
            sides.reverse()
        white, black = (int(scores[2 + 2 * side]) for side in sides)
        game.score = white, black
    rows = [row for line in lines if (row := _entries_of(line))]
    right_column = min((row[1][0] for row in rows if len(row) > 1), default=_COLUMN + 6)
    middle = right_column * 0.6 if has_columns else None
    for index, row in enumerate(rows):
        columns: list[int | None] = [0, 1]
        if len(row) == 1:
            # Had the left-hand player opened, his opponent's reply would be on this line too.
            opens = not index and len(rows) > 1 and not _is_result(rows[1][0][1])
            columns = [_column_of(*row[0], middle, opens=opens)]
        for column, (_, text) in zip([*columns, None, None], row, strict=False):
            _take_entry(game, None if column is None else sides[column], text.lower())


def _entries_of(line: str) -> list[tuple[int, str]]:
    """Each entry of a line, with the column at which it starts."""
    line, number = line.expandtabs(), _NUMBER.match(line.expandtabs())
    starts = [
        found.start() for found in _START_OF_ENTRY.finditer(line, number.end() if number else 0)
    ]
    if starts and line[number.end() if number else 0 : starts[0]].strip():
        return []  # a remark that happens to hold one of the words
    return [(start, line[start:end].strip()) for start, end in pairwise([*starts, len(line)])]


def _column_of(start: int, text: str, middle: float | None, *, opens: bool) -> int | None:
    """The column of an entry that is alone on its line, where that can be told."""
    if opens:
        return 1
    if middle is not None:
        return int(start > middle)
    return None if _is_result(text) else 0


def _is_result(entry: str) -> bool:
    return entry.lower().startswith(("wins", "losses", "resigns", "draw"))


def _take_entry(game: RawGame, side: Side | None, text: str) -> None:
    word = re.split(r"\W", text)[0]
    if word.isdigit():
        if not re.fullmatch("[1-6]{2}", word):
            raise FormatError(f"{quoted(text)} does not begin with a roll of two dice")
        game.add(Entry("move", side, (int(word[0]), int(word[1])), _read_hops(text[3:])))
    elif word in _CUBE_WORDS:
        game.add(Entry(_CUBE_WORDS[word], side))
    elif word == "draw":
        game.points = 0
    else:
        if points := re.search(r"\d{1,9}", text):
            game.points = int(points[0])
        if side is not None and (word != "wins" or game.winner is None):
            game.winner = side if word == "wins" else side.opponent


def _read_hops(text: str) -> tuple[Hop, ...] | None:
    """Any checkers from anywhere to anywhere: the referee judges them later."""
    hops: list[Hop] = []
    for move in re.sub(r"can(not|'t) move", "", text).replace(",", " ").split():
        if not (found := _MOVE.fullmatch(move)):
            return None
        names = found[1].replace("*", "").split("/")
        points = [{"bar": BAR, "off": OFF}[name] if name.isalpha() else int(name) for name in names]
        if max(points) > BAR or OFF in points[:-1]:
            return None
        hops += list(pairwise(points)) * int(found[2] or 1)
    return tuple(hops)


def write_mat(transcript: Transcript) -> str:
    """The dialect that GNU Backgammon writes, with tags of our own for what it cannot say."""
    settings = transcript.settings
    # A colon would end the name on a score line, and a semicolon would begin a comment.
    names = [re.sub('[:;#"]', " ", plain_name(name)).strip() or "?" for name in transcript.players]
    tags = {
        "Player 1": names[0],
        "Player 2": names[1],
        "Variation": _VARIATIONS.get(settings.variant, settings.variant.title()),
        "Crawford": "On" if transcript.has_crawford_rule else "Off",
        "Jacoby": "On" if settings.options.get("jacoby") else "Off",
        "HouseRules": house_rules_text(settings),
        "StartBoard": settings.start,
    }
    lines = [f'; [{name} "{value}"]' for name, value in tags.items() if value]
    lines += ["", f" {settings.length or 0} point match"]
    for number, game in enumerate(transcript.games, start=1):
        left, right = (f"{name} : {points}" for name, points in zip(names, game.score, strict=True))
        lines += ["", f" Game {number}", f" {left:<{_COLUMN + 3}} {right}", *_game_lines(game)]
    return "\n".join(line.rstrip() for line in lines) + "\n"


def _game_lines(game: GameLog) -> Iterator[str]:
    for move, acts in groupby(game.acts, lambda act: act.move):
        cells = {act.side: _cell(act) for act in acts}
        yield f"{move:>3}) {cells.get(Side.WHITE, ''):<{_COLUMN}} {cells.get(Side.BLACK, '')}"
    if game.winner is not None:
        indent = 6 + (_COLUMN + 1) * game.winner
        yield f"{'':<{indent}}Wins {game.points} point{'s' * (game.points != 1)}"
    elif game.is_finished:
        yield "      Draw"


def _cell(act: Act) -> str:
    if act.before.dice and act.kind == "move":
        hops = (f"{source}/{target}" for source, target in act.hops)
        return " ".join(["{}{}:".format(*act.before.dice), *hops])
    value = act.before.cube.value
    words = {"double": f"Doubles => {2 * value}", "beaver": f"Beavers => {4 * value}"}
    return f" {(words | {'take': 'Takes', 'pass': 'Drops'})[act.kind]}"
