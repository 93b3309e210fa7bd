"""Arguments that several commands share."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

BoardText = Annotated[
    str | None,
    Argument(
        metavar="[BOARD]",
        help='MOVER/OPPONENT, such as "13:13,8:2/24:2,6:13", or "start".',
        show_default=False,
    ),
]
PositionText = Annotated[
    str | None,
    Argument(
        metavar="[POSITION]",
        help='Board text, "start", or anything that `tavla position` reads.',
        show_default=False,
    ),
]
DiceText = Annotated[
    str | None, Argument(metavar="[DICE]", help="Such as 31 or 6-6.", show_default=False)
]
MatchFile = Annotated[
    Path, Argument(help="A .mat, .txt, .sgf, .xg or .bgf file, or a match record.")
]
VariantKey = Annotated[
    str,
    Option(
        "--variant",
        "-v",
        help="classic, tavla, portes, plakoto, fevga, nardi, mahbusa, nackgammon, hypergammon, "
        "frangieh, takhteh, tawla31, gulbara, gioul or aceydeucey; "
        "for a match also tavli or tabla.",
    ),
]
HouseRules = Annotated[
    list[str] | None,
    Option("--option", "-o", metavar="RULE=VALUE", help="A house rule, such as koks=true."),
]
Level = Annotated[str, Option(help="novice, regular, expert or master, or a strength from 0 to 3.")]
DepthName = Annotated[str, Option(help="quick, standard or deep.")]
Length = Annotated[int, Option(help="The points that win the match.")]
Seed = Annotated[int, Option(help="The same seed gives the same dice.")]
AsJson = Annotated[bool, Option("--json", help="Answer in JSON.")]
AsJsonLines = Annotated[
    bool, Option("--jsonl", help="Answer JSON requests from standard input, one to a line.")
]
CubeText = Annotated[
    str | None, Option(metavar="VALUE[:OWNER]", help="Such as 1, 2:mover or 4:opponent.")
]
Away = Annotated[
    str | None, Option(metavar="MOVER-OPPONENT", help="Points that each needs, such as 3-5.")
]
Crawford = Annotated[bool, Option("--crawford", help="This is the Crawford game.")]
Money = Annotated[bool, Option("--money", help="Money play, whatever score an ID gives.")]
Encoding = Annotated[
    str | None,
    Option(
        metavar="NAME",
        help="The code page of a file that is not Unicode, such as cp1253. "
        "[default: that of your language]",
    ),
]
Starter = Annotated[
    str | None, Option(help="mover or opponent; the last_roll house rule needs it.")
]
DueName = Annotated[
    str | None,
    Option(
        help="passed: the dice are the rest of the opponent's ladder. naming: choose a double "
        "after a 1-2. named: the dice are that double."
    ),
]
Steps = Annotated[int | None, Option(help="How many dice of a passed group are left, from 1 to 4.")]
PlainRolls = Annotated[
    str | None,
    Option(
        metavar="MOVER-OPPONENT",
        help="In gulbara: the rolls that each has left before doubles climb. "
        "[default: 3-3 at the start, and otherwise 0-0]",
    ),
]
