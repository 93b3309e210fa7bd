"""The answers of `tavla hint` as tables for a person. The mover is O and his opponent is X."""

from __future__ import annotations

from tavla.analysis.verdict_words import BEAVER_PASSED, GRID_LEGEND, GRID_MARKS, VERDICT_SENTENCES
from tavla.analysis.words import right_reply
from tavla.engine import Situation
from tavla.engine.request import read_dice, read_situation
from tavla.engine.score_values import is_post_crawford
from tavla.engine.verdicts import is_redouble
from tavla.records.codec import Json
from tavla.rules import Dice, Due

from .output import HIS, MINE, show_board, show_table
from .turn_text import dice_text, groups_text

_PLAYS_SHOWN = 8
_SIDES = {"mover": MINE, "opponent": HIS}
_CHANCE_HEADINGS = {
    "win": "Win",
    "win_gammon": "G",
    "win_backgammon": "BG",
    "lose_gammon": "LG",
    "lose_backgammon": "LBG",
}


def show_hint(request: Json, answer: Json) -> None:
    """Print the board, and the best plays or the cube action."""
    situation = read_situation(request)
    show_board(situation.variant, situation.board)
    print()
    dice = None if request.get("dice") is None else read_dice(request)
    if request.get("cube") or situation.score:
        print(stakes_line(situation, dice))
    elif situation.variant.has_long_turns:
        print(f" {_turn_text(situation, dice)}")
    if "doubles" in answer:
        rows = [
            play | {"notation": "{die}-{die}: ".format(**play) + (play["notation"] or "no play")}
            for play in answer["doubles"]
        ]
        _show_plays(rows, is_match=situation.score is not None)
    elif "plays" not in answer:
        _show_cube(situation, answer)
    elif answer["plays"]:
        _show_plays(answer["plays"][:_PLAYS_SHOWN], is_match=situation.score is not None)
    else:
        is_passed = situation.owed.due is Due.PASSED
        print(f"No legal play: the {'passed dice are dropped' if is_passed else 'turn passes'}.")
    if situation.score and answer.get("gammon_values"):
        _show_score_values(answer)
    if "grid" in answer:
        _show_grid(answer["grid"])


def _turn_text(situation: Situation, dice: Dice | None) -> str:
    text = _due_text(situation, dice)
    if any(situation.owed.plain_rolls):
        return text + " | plain rolls left: O {}, X {}".format(*situation.owed.plain_rolls)
    return text


def _due_text(situation: Situation, dice: Dice | None) -> str:
    if dice is None:
        return "O to name a double" if situation.owed.due is Due.NAMING else "O to roll"
    text = f"O to play {dice_text(dice, situation.owed)}"
    if situation.owed.due is Due.NAMED:
        return f"{text}, the named double"
    groups = groups_text(situation.variant, dice, situation.owed)
    return f"{text}, {groups}" if groups else text


def stakes_line(situation: Situation, dice: Dice | None) -> str:
    """Return the turn, the cube and the score, which an ID does not show to the eye."""
    parts = [_turn_text(situation, dice)]
    if cube := situation.cube:
        owner = {"centre": "in the centre", "mover": "O's", "opponent": "X's"}[cube.owner]
        parts.append(f"cube {cube.value}, {owner}")
    if score := situation.score:
        parts.append(f"O needs {score.mover_away}, X needs {score.opponent_away}")
    rules = {
        "money play": score is None,
        "Crawford game": score is not None and score.crawford,
        "post-Crawford": is_post_crawford(situation),
        "Jacoby": situation.variant.jacoby,
        "beavers": situation.variant.beavers,
    }
    parts += [name for name, applies in rules.items() if applies]
    return " " + " | ".join(parts)


def _show_plays(plays: list[Json], *, is_match: bool) -> None:
    best = plays[0]
    rows = [
        (
            play["notation"],
            f"{play['equity']:+.3f}",
            "" if play is best else f"{play['equity'] - best['equity']:+.3f}",
            *([f"{play['mwc']:.2%}"] if is_match else []),
            *_outlook_cells(play).values(),
            "deep" if play["rolled_out"] else str(play["plies"]),
        )
        for play in plays
    ]
    match_heading = ["MWC"] if is_match else []
    headings = ("Play", "Equity", "Diff", *match_heading, *_outlook_cells(best), "Ply")
    show_table(headings, rows)


def _outlook_cells(judged: Json) -> dict[str, str]:
    """The chances by their headings. In a game without gammons, points take their place."""
    cells = {
        heading: f"{100 * judged['chances'][name]:.1f}"
        for name, heading in _CHANCE_HEADINGS.items()
    }
    if "points" in judged:
        return {"Win": cells["Win"], "Points": f"{judged['points']:+.2f}"}
    if judged.get("lacks_backgammons"):
        return {heading: cells[heading] for heading in ("Win", "G", "LG")}
    return cells


def _show_cube(situation: Situation, answer: Json) -> None:
    if "points" in answer:
        print(
            f"O wins {answer['chances']['win']:.1%}, and can expect {answer['points']:+.2f} points."
        )
    else:
        _show_chances(answer)
    print()
    sentence = VERDICT_SENTENCES[answer["verdict"]]
    if answer["may_double"]:
        _show_cube_actions(situation, answer)
    else:
        match = f", match-winning chance {answer['mwc']['no_double']:.2%}" if answer["mwc"] else ""
        print(f"Equity {answer['no_double']:+.3f}{match}.")
    print(sentence)


def _show_chances(answer: Json) -> None:
    chances = answer["chances"]
    win = round(chances["win"], 3)  # as it is shown, so that the two sides' wins add up to 100%
    sides = {
        MINE: (win, chances["win_gammon"], chances["win_backgammon"]),
        HIS: (1 - win, chances["lose_gammon"], chances["lose_backgammon"]),
    }
    rows = [(mark, *(f"{chance:6.1%}" for chance in side)) for mark, side in sides.items()]
    headings = ["", "  Wins", "Gammons"]
    if not answer.get("lacks_backgammons"):
        headings.append("Backgammons")
    show_table(headings, [row[: len(headings)] for row in rows])


def _show_cube_actions(situation: Situation, answer: Json) -> None:
    verb = "redouble" if is_redouble(situation) else "double"
    names = {
        "no_double": f"No {verb}",
        "double_take": f"{verb.capitalize()}, take",
        "double_beaver": f"{verb.capitalize()}, beaver",
        "double_pass": f"{verb.capitalize()}, pass",
    }
    right = _right_course(answer)
    rows = [
        (
            name,
            f"{answer[course]:+.3f}",
            "" if course == right else f"{answer[course] - answer[right]:+.3f}",
            *([f"{answer['mwc'][course]:.2%}"] if answer["mwc"] else []),
        )
        for course, name in names.items()
        if answer[course] is not None
    ]
    show_table(("Action", "Equity", "Diff", *(["MWC"] if answer["mwc"] else [])), rows)
    if answer["pass_beaver"]:
        print(BEAVER_PASSED)


def _right_course(answer: Json) -> str:
    return f"double_{right_reply(answer)}" if answer["double"] else "no_double"


def _show_score_values(answer: Json) -> None:
    rows = [
        (f"Take point, doubled to {row['cube']}", *(_take_point(row[side]) for side in _SIDES))
        for row in answer["take_points"]
    ]
    rows += [
        (f"Gammon value, cube on {row['cube']}", *(f"{row[side]:.3f}" for side in _SIDES))
        for row in answer["gammon_values"]
    ]
    print()
    show_table(("At this score", *_SIDES.values()), rows)


def _take_point(point: Json | None) -> str:
    return f"{point['live']:.1%} live, {point['dead']:.1%} dead" if point else "-"


def _show_grid(grid: list[list[Json]]) -> None:
    """Print plain lines, since a table would fold a wide grid's cells to fit the terminal."""
    headings = [f"{MINE} \\ {HIS}", *(f"{cell['opponent_away']}a" for cell in grid[0])]
    rows = [
        [f"{row[0]['mover_away']}a", *(GRID_MARKS[cell["verdict"]] for cell in row)] for row in grid
    ]
    print(f"\nThe cube action by score. {MINE} needs the row's points, and {HIS} the column's.")
    for line in (headings, *rows):
        print(" " + "".join(f"{cell:<6}" for cell in line).rstrip())
    print(GRID_LEGEND)
    if grid[0][0]["opponent_away"] == 1:
        print("1a is after the Crawford game.")
