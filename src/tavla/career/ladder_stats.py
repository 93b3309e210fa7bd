"""What the player did in the ladders of Gul Bara and Gioul. He is White."""

from __future__ import annotations

from collections import Counter

from tavla.rules import Due, Game
from tavla.rules.owed import is_ladder

_FEWEST_GROUPS = 3  # of a ladder that is worth a mission


class LadderStats:
    """Follows the player's plays, and counts the ladders that he climbs to the top."""

    def __init__(self) -> None:
        self._groups_played = 0

    def note_play(self, before: Game) -> Counter[str]:
        """Return what the play counts for that he has just made in the game `before`."""
        if not before.dice or not is_ladder(before.variant, before.owed, before.dice):
            return Counter()
        dice_played = len(before.plays[0].steps)  # every legal play uses as many
        if before.owed.due is Due.PASSED:
            return Counter(passed_dice=dice_played)
        is_in_full = dice_played == len(before.dice_to_play)
        groups = self._groups_played + 1 if is_in_full else 0
        if before.groups_to_come:
            self._groups_played = groups
            return Counter()
        self._groups_played = 0
        return Counter(ladders=int(groups >= _FEWEST_GROUPS))
