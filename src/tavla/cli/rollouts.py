"""`tavla rollout`."""

from __future__ import annotations

from tavla import native
from tavla.coach.summary import chances_json
from tavla.engine import Situation
from tavla.engine.request import read_dice, read_position, read_situation
from tavla.records.codec import Json
from tavla.rules import Board

from .hints import chances_cells, ranked_plays
from .output import progress, show_board, show_table


def rollout(request: Json, trials: int, plays: int, seed: int) -> Json:
    """Roll out the position or, given dice, the best few plays, each on the same dice."""
    situation = read_situation(request)._replace(cube=None)
    if request.get("dice") is None:
        return _roll_out(situation, "Rolling out", trials, seed, turned=False)
    rolled = []
    for play in ranked_plays(native.computer(), situation, read_dice(request))[:plays]:
        after = situation.after(Board.parse(situation.variant, play["result"]))
        found = _roll_out(after, play["notation"], trials, seed, turned=True)
        rolled.append({"result": play["result"], "notation": play["notation"], **found})
    return {"plays": sorted(rolled, key=lambda play: -play["equity"])}


def show_rollout(request: Json, answer: Json) -> None:
    """The board, and a row for each thing that was rolled out."""
    show_board(*read_position(request)[:2])
    print()
    rows = [
        (
            row.get("notation", "before the roll"),
            f"{row['equity']:+.3f} ± {row['standard_error']:.3f}",
            *chances_cells(row["chances"]),
        )
        for row in answer.get("plays", [answer])
    ]
    if rows:
        show_table(("Play", "Equity", "Wins", "Gammons", "Against"), rows)
    else:
        print("No legal play: the turn passes.")


def _roll_out(situation: Situation, label: str, trials: int, seed: int, *, turned: bool) -> Json:
    with progress(label, trials) as advance:
        result = native.roll_out(situation, trials, seed, advance)
    return {
        "trials": trials,
        "equity": round(-result.equity if turned else result.equity, 4),
        "standard_error": round(result.standard_error, 4),
        "chances": chances_json(result.chances.inverted() if turned else result.chances),
    }
