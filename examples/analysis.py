"""Studying a match, cell by cell: the ratings, the worst error, and that error rolled out.

Run it with `python examples/analysis.py [MATCH_FILE]`. It writes `worst.svg` and `review.html`.
An editor that knows `# %%` runs it as a notebook, where a review or a picture shows by itself.
"""

# %% A match: your own file, or else one that two levels play now.
import sys
from pathlib import Path
from random import Random

from tavla.analysis import hint, review, rollout, stats
from tavla.dice import SealedDice
from tavla.drawing import draw
from tavla.native import computer, new_table
from tavla.records import Table
from tavla.rules import Match


def played_match() -> Table:
    """Let two levels play a match to 3 points."""
    random = Random(7)
    levels = (computer("regular"), computer("expert"))
    table = new_table(
        Match.new("classic", 3), ("Regular", "Expert"), SealedDice.draw(random.randbytes)
    )
    while not table.match.is_over:
        event = levels[table.match.actor or 0].decide(table, random.getrandbits(32))
        table = table.apply(event) if event else table.roll()
    return table


has_file = len(sys.argv) == 2 and "ipykernel" not in sys.modules
match = Path(sys.argv[1]) if has_file else played_match()

# %% How well did each side play, and who had the dice?
reviewed = review(match, depth="quick")
print(reviewed, end="\n\n")
Path("review.html").write_text(reviewed.html(), encoding="utf-8")

# %% The costliest play, and why it was wrong.
plays = [decision for decision in reviewed.decisions if decision.kind == "play"]
worst = max(plays, key=lambda decision: decision.loss)
print(worst.picture(), worst, worst.reason, worst.position_id, sep="\n", end="\n\n")
Path("worst.svg").write_text(worst.picture().svg, encoding="utf-8")

# %% Does a deeper look agree? And a rollout? Use 1,296 trials or more when it matters.
print(hint(worst.situation, worst.dice), end="\n\n")
rolled_out = rollout(worst.situation, worst.dice, plays=2, trials=36)
print(rolled_out, end="\n\n")
print(draw(worst.situation, dice=worst.dice, arrows=rolled_out.plays[0]), end="\n\n")

# %% What costs that player most? `stats` also takes a folder of hundreds of matches.
summary = stats(match, worst.player, depth="quick")
for leak in summary["leaks"][:3]:
    print(f"{leak['kind']} costs {worst.player} {leak['cost']:.1f} PR")
