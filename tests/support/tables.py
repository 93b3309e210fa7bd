"""Matches on reproducible dice."""

from itertools import count
from random import Random

from tavla.dice import SealedDice
from tavla.records import Player, Table
from tavla.rules import Phase, Settings, Side, events

TWO_PEOPLE = Player("White"), Player("Black")
STARTED = "2026-12-25T12:00:00+00:00"

TAKE_CHANCE = 0.7
ACCEPT_CHANCE = 0.5
DOUBLE_CHANCE = 0.03
RESIGN_CHANCE = 0.002


def against(level):
    return Player("Player"), Player("Computer", level)


def name_of(table):
    """The name under which the page stores a match and puts it in addresses."""
    return table.dice.seal.commitment.hex()


def dice_that_start(*rolls, seed=0):
    """Sealed dice whose first rolls are these."""
    candidates = (SealedDice.draw(Random(f"{seed}:{attempt}").randbytes) for attempt in count())
    return next(dice for dice in candidates if _starts_with(dice, rolls))


def _starts_with(dice, rolls):
    return all(dice.roll(number) == roll for number, roll in enumerate(rolls))


def table_to_play(variant, start, roll, players=TWO_PEOPLE, length=1, seed=0, **options):
    """White has `roll` to play on the board `start`."""
    settings = Settings(variant, length, {**options, "opening_roll": "reroll"}, start)
    return Table.open(settings, dice_that_start((6, 1), roll, seed=seed), players).roll().roll()


def table_near_the_end(variant, players=TWO_PEOPLE, checkers_left=4):
    """A one-point match, played at random from the usual start until it is nearly over.

    White is to roll, and one side has at most `checkers_left` checkers on the board.
    """
    for seed in range(100):  # a pinned mother can end a game before anybody bears off
        random = Random(seed)
        table = Table.open(Settings(variant), dice_that_start(seed=seed), players, started=STARTED)
        while not table.match.is_over:
            match = table.match
            if match.phase is Phase.PLAY:
                table = table.play(random.choice(match.plays))
                continue
            fewest = min(sum(match.game.board.mine), sum(match.game.board.his))
            if match.actor is Side.WHITE and fewest <= checkers_left:
                return table
            table = table.roll()
    raise AssertionError(f"no game of {variant} came to its bear-off")


def random_action(table, random):
    """The table after any one legal action; now and then a double or a resignation."""
    match = table.match
    side = match.actor
    chance = random.random()
    if match.phase is Phase.PLAY:
        return table.play(random.choice(match.plays))
    if match.phase is Phase.NAMING:
        return table.apply(events.NameDouble(side, random.randint(1, 6)))
    if match.phase in (Phase.DOUBLED, Phase.BEAVERED):
        return table.apply(events.Take(side) if chance < TAKE_CHANCE else events.Pass(side))
    if match.phase is Phase.RESIGNING:
        return table.apply(events.Accept(side) if chance < ACCEPT_CHANCE else events.Refuse(side))
    if match.phase is Phase.ROLL and chance < DOUBLE_CHANCE:
        if match.game.can_double:
            return table.apply(events.Double(side))
        if chance < RESIGN_CHANCE:
            return table.apply(events.Resign(side, 1))
    return table.roll()


def random_match(settings, seed=0, players=TWO_PEOPLE):
    """A whole match of random actions. The same seed gives the same match."""
    random = Random(seed)
    table = Table.open(settings, dice_that_start(seed=seed), players, started=STARTED)
    while not table.match.is_over:
        table = random_action(table, random)
    return table
