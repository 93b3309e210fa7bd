"""Boards as text and as SVG."""

from xml.etree import ElementTree

import pytest

from tavla.drawing import draw, layout
from tavla.drawing.shapes import DARK, LIGHT
from tavla.drawing.svg import RIGHT_ARROW
from tavla.engine import Situation
from tavla.native import new_table
from tavla.records.files import read_id
from tavla.rules import VARIANTS, Board, Match, NotationError, Side, events
from tests.cli.test_commands import tavla

XGID = "XGID=-b----E-C---eE---c-e----B-:1:1:1:31:0:0:0:7:10"


def elements(svg, tag, **attributes):
    found = ElementTree.fromstring(svg).iter(f"{{http://www.w3.org/2000/svg}}{tag}")
    return [each for each in found if attributes.items() <= each.attrib.items()]


def checkers_at(svg, colours):
    found = elements(svg, "circle", fill=colours.body, r=str(layout.RADIUS - 1))
    return {(float(each.get("cx")), float(each.get("cy"))) for each in found}


def texts(svg):
    return [each.text for each in elements(svg, "text")]


@pytest.mark.parametrize("key", VARIANTS)
def test_every_kind_of_position_draws_itself(key):
    table = new_table(key).roll()
    match = table.match
    for subject in (table, match, match.game, Situation.of(match)):
        assert checkers_at(subject._repr_svg_(), LIGHT)
        assert str(subject).startswith(" 13 14 15")
        assert key in str(subject)
    assert checkers_at(match.game.board._repr_svg_(), DARK)
    assert Board.parse(key, str(match.game.board)) == match.game.board


@pytest.mark.parametrize(("key", "point"), [("classic", 5), ("nardi", 8)])
def test_the_opponent_stands_where_his_direction_of_play_puts_him(key, point):
    svg = draw("3:1/20:1", key).svg
    assert checkers_at(svg, LIGHT) == {layout.spot_of(3)}
    assert checkers_at(svg, DARK) == {layout.spot_of(point)}
    borne_off = elements(svg, "rect", fill=DARK.body)
    assert len(borne_off) == 14
    assert (float(borne_off[0].get("x")) < 0) == (key == "nardi")


def test_a_pinned_checker_lies_under_its_captor():
    picture = draw(Board.parse("plakoto", "24:13,8:2/24:14,17:1p"))
    assert layout.spot_of(8) in checkers_at(picture.svg, DARK)
    assert layout.spot_of(8, 2) in checkers_at(picture.svg, LIGHT)
    assert {"13", "14", "drawn as plakoto"} <= set(texts(picture.svg))
    assert " x " in str(picture)


def test_the_reserve_and_the_bar():
    picture = draw("in:13,bar:2/in:15", "aceydeucey")
    assert checkers_at(picture.svg, LIGHT) == {layout.spot_of(25), layout.spot_of(26)}
    assert "Still to enter: O 13, X 15" in str(picture)


@pytest.mark.parametrize("arrows", ["8/5 6/5", [(8, 5), (6, 5)], Match.at(XGID).plays[3]])
def test_dice_cube_and_arrows(arrows):
    svg = draw(XGID, arrows=arrows).svg
    assert len(elements(svg, "polygon", fill=RIGHT_ARROW)) == 2
    assert len(elements(svg, "circle", fill=LIGHT.ink)) == 3 + 1
    (cube,) = elements(svg, "rect", fill="#e3bd62")
    assert float(cube.get("y")) > layout.MIDDLE


def test_arrows_that_cannot_be_drawn():
    with pytest.raises(NotationError):
        draw(XGID, arrows=[(5, 5)])
    with pytest.raises(TypeError, match="a pair of points"):
        draw(XGID, arrows=(8, 5))


def test_the_caption_follows_the_match():
    match = Match.new("classic", 3).roll(3, 1).play("8/5 6/5")
    assert "O (Black) to roll | cube 1, in the centre | O 3-away, X 3-away" in str(match)
    assert "O (White) to take or pass | cube 2, offered" in str(match.double())
    assert "(Black) wins 1 point | cube 1, in the centre | O 1 point" in str(match.double().drop())
    assert "(Black) loses the match" in str(match.apply(events.Forfeit(Side.BLACK)))
    assert "cube 2, O's" in str(read_id(XGID))


def test_the_command_prints_the_same_picture():
    printed = tavla("position", XGID, "--svg", "--arrows", "8/5 6/5").stdout
    assert ElementTree.canonicalize(printed) == ElementTree.canonicalize(
        draw(XGID, arrows="8/5 6/5").svg
    )
    assert "fevga" in texts(tavla("position", "start", "--variant", "fevga", "--svg").stdout)
    assert "not both" in tavla("position", XGID, "--svg", "--json", status=2).stderr


@pytest.mark.parametrize(
    ("position", "arrows", "cause"),
    [
        ("start", "24/19", "no roll allows 24/19: the point is closed"),
        ("start", "bar/22 13/7", "no checker"),
        (XGID, "13/12 13/10", "not a legal play of 3-1: the point is closed"),
        (XGID, "13/7", "the dice do not cover"),
    ],
)
def test_arrows_that_the_rules_forbid_get_a_warning(position, arrows, cause):
    with pytest.warns(UserWarning, match=cause):
        draw(position, arrows=arrows)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("position", "arrows"), [("start", "13/7(2) 24/18"), (XGID, "8/5")])
def test_a_part_of_a_play_gets_no_warning(position, arrows):
    assert draw(position, arrows=arrows).svg != draw(position).svg


def test_the_command_writes_a_picture_to_a_named_file(tmp_path):
    file = tmp_path / "out.svg"
    assert tavla("position", "start", "--svg", file).stdout == ""
    assert "To roll" in "".join(ElementTree.parse(file).getroot().itertext())
    assert "ends in .svg" in tavla("position", "start", "--svg", "out.png", status=2).stderr
