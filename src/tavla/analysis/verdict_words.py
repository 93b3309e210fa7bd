"""The cube verdicts in English."""

from tavla.engine.verdicts import CubeVerdict

VERDICT_SENTENCES: dict[CubeVerdict, str] = {
    "no_double_take": "No double, take.",
    "no_double_beaver": "No double, beaver.",
    "double_take": "Double, take.",
    "double_pass": "Double, pass.",
    "double_beaver": "Double, beaver.",
    "too_good_take": "Too good to double, take.",
    "too_good_pass": "Too good to double, pass.",
    "no_redouble_take": "No redouble, take.",
    "no_redouble_beaver": "No redouble, beaver.",
    "redouble_take": "Redouble, take.",
    "redouble_pass": "Redouble, pass.",
    "too_good_to_redouble_take": "Too good to redouble, take.",
    "too_good_to_redouble_pass": "Too good to redouble, pass.",
    "no_cube": "The mover cannot double: this game has no cube.",
    "crawford": "The mover cannot double: this is the Crawford game.",
    "cube_dead": "The mover cannot double: the cube is dead, since a win gives him the match.",
    "cube_unavailable": "The mover cannot double: his opponent owns the cube.",
}

GRID_MARKS: dict[CubeVerdict, str] = {
    "no_double_take": "ND",
    "double_take": "D/T",
    "double_pass": "D/P",
    "too_good_take": "TG/T",
    "too_good_pass": "TG",
    "no_redouble_take": "ND",
    "redouble_take": "D/T",
    "redouble_pass": "D/P",
    "too_good_to_redouble_take": "TG/T",
    "too_good_to_redouble_pass": "TG",
}
"""The short forms of the verdicts that a grid of scores can hold."""

GRID_LEGEND = "ND no double, D/T double and take, D/P double and pass, TG too good."

BEAVER_PASSED = "The doubler would pass a beaver, and so lose only twice the present cube."
