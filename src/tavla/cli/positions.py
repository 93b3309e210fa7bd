"""`tavla position`."""

from __future__ import annotations

import json
from pathlib import Path

from tavla.app.coach.position_links import linked_position
from tavla.drawing import Picture, draw
from tavla.engine.request import read_dice, read_situation, write_situation
from tavla.records import files
from tavla.records.codec import Json
from tavla.records.files.pasted_text import tidied
from tavla.rules import VARIANTS, SettingsError
from tavla.rules.errors import quoted

from .hint_text import stakes_line
from .output import show_board
from .position_input import is_stray_file_name, read_setting, request_for
from .saving import save


def position(
    words: list[str],
    *,
    as_json: bool,
    as_svg: bool = False,
    arrows: str = "",
    key: str = "classic",
    options: list[str] | None = None,
) -> None:
    """Print a position and its IDs. One of another game, or from a link, has no IDs."""
    if as_svg and as_json:
        raise SettingsError("choose either --svg or --json, not both")
    if arrows and not as_svg:
        raise SettingsError("--arrows are drawn only with --svg")
    text, svg_file = _position_and_file(words, as_svg=as_svg)
    if key != "classic" or options or linked_position(tidied(text)):
        request = request_for([text], key, options, {})
        if as_svg:
            picture = draw(read_situation(request), dice=request.get("dice"), arrows=arrows)
            _write_svg(picture, svg_file)
        else:
            _show_request(request, as_json=as_json)
        return
    setting = read_setting(text)
    if as_svg:
        _write_svg(draw(setting, arrows=arrows), svg_file)
        return
    ids = {"xgid": files.xgid(setting), "gnubg_id": files.gnubg_id(setting)}
    if as_json:
        fields = setting._asdict() | {"board": str(setting.board), "beavers": setting.beavers}
        print(json.dumps(ids | fields))
        return
    show_board(VARIANTS["classic"], setting.board)
    owner = {None: "in the centre", "mover": "O's", "opponent": "X's"}[setting.cube_owner]
    stakes = f"match to {setting.match_length}" if setting.match_length else "money play"
    rules = {
        "Crawford game": setting.crawford,
        "Jacoby": setting.jacoby,
        "beavers": setting.beavers,
    }
    terms = ", ".join([stakes, *(name for name, applies in rules.items() if applies)])
    turn = "O to play {}-{}".format(*setting.dice) if setting.dice else "O to roll"
    score = "{}-{}".format(*setting.score)
    print(f" {turn} | cube {setting.cube}, {owner} | {score}, {terms}")
    print(f"\n{ids['xgid']}\nGNUbg ID {ids['gnubg_id']}\nBoard {setting.board}")


def _position_and_file(words: list[str], *, as_svg: bool) -> tuple[str, Path | None]:
    """The shell splits an unquoted ID into words, and among them may be the picture's file."""
    pictures = [word for word in words if word.lower().endswith(".svg")]
    if as_svg and len(pictures) == 1:
        others = [word for word in words if word not in pictures]
        if not others:
            raise SettingsError(f"give the position to draw in {quoted(pictures[0])}")
        return " ".join(others), Path(pictures[0])
    if is_stray_file_name(words):
        raise SettingsError(
            f"unexpected {quoted(words[-1])} after the position: --svg writes a file that ends "
            "in .svg, and `> FILE` keeps any other answer"
        )
    return " ".join(words), None


def _write_svg(picture: Picture, file: Path | None) -> None:
    """Character references keep the file right whatever the encoding of standard output."""
    svg = picture.svg.encode("ascii", "xmlcharrefreplace").decode()
    if file:
        save(f"{svg}\n", file)
    else:
        print(svg)


def _show_request(request: Json, *, as_json: bool) -> None:
    situation = read_situation(request)
    dice = None if request.get("dice") is None else read_dice(request)
    if as_json:
        print(json.dumps(write_situation(situation, dice)))
        return
    show_board(situation.variant, situation.board)
    print(f"{stakes_line(situation, dice)}\n\nBoard {situation.board}")
