"""The project's own cases for the rules: counts of legal plays, and a recorded match.

`python -m tests.rules.recorded` writes the files that are missing, as for a new variant.
It leaves the others alone, because a change to one is a change to the rules.
"""

import re
from pathlib import Path
from random import Random

from tavla.rules import ROTATIONS, VARIANTS, Match, Phase, Side, events
from tests.rules.brute_force import ALL_ROLLS, RULES, legal_results

COUNTS = Path(__file__).with_name("counts")
MATCHES = Path(__file__).with_name("matches")
POSITIONS_TO_COUNT = 6
DOUBLE_CHANCE = 0.03
TAKE_CHANCE = 0.7
BLOCKED = "cannot play"


def lines_of(path):
    """Return a file's lines, without the comments and blank ones."""
    assert path.exists(), f"{path} is missing: run python -m tests.rules.recorded"
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def new_match(key):
    """The cube and a rotation need several games to show themselves."""
    length = 3 if key in ROTATIONS or VARIANTS[key].cube else 1
    return Match.new(key, length)


def dice_in(action):
    first, second = re.search(r"(\d)-(\d)", action).groups()
    return int(first), int(second)


def act(match, action):
    """Return the match after an action such as `White 3-1: 8/5 6/5` or `Black doubles`."""
    if action.startswith("Opening"):
        return match.roll(*dice_in(action))
    name, _, deed = action.partition(" ")
    if deed in ("doubles", "takes", "passes"):
        assert name == match.actor.name.title()
        return {"doubles": match.double, "takes": match.take, "passes": match.drop}[deed]()
    if deed.startswith("names"):
        assert name == match.actor.name.title()
        return match.name_double(dice_in(action)[0])
    match = ready_to_play(match, action)
    assert name == match.actor.name.title()
    play = action.partition(": ")[2]
    return match.play("" if play == BLOCKED else play)


def ready_to_play(match, action):
    """Roll the action's dice, unless the opening roll or a group already stands to be played."""
    return match if match.phase is Phase.PLAY else match.roll(*dice_in(action))


def state_of(match):
    """Describe what an action has led to. The board is White's side, and then Black's."""
    game = match.game
    parts = [str(game.board_for(Side.WHITE))]
    if game.cube.owner is not None:
        parts.append(f"cube {game.cube.value} with {game.cube.owner.name.title()}")
    if game.is_crawford:
        parts.append("Crawford")
    if game.result:
        white, black = match.score
        parts.append(f"{game.variant.key} ends: value {game.result.value}, score {white}-{black}")
    return " | ".join(parts)


def _random_action(match, random):
    if match.phase is Phase.OVER:
        match = match.apply(events.NextGame())
    dice = random.randint(1, 6), random.randint(1, 6)
    if match.phase is Phase.OPENING:
        return "Opening {}-{}".format(*dice)
    name = match.actor.name.title()
    if match.phase is Phase.DOUBLED:
        return f"{name} takes" if random.random() < TAKE_CHANCE else f"{name} passes"
    if match.phase is Phase.NAMING:
        return f"{name} names {dice[0]}-{dice[0]}"
    if match.phase is Phase.ROLL:
        if match.game.can_double and random.random() < DOUBLE_CHANCE:
            return f"{name} doubles"
        match = match.roll(*dice)
    first, second = match.game.dice
    return f"{name} {first}-{second}: {str(random.choice(match.plays)) or BLOCKED}"


def _random_match(key):
    """Return each action of a random match, with the match that it leads to."""
    random = Random(key)
    match = new_match(key)
    history = []
    while not match.is_over:
        action = _random_action(match, random)
        match = act(match, action)
        history.append((action, match))
    return history


def _match_text(key):
    lines = ["# A random match. After each action: White's checkers/Black's checkers."]
    lines += [f"{action:<44} | {state_of(match)}" for action, match in _random_match(key)]
    return "\n".join(lines) + "\n"


def _counts_text(key):
    boards = [match.game.board for _, match in _random_match(key) if not match.game.result]
    spacing = len(boards) // POSITIONS_TO_COUNT
    rolls = " ".join(f"{high}-{low}" for high, low in ALL_ROLLS)
    lines = ["# How many legal plays each roll has, as brute_force.py counts them.", f"# {rolls}"]
    for board in boards[::spacing][:POSITIONS_TO_COUNT]:
        counts = (len(legal_results(RULES[key], str(board), dice)) for dice in ALL_ROLLS)
        lines.append("  " + " ".join(f"{count:3}" for count in counts) + f" | {board}")
    return "\n".join(lines) + "\n"


def _write_missing(folder, keys, text_for):
    folder.mkdir(exist_ok=True)
    for key in keys:
        path = folder / f"{key}.txt"
        if not path.exists():
            path.write_text(text_for(key), encoding="utf-8")
            print(f"wrote {path}")


if __name__ == "__main__":
    _write_missing(COUNTS, VARIANTS, _counts_text)
    _write_missing(MATCHES, [*VARIANTS, *ROTATIONS], _match_text)
