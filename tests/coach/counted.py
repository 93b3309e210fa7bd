"""What can be counted after a play. Nothing here uses the coach's own facts."""

from functools import cached_property, lru_cache
from itertools import groupby, product

from tavla import native
from tavla.rules import BAR, Due, Phase, Side, legal_plays, outcome
from tests.coach.long_turns import game_after, ladder_from, whole_reply

ALL_ROLLS = tuple(product(range(1, 7), repeat=2))
POINTS = range(1, BAR)
HOME_BOARD = range(1, 7)
HIS_HOME_BOARD = range(19, 25)


class RememberingNet:
    """The bare net. The coach and the check ask it the same questions, so it keeps its answers."""

    def __init__(self):
        engine = native.computer(plies=0)
        self.rank = lru_cache(maxsize=256)(engine.rank)
        self.evaluate = engine.evaluate


NET = RememberingNet()


class Counted:
    """One side's board, in its own numbering. `start` is the board before it played."""

    def __init__(self, situation, board, start=None):
        self.situation = situation
        self.game = situation.variant
        self.board = board
        self.start = start

    def on(self, *points):
        return sum(self.board.mine[point] for point in points)

    @property
    def reserve(self):
        return self.board.reserves[0]

    def coming(self, *points):
        """As `on`, but the reserve counts as being on the bar, from where it too would enter."""
        return self.on(*points) + (self.reserve if BAR in points else 0)

    def his_on(self, point):
        return self.board.his[self.game.across[point]]

    def is_pinned(self, point):
        return bool(self.board.my_pinned >> point & 1)

    def pins(self, point):
        return bool(self.board.his_pinned >> self.game.across[point] & 1)

    def has_made(self, point):
        return self.on(point) >= (1 if self.game.contact == "block" else 2)

    def closes(self, point):
        return self.has_made(point) or self.pins(point)

    def he_closes(self, point):
        return self.turned_round.closes(self.game.across[point])

    @cached_property
    def turned_round(self):
        return Counted(self.situation, self.board.flipped())

    @property
    def last(self):
        return max((point for point in range(1, BAR + 1) if self.coming(point)), default=0)

    @property
    def his_path(self):
        return [self.game.across[point] for point in range(24, 0, -1)]

    @cached_property
    def his_way_home(self):
        return self.his_path[BAR - self.turned_round.last :]

    @property
    def has_contact(self):
        if self.game.direction == "parallel":
            return max(self.last, self.turned_round.last) > 12
        is_pinning = self.board.my_pinned or self.board.his_pinned
        return bool(is_pinning or self.coming(BAR) or self.on(*self.his_way_home))

    @property
    def row(self):
        rows = groupby(map(self.closes, self.his_path))
        return max((len(list(row)) for is_closed, row in rows if is_closed), default=0)

    def his_row_with(self, point):
        rows = groupby(POINTS, lambda each: each == point or self.he_closes(each))
        [row] = [row for row in (list(row) for _, row in rows) if point in row]
        return sum(each < self.last for each in row)

    @cached_property
    def blots(self):
        lone = [point for point in self.his_way_home if self.on(point) == 1]
        return [point for point in lone if not (self.closes(point) or self.is_pinned(point))]

    @property
    def board_points(self):
        return sum(map(self.closes, HOME_BOARD))

    @property
    def pips(self):
        return sum(point for point in range(1, BAR + 1) for _ in range(self.coming(point)))

    @property
    def lead(self):
        return self.turned_round.pips - self.pips

    @property
    def hit(self):
        return [point for point in POINTS if self.his_on(point) < self.start.his_on(point)]

    @property
    def pips_gained(self):
        return self.turned_round.pips - self.start.turned_round.pips

    def can_reach(self, point):
        """The points from which one die takes a free checker to this one."""
        behind = range(point + 1, min(point + 6, BAR) + 1)
        return [each for each in behind if self.coming(each) and not self.is_pinned(each)]

    def builders(self, point):
        return sum(self.on(each) == 1 or self.on(each) > 2 for each in self.can_reach(point))

    @property
    def points_with_spares(self):
        """A checker on one of the three deepest points is out of play, and so no spare."""
        return sum(self.on(point) == 1 or self.on(point) > 2 for point in POINTS if point > 3)

    def he_hits_with(self, die, point):
        return self.game.across[point] + die in self.turned_round.can_reach(self.game.across[point])

    @property
    def guarded(self):
        unfree = set() if self.reserve else {BAR}
        open_points = [p for p in self.his_way_home if not (self.closes(p) or self.he_closes(p))]
        return sum(bool(set(self.can_reach(point)) - unfree) for point in open_points)

    def gone_past(self, *points):
        """How many times a checker went from one of these points, or behind it, to beyond it."""
        behind = [range(point, BAR + 1) for point in points]
        return sum(self.start.coming(*each) - self.coming(*each) for each in behind)

    def pips_to(self, goal):
        return sum((point - goal) * self.coming(point) for point in range(goal + 1, BAR + 1))

    @property
    def pips_inside(self):
        """The pips of the play that were not spent on reaching the 6-point."""
        return self.start.pips - self.pips - (self.start.pips_to(6) - self.pips_to(6))

    @cached_property
    def replies(self):
        """My board after his best play of each of the 36 rolls."""
        assert self.he_rolls_next, "his rolls are counted on a board that he will not meet"
        assert not self.game.ladder, "his doubles are counted without their ladders"
        his_turn = self.situation.after(self.board)
        results = (whole_reply(NET, his_turn, (max(roll), min(roll))) for roll in ALL_ROLLS)
        return [Counted(self.situation, result.flipped()) for result in results]

    def shots_at(self, *points):
        def is_struck(reply, point):
            is_newly_pinned = reply.is_pinned(point) and not self.is_pinned(point)
            return reply.on(point) < self.on(point) or is_newly_pinned

        return sum(any(is_struck(reply, point) for point in points) for reply in self.replies)

    @cached_property
    def shots(self):
        return self.shots_at(*(point for point in POINTS if self.on(point)))

    def rolls_that_take(self, point):
        return sum(reply.his_on(point) > 0 for reply in self.replies)

    @property
    def rolls_that_give_a_shot(self):
        quiet = [reply for reply in self.replies if reply.on(BAR) == self.on(BAR)]
        return sum(any(it.his_on(p) == 1 and it.can_reach(p) for p in POINTS) for it in quiet)

    def rolls_that_force(self, happens):
        """My own next rolls on this board, as the referee lists their plays."""

        assert not self.game.has_long_turns, "a roll's first play is counted as its whole turn"

        def is_forced(roll):
            results = [play.result for play in legal_plays(self.game, self.board, roll)]
            return all(happens(Counted(self.situation, each)) for each in results or [self.board])

        forced = {roll for roll in ALL_ROLLS if roll[0] >= roll[1] and is_forced(roll)}
        return sum((max(roll), min(roll)) in forced for roll in ALL_ROLLS)

    @property
    def rolls_that_leave_a_blot(self):
        return self.rolls_that_force(lambda after: after.blots)

    @property
    def rolls_that_free_a_pin(self):
        pins = [point for point in POINTS if self.pins(point)]
        return self.rolls_that_force(lambda after: not all(map(after.pins, pins)))

    def playable(self, *dice):
        """How many of a roll's dice the referee lets me play."""
        plays = legal_plays(self.game, self.board, dice)
        return len(plays[0].steps) if plays else 0

    @property
    def spoiled_rolls(self):
        """The rolls of 36 that he cannot play in full."""
        rolls = [(high, low) for high, low in ALL_ROLLS if high >= low]
        doubles = sum(self.turned_round.playable(a, b) < 4 for a, b in rolls if a == b)
        return doubles + 2 * sum(self.turned_round.playable(a, b) < 2 for a, b in rolls if a != b)

    @property
    def waits_for_its_runner(self):
        is_on_its_way = self.on(*range(7, 24)) and not self.on(*HOME_BOARD)
        return bool(self.game.home_runner and self.on(24) and is_on_its_way)

    @property
    def wins(self):
        end = outcome(self.game, self.board, mover_started=self.situation.mover_started)
        return end is not None and end.winner == "mover"


class CountedPlay(Counted):
    """The board after a play, and the engine's opinion of it."""

    def __init__(self, situation, dice, play):
        super().__init__(situation, play.result, start=Counted(situation, situation.board))
        self.dice = dice
        self.play = play

    @cached_property
    def next(self):
        """The referee's game after the play, in which I am White."""
        return game_after(self.situation, self.dice, self.board)

    @property
    def he_rolls_next(self):
        return (self.next.turn, self.next.phase) == (Side.BLACK, Phase.ROLL)

    @property
    def names_next(self):
        return self.next.owed.due is Due.NAMING

    def climbs_at_once(self, side):
        """Whether a double that the side rolls at its next turn starts a ladder."""
        his_plain_rolls, my_plain_rolls = self.next.owed.plain_rolls
        plain_rolls = my_plain_rolls if side is Side.WHITE else his_plain_rolls
        return self.game.ladder and self.he_rolls_next and not plain_rolls

    @cached_property
    def ladder(self):
        assert self.game.ladder
        return ladder_from(NET, self.next, self.situation)

    def mean_points(self, chances):
        """The mean size of the wins in these chances, whose three endings are 1, 8 and 15."""
        assert self.game.scoring == "checkers"
        return 1 + 7 * (chances.win_gammon + chances.win_backgammon) / chances.win

    @property
    def win_size(self):
        return round(self.mean_points(self.play.chances), 1)

    @property
    def loss_size(self):
        return round(self.mean_points(self.play.chances.inverted()), 1)

    @property
    def expected_points(self):
        assert self.game.scoring == "checkers"
        win, *larger = self.play.chances
        return round(2 * win - 1 + 7 * (sum(larger[:2]) - sum(larger[2:])), 2)

    def percent(self, chance):
        return float(f"{100 * getattr(self.play.chances, chance):.1f}")

    def counts(self, value, away):
        """Whether a game of this value is worth more than a lesser one to the side named."""
        score = self.situation.score
        cube = self.situation.cube.value if self.situation.cube else 1
        is_needed = score is None or getattr(score, away) > cube * (value - 1)
        has_gammons = self.game.scoring == "standard"
        return is_needed and has_gammons and value <= self.game.highest_value
