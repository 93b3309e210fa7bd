"""Each sentence about a play, read from its English and checked by counting on the boards."""

import re

from tavla.rules import BAR, Due, Owed, Side, parse_play
from tests.coach.counted import HIS_HOME_BOARD, CountedPlay

NUMBER = r"([+-]?\d+(?:\.\d+)?)"
NOUNS = "(pip|checker|blot|point|time)"
WRONG_NUMBER = re.compile(rf"(?<![.\d])1 {NOUNS}s|\b(?!1 )\d+ {NOUNS}\b")


def only_best_hits(it, best, point):
    return point in best.hit and point not in it.hit


def only_best_holds(it, best, point):
    return best.has_made(point) and not it.closes(point)


def makes(it, best, point):
    return only_best_holds(it, best, point) and not it.start.has_made(point)


def keeps(it, best, point):
    return only_best_holds(it, best, point) and it.start.has_made(point)


def leaves(mover, other, point):
    return mover.on(point) < min(other.on(point), mover.start.on(point))


def only_best_lands(it, best, point):
    return best.on(point) == 1 and it.on(point) == it.start.on(point) == 0


def steps_up(it, best, point):
    has_come_up = any(leaves(best, it, behind) for behind in range(point + 1, BAR))
    return point >= 18 and only_best_lands(it, best, point) and has_come_up


def plays_deep(it, best, point):
    this_deep = range(1, point + 1)
    has_come = it.on(point) > max(it.start.on(point), best.on(point))
    return point <= 3 and has_come and it.on(*this_deep) > best.on(*this_deep) and it.has_contact


def loses_more(it, best, a, b, value=2):
    chance = {2: "lose_gammon", 3: "lose_backgammon"}[value]
    return it.percent(chance) == a > b == best.percent(chance) and it.counts(value, "opponent_away")


def wins_fewer_gammons(it, best, a, b):
    is_fewer = it.percent("win_gammon") == a < b == best.percent("win_gammon")
    return is_fewer and it.counts(2, "mover_away")


def hurries(it, best):
    quarters = (7, 13, 19, BAR)
    return best.pips_to(6) < it.pips_to(6) or best.gone_past(*quarters) > it.gone_past(*quarters)


def only_best_finishes(it, best, die, count):
    return best.playable(die, die) == 4 > count == it.playable(die, die)


def fewer_shots(contact):
    return lambda it, best, a, b: it.game.contact == contact and it.shots == a > b == best.shots


# Each is given the play, the best play, and the numbers in the order of the sentence.
READINGS = {
    "BEST wins the game at once": lambda it, best: best.wins and not it.wins,
    "BEST hits on the #-point, and gains # pips? in the race": lambda it, best, point, pips: (
        only_best_hits(it, best, point) and BAR - it.game.across[point] == pips
    ),
    "BEST hits on the #-point, and so has # checkers on the bar at once": lambda it, best, p, n: (
        only_best_hits(it, best, p) and best.board.his[BAR] == n > it.board.his[BAR]
    ),
    "BEST hits twice, on the #-point and the #-point": lambda it, best, point, other: (
        best.hit == [other, point] and len(it.hit) < 2
    ),
    "BEST makes the #-point on top of the opponent's blot": lambda it, best, point: (
        point in best.hit and makes(it, best, point)
    ),
    "BEST attacks the blot on the #-point before it can anchor or run": only_best_hits,
    "BEST hits on the #-point": only_best_hits,
    "BEST hits on the #-point for tempo: the opponent must enter first": only_best_hits,
    "BEST has the bigger hit: it gains # pips?, and the actual "
    "play only #": lambda it, best, b, a: 0 < it.pips_gained == a < b == best.pips_gained,
    "BEST pins a checker on the #-point, with # pips? still to go": lambda it, best, p, pips: (
        best.pins(p) and not it.pins(p) and not it.start.pins(p) and pips == BAR - p
    ),
    "BEST pins the mother": lambda it, best: best.pins(1) and not (it.pins(1) or it.start.pins(1)),
    "The actual play frees the checker pinned on the #-point, "
    "and BEST holds it": lambda it, best, p: best.pins(p) and it.start.pins(p) and not it.pins(p),
    "BEST can hold its pins longer: as the board stands, # of 36 rolls would free one next turn, "
    "against # after the actual play": lambda it, best, b, a: (
        it.rolls_that_free_a_pin == a > b == best.rolls_that_free_a_pin
    ),
    "BEST is safer": lambda it, best: it.shots > best.shots,
    "BEST avoids the blot that the actual play leaves on the #-point": lambda it, best, point: (
        point in it.blots and point not in best.blots
    ),
    "The actual play leaves a blot on the #-point, "
    "which the opponent would attack with # of 36 rolls, "
    "and BEST leaves none there": lambda it, best, point, shots: (
        point in it.blots and point not in best.blots and it.shots_at(point) == shots > 0
    ),
    "The loose hit on the #-point is not worth its risk, and BEST avoids it": lambda it, best, p: (
        p in it.hit and p not in best.hit and it.shots_at(p) > 0
    ),
    "BEST duplicates the opponent's #s, which hit on both the #-point and the #-point": (
        lambda it, best, die, *points: (
            all(point in best.blots and best.he_hits_with(die, point) for point in points)
            and best.shots < it.shots
        )
    ),
    "BEST tidies up: it leaves # blots?, and the actual play leaves #": lambda it, best, b, a: (
        len(it.blots) == a > b == len(best.blots) and it.he_rolls_next
    ),
    "The actual play leaves the mother alone where she can be pinned, and BEST does not": (
        lambda it, best: 24 in it.blots and 24 not in best.blots
    ),
    "BEST clears from the rear, and empties the #-point while it can": lambda it, best, point: (
        it.start.has_made(point) and it.last == point > best.last
    ),
    "BEST takes a spare off the #-point, which must be cleared first": lambda it, best, point: (
        best.last == point and leaves(best, it, point) and best.has_made(point)
    ),
    "BEST is safer next turn: as the board stands, # of 36 rolls would leave a blot, against # "
    "after the actual play": lambda it, best, b, a: (
        it.rolls_that_leave_a_blot == a > b == best.rolls_that_leave_a_blot
    ),
    "BEST makes the #-point": makes,
    "The actual play gives up the #-point, and BEST keeps it": keeps,
    "BEST holds the #-point, which matters more than the #-point": lambda it, best, point, other: (
        only_best_holds(it, best, point) and only_best_holds(best, it, other)
    ),
    "BEST makes an anchor on the #-point": lambda it, best, point: (
        point in HIS_HOME_BOARD and makes(it, best, point)
    ),
    "The actual play gives up the anchor on the #-point, and "
    "BEST keeps it": lambda it, best, point: point in HIS_HOME_BOARD and keeps(it, best, point),
    "BEST splits the back checkers, to fight for a better anchor": lambda it, best: any(
        it.start.on(point) == it.on(point) == 2 and best.on(point) == 1 for point in HIS_HOME_BOARD
    ),
    "BEST steps up to the #-point, to anchor there or to escape": steps_up,
    "BEST gets to the edge of the opponent's prime, on the #-point, ready to leap": (
        lambda it, best, point: (
            steps_up(it, best, point) and all(best.he_closes(point - pips) for pips in (1, 2, 3))
        )
    ),
    "BEST gets a back checker moving from the #-point": lambda it, best, point: (
        point > 12 and leaves(best, it, point)
    ),
    "BEST brings a back checker from the #-point to safety on the #-point": (
        lambda it, best, point, other: (
            leaves(best, it, point)
            and point > other > 12
            and best.on(other) > it.start.on(other) > 0
        )
    ),
    "BEST breaks contact, and makes the game a race": lambda it, best: (
        it.start.has_contact and it.has_contact and not best.has_contact
    ),
    "BEST stays back on the #-point, to wait for a shot": lambda it, best, point: (
        leaves(it, best, point) and best.last == point and point in best.his_way_home
    ),
    "BEST gets on with clearing the start point: it leaves # there, and the actual play leaves #": (
        lambda it, best, b, a: it.on(24) == a > b == best.on(24)
    ),
    "BEST is better placed to make the #-point, with builders on # points?, "
    "against # after the actual "
    "play": lambda it, best, point, b, a: (
        it.builders(point) == a < b == best.builders(point)
        and not (it.closes(point) or best.closes(point) or best.he_closes(point))
    ),
    "BEST starts the #-point, hoping to cover it next turn": lambda it, best, point: (
        only_best_lands(it, best, point) and bool(best.can_reach(point)) and best.he_rolls_next
    ),
    "The actual play buries a checker on the #-point, and BEST keeps it in play": plays_deep,
    "The #-point is too deep to make yet, and BEST keeps its checkers in play": (
        lambda it, best, point: plays_deep(it, best, point) and makes(best, it, point)
    ),
    "The actual play piles # checkers on the #-point, and BEST "
    "has # there": lambda it, best, a, p, b: it.start.on(p) < it.on(p) == a > b == best.on(p),
    "BEST unstacks the #-point, where the actual play leaves # "
    "checkers": lambda it, best, point, a: leaves(best, it, point) and it.on(point) == a,
    "BEST diversifies: it has spare checkers on # points?, against # after the actual play": (
        lambda it, best, b, a: it.points_with_spares == a < b == best.points_with_spares
    ),
    "BEST covers more of the opponent's way home: # points? within direct range, against # after "
    "the actual play": lambda it, best, b, a: it.guarded == a < b == best.guarded,
    "BEST plays for a shot: # of the opponent's 36 rolls would leave a blot in direct range, "
    "against # after the actual play": lambda it, best, b, a: (
        it.rolls_that_give_a_shot == a < b == best.rolls_that_give_a_shot
    ),
    "BEST hurries home to save the gammon": lambda it, best: (
        hurries(it, best) and it.counts(2, "opponent_away")
    ),
    "BEST hurries home, because every checker left costs a point": lambda it, best: (
        hurries(it, best) and it.loss_size > best.loss_size
    ),
    "BEST gets going to save the backgammon, which it loses in #% of games, "
    "against #% after the actual "
    "play": lambda it, best, b, a: (
        best.pips_to(18) < it.pips_to(18) and loses_more(it, best, a, b, value=3)
    ),
    "BEST bears off # checkers?, and the actual play bears off #": lambda it, best, b, a: (
        it.gone_past(1) == a < b == best.gone_past(1)
    ),
    "BEST brings # checkers? home, and the actual play brings #": lambda it, best, b, a: (
        it.gone_past(7) == a < b == best.gone_past(7)
    ),
    "BEST crosses into a new quarter # times?, and the actual play crosses "
    "# times?": lambda it, best, b, a: (
        it.gone_past(7, 13, 19, BAR) == a < b == best.gone_past(7, 13, 19, BAR)
    ),
    "The actual play wastes # pips? inside the home board, and "
    "BEST wastes #": lambda it, best, a, b: it.pips_inside == a > b == best.pips_inside,
    "The actual play leaves # checkers on the 1-point, where they waste pips, and BEST leaves #": (
        lambda it, best, a, b: it.on(1) == a > b == best.on(1) and not best.has_contact
    ),
    "The actual play leaves a gap on the #-point for the bear-off, and BEST does not": (
        lambda it, best, point: best.on(point) > it.on(point) == 0 and point < min(it.last, 7)
    ),
    "BEST stops the runner once it is home, and starts # checkers? with the rest of the roll, "
    "against # with the actual play": lambda it, best, b, a: (
        it.start.waits_for_its_runner
        and not best.waits_for_its_runner
        and it.gone_past(24) == a < b == best.gone_past(24)
    ),
    "BEST holds up the opponent's runner, which his other checkers must wait for: he cannot play # "
    "of 36 rolls in full, against # after the actual play": lambda it, best, b, a: (
        best.turned_round.waits_for_its_runner and it.spoiled_rolls == a < b == best.spoiled_rolls
    ),
    "BEST blocks better: the opponent cannot play # of 36 rolls in full, "
    "against # after the actual "
    "play": lambda it, best, b, a: it.spoiled_rolls == a < b == best.spoiled_rolls,
    "BEST can go on to win the game with the rest of the ladder": lambda it, best: (
        best.ladder.wins and not it.ladder.wins
    ),
    "BEST keeps the ladder going: all four #s can be played "
    "next, against # after the actual play": (
        lambda it, best, die, count: (
            (best.next.turn, best.next.dice_to_play) == (Side.WHITE, (die,) * 4)
            and only_best_finishes(it, best, die, count)
        )
    ),
    "BEST climbs further: played on as the coach would, the ladder gives # pips? more, against # "
    "after the actual play": lambda it, best, b, a: (
        it.ladder.own_pips == a < b == best.ladder.own_pips
    ),
    "BEST blocks the dice that pass to the opponent: played on as the coach would, they give him # "
    "pips?, against # after the actual play": lambda it, best, b, a: (
        it.ladder.his_pips == a > b == best.ladder.his_pips < best.ladder.passed_pips
    ),
    "BEST blocks the opponent's #s: he could play # of the four, and the rest of that ladder would "
    "pass": lambda it, best, die, count: (
        best.climbs_at_once(Side.BLACK)
        and only_best_finishes(best.turned_round, it.turned_round, die, count)
    ),
    "The opponent cannot play a #, so that double would pass, and BEST could use # of its four "
    "dice, against # after the actual play": lambda it, best, die, b, a: (
        best.climbs_at_once(Side.BLACK)
        and it.turned_round.playable(die, die) == best.turned_round.playable(die, die) == 0
        and it.playable(die, die) == a < b == best.playable(die, die)
    ),
    "BEST keeps its #s free for a ladder: as the board stands all four can be played, against # "
    "after the actual play": lambda it, best, die, count: (
        best.climbs_at_once(Side.WHITE) and only_best_finishes(it, best, die, count)
    ),
    "BEST gets on with entering: it leaves # in the reserve, and the actual play leaves #": (
        lambda it, best, b, a: it.reserve == a > b == best.reserve
    ),
    "BEST holds # checkers? back in the reserve, safe from any hit, and the actual play holds #": (
        lambda it, best, b, a: it.reserve == a < b == best.reserve
    ),
    "The actual play empties the reserve, "
    "and BEST holds back to wait for a shot in the opponent's home "
    "board": lambda it, best: it.reserve == 0 < best.reserve,
    "BEST prepares the double to name: all four #s can be played, which earns another roll, "
    "against # after the actual play": lambda it, best, die, count: (
        best.names_next and only_best_finishes(it, best, die, count)
    ),
    "BEST uses all four dice and earns another roll, but #s could use # of the "
    "four": lambda it, best, die, count: (
        (best.next.turn, best.next.dice) == (Side.WHITE, None)
        and it.dice == (die, die)
        and it.start.playable(die, die) == count < 4
    ),
    "BEST moves # pips?, and #s move #": lambda it, best, b, die, a: (
        it.dice == (die, die) and it.start.pips - it.pips == a < b == it.start.pips - best.pips
    ),
    "Can expect # points from this game, against # after the best play": lambda it, best, a, b: (
        it.expected_points == a < b == best.expected_points
    ),
    "Wins #% of games, against #% after the best play": lambda it, best, a, b: (
        it.percent("win") == a < b == best.percent("win")
    ),
    "Loses a gammon in #% of games, against #% after the best play": loses_more,
    "Wins a gammon in #% of games, against #% after the best play": wins_fewer_gammons,
    "Has an equity of #, against # after the best play": lambda it, best, a, b: (
        round(it.play.equity, 3) == a <= b == round(best.play.equity, 3)
    ),
    # The details
    "A win is worth # points on average after the actual play, and # after the best play": (
        lambda it, best, a, b: it.win_size == a < b == best.win_size
    ),
    "A loss costs # points on average after the actual play, and # after the best play": (
        lambda it, best, a, b: it.loss_size == a > b == best.loss_size
    ),
    "The actual play would pass # pips? to the opponent, and the "
    "best play #": lambda it, best, a, b: it.ladder.passed_pips == a > b == best.ladder.passed_pips,
    "The opponent's reserve enters there with a #": lambda it, best, die: (
        it.turned_round.reserve > 0 == it.turned_round.on(BAR) and it.his_path[die - 1] in it.blots
    ),
    "The opponent still has # checkers? to enter past the #-point": lambda it, best, count, point: (
        best.turned_round.reserve == count and point in best.his_path[:6] and best.closes(point)
    ),
    "With the race lost, a hit is the way to win": lambda it, best: it.lead < best.lead <= -50,
    "The best play has # points in a row, and the actual play has #": lambda it, best, b, a: (
        it.row == a < b == best.row
    ),
    "The best play has # points in its home board, and the "
    "actual play has #": lambda it, best, b, a: it.board_points == a < b == best.board_points,
    "The #-point blocks the opponent's #s from his start point": lambda it, best, point, die: (
        best.closes(point) and best.board.his[24] > 0 and best.his_path[die] == point
    ),
    "The #-point blocks # of the opponent's checkers within direct range": lambda it, best, p, n: (
        best.closes(p)
        and best.turned_round.on(*best.turned_round.can_reach(it.game.across[p])) == n
    ),
    "The #-point would give the opponent # points in a row": lambda it, best, point, row: (
        best.his_row_with(point) == row and point in best.his_way_home
    ),
    "The #-point is a landing place for # checkers? within direct range": lambda it, best, p, n: (
        best.on(*best.can_reach(p)) == n
    ),
    "If it is left open, the opponent would take the #-point with # of 36 rolls": (
        lambda it, best, point, rolls: it.rolls_that_take(point) == rolls and not it.his_on(point)
    ),
    "The opponent would choose to hit with # of 36 rolls after the actual play, "
    "and with # after the "
    "best play": fewer_shots("hit"),
    "The opponent would choose to pin with # of 36 rolls after the actual play, "
    "and with # after the "
    "best play": fewer_shots("pin"),
    "His stronger board, # points to #, calls for safe play": lambda it, best, his, mine: (
        best.turned_round.board_points == his > mine == best.board_points and best.shots < it.shots
    ),
    "The stronger board, # points to #, allows bold play": lambda it, best, mine, his: (
        best.board_points == mine > his == best.turned_round.board_points and best.shots > it.shots
    ),
    "The anchor on the #-point allows bold play": lambda it, best, point: (
        point in HIS_HOME_BOARD and best.has_made(point) and best.shots > it.shots
    ),
    "The actual play loses a gammon in #% of games, and the best play in #%": loses_more,
    "The actual play wins a gammon in #% of games, and the best play in #%": wins_fewer_gammons,
    "After the best play the player leads the race by # pips?": lambda it, best, pips: (
        best.lead == pips > 0
    ),
    "After the best play the player trails in the race by # pips?": lambda it, best, pips: (
        -best.lead == pips > 0
    ),
}


def compiled(readings):
    return {re.compile(words.replace("#", NUMBER)): read for words, read in readings.items()}


PATTERNS = compiled(READINGS)


def sentences_of(text):
    return text.removesuffix(".").split(". ")


def reading_of(sentence, patterns):
    """Return a sentence's reading and its numbers. Raises ValueError unless it has just one."""
    matches = ((pattern.fullmatch(sentence), read) for pattern, read in patterns.items())
    [(match, read)] = [(match, read) for match, read in matches if match]
    return read, [float(text) if "." in text else int(text) for text in match.groups()]


def all_hold(text, patterns, *subjects):
    readings = (reading_of(sentence, patterns) for sentence in sentences_of(text))
    holds = all(read(*subjects, *numbers) for read, numbers in readings)
    return holds and not WRONG_NUMBER.search(text)


class PlayCheck:
    """Says whether a reason for preferring `best` to `played` is true."""

    _STEP = r"(?:bar|in|\d+)(?:/(?:off|\d+)\*?)+(?:\(\d\))?"
    _NOTATION = re.compile(rf"{_STEP}(?: {_STEP})*")

    def __init__(self, situation, dice, played, best, dice_of_best=None):
        self._situation = situation
        self._dice = dice_of_best or dice
        self._played = CountedPlay(situation, dice, played)
        self._best = CountedPlay(situation, self._dice, best)
        self._notations_of_best = set()

    def is_true(self, text):
        if not all(map(self._is_best, self._NOTATION.findall(text))):
            return False
        return all_hold(self._NOTATION.sub("BEST", text), PATTERNS, self._played, self._best)

    def _is_best(self, notation):
        if notation not in self._notations_of_best:
            game, board, *_ = self._situation
            steps = self._situation.owed.steps
            if parse_play(game, board, self._dice, notation, steps).result != self._best.board:
                return False
            self._notations_of_best.add(notation)
        return True


class NamingCheck(PlayCheck):
    """Says whether a reason for preferring one double to another is true."""

    def __init__(self, situation, named, best):
        dice = (named.die, named.die)
        owing = situation.owing(Owed(Due.NAMED))
        super().__init__(owing, dice, named.play, best.play, (best.die, best.die))
        self._name = f"{best.die}-{best.die}"

    def is_true(self, text):
        if self._best.board == self._situation.board:
            return super().is_true(text.replace(self._name, "BEST"))
        return super().is_true(text.replace(f"{self._name}: ", ""))
