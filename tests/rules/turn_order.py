"""Who plays which dice next, written apart from the referee: a plain queue of what is owed.

It follows docs/rules.md, and imports nothing from `tavla`.
"""

from dataclasses import dataclass, field

ROLL = "roll"
NAME = "name"


@dataclass
class TurnOrder:
    """`queue` holds pairs of a side and its dice, or ROLL or NAME. The first is due now."""

    first_climbing_roll: int | None  # counted from 1 for each side; None if doubles never climb
    has_one_two: bool
    queue: list
    rolls_made: list = field(default_factory=lambda: [0, 0])
    if_unfinished: str = "lose the dice"

    def roll(self, first, second):
        [(side, _)] = self.queue
        self.rolls_made[side] += 1
        self.if_unfinished = "lose the dice"
        climbs = self.first_climbing_roll and self.rolls_made[side] >= self.first_climbing_roll
        if first == second and climbs:
            self.queue = [(side, [die] * 4) for die in range(first, 7)] + [(1 - side, ROLL)]
            self.if_unfinished = "pass the dice"
        elif first == second:
            self.queue = [(side, [first] * 4), (1 - side, ROLL)]
        elif self.has_one_two and {first, second} == {1, 2}:
            self.queue = [(side, [2, 1]), (side, NAME)]
        else:
            self.queue = [(side, [max(first, second), min(first, second)]), (1 - side, ROLL)]

    def name(self, die):
        [(side, _)] = self.queue
        self.queue = [(side, [die] * 4), (side, ROLL)]

    def play(self, dice_used):
        side, dice = self.queue.pop(0)
        if dice_used == len(dice):
            return
        if self.if_unfinished == "pass the dice":
            rest = [dice[dice_used:], *(owed for _, owed in self.queue)]
            self.queue = [(1 - side, owed) for owed in rest]
            self.if_unfinished = "drop the dice"
        elif self.if_unfinished == "drop the dice":
            self.queue = [(side, ROLL)]
        else:
            self.queue = [(1 - side, ROLL)]
