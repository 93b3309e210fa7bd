"""What each entry does to a draft. A correction never takes away a later move."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from tavla.app.match.board_view import board_view, point_of
from tavla.app.match.messages import Place, StepView
from tavla.app.match.turn_view import staged_play
from tavla.records.files.long_turns import given_owed_dice
from tavla.rules import BAR, OFF, RESERVE, Dice, Game, Phase, Play, Rule, RuleError, Side, events
from tavla.rules.errors import CodedError, IllegalPlayError
from tavla.rules.notation import Hop, parse_hops

from . import judging
from .draft import Cursor, Draft
from .following import FollowedDraft
from .judging import judge_move
from .moves import MOST_HOPS, CubeMove, CubeWord, Move, Resignation, Start, Turn, is_answer


class Edited(NamedTuple):
    """A changed draft. With no `cursor`, that goes to the first fault or to the end."""

    draft: Draft
    cursor: Cursor | None = None


def hops_of(play: Play) -> tuple[Hop, ...]:
    """Return a play's hops. They name no stop on the way, which a correction could make a hit."""
    return tuple(parse_hops(str(play)))


def enter_roll(followed: FollowedDraft, cursor: Cursor, dice: Dice) -> Edited:
    """Add a roll, or change that of the turn at the cursor. A forced play is made at once.

    A named double and a group of a ladder are entered as rolls too.
    """
    draft = followed.draft
    game = followed.state_at(cursor)
    if cursor == followed.end and followed.next_game:
        game = followed.next_game
        cursor = Cursor(cursor.game + 1, 0)
        if game.starter is not None:
            draft = draft.spliced(cursor, 0, Start(game.starter))
            cursor = Cursor(cursor.game, 1)
    present = draft.move_at(cursor) if cursor.game < len(draft.games) else None
    if game.phase is Phase.OPENING:
        opened = game.apply(events.Opening(dice))
        if opened.phase is Phase.OPENING:
            raise CodedError("opening_tie", "an opening roll of two equal dice is rolled again")
        if opened.phase is Phase.ROLL or isinstance(present, Start):
            removed = 1 if isinstance(present, Start) else 0
            return Edited(draft.spliced(cursor, removed, Start(opened.turn)))
    elif game.phase in (Phase.PLAY, Phase.NAMING):
        if given_owed_dice(game, dice) is None:
            raise CodedError("dice_not_due", "these dice are not rolled, and cannot be those")
        if isinstance(present, Turn) and present.dice and not given_owed_dice(game, present.dice):
            present = None  # That is a later roll, and these dice were left out before it.
    elif game.phase is not Phase.ROLL:
        raise RuleError(Rule.MATCH_OVER if followed.is_won else Rule.WRONG_MOMENT)
    turn = Turn(dice, present.hops if isinstance(present, Turn) else None)
    removed = 1 if isinstance(present, Turn) else 0
    rolled = judge_move(game, turn).rolled
    if rolled and len(rolled.plays) == 1:
        return Edited(draft.spliced(cursor, removed, Turn(dice, hops_of(rolled.plays[0]))))
    return Edited(draft.spliced(cursor, removed, turn), cursor)


def enter_steps(followed: FollowedDraft, cursor: Cursor, steps: list[StepView]) -> Edited:
    """Make a play that was staged on the board."""
    return enter_play(followed, cursor, staged_play(_rolled_at(followed, cursor), steps))


def enter_play(followed: FollowedDraft, cursor: Cursor, play: Play) -> Edited:
    """Make a legal play of the roll at the cursor."""
    turn = Turn(_rolled_at(followed, cursor).dice, hops_of(play))
    return Edited(followed.draft.spliced(cursor, 1, turn))


def enter_notation(followed: FollowedDraft, cursor: Cursor, notation: str) -> Edited:
    """Make a written play. An illegal one stays under the cursor until it is kept or changed."""
    rolled = _rolled_at(followed, cursor)
    try:
        return enter_play(followed, cursor, rolled.read_play(notation))
    except IllegalPlayError:
        turn = Turn(rolled.dice, tuple(parse_hops(notation)))
        if judge_move(followed.state_at(cursor), turn).written is None:
            raise
        return Edited(followed.draft.spliced(cursor, 1, turn), cursor)


def move_checker(followed: FollowedDraft, cursor: Cursor, source: Place, target: Place) -> Edited:
    """Add to the play at the cursor a move of one of the mover's checkers, whatever the dice."""
    rolled = _rolled_at(followed, cursor)
    variant = rolled.variant
    hops, game = play_so_far(followed, cursor)
    stack = board_view(variant, game.board_for(Side.WHITE))["stacks"][source]
    if not stack.endswith(str(int(rolled.turn))):
        raise CodedError("not_movers_checker", "only the mover's checkers can be moved")
    hop = point_of(variant, rolled.turn, source), point_of(variant, rolled.turn, target)
    turn = Turn(rolled.dice, _with_hop(rolled, hops, hop))
    if judge_move(followed.state_at(cursor), turn).written is None:
        raise CodedError("point_held", "the other side holds that point")
    return Edited(followed.draft.spliced(cursor, 1, turn), cursor)


def play_so_far(followed: FollowedDraft, cursor: Cursor) -> tuple[tuple[Hop, ...], Game]:
    """Return the hops at the cursor, if they can be made, and the game with their board."""
    rolled = _rolled_at(followed, cursor)
    judged = followed.judged_at(cursor)
    if not judged or not judged.written:
        return (), rolled
    hops = hops_of(judged.legal) if judged.legal else judged.written.hops
    return hops, replace(rolled, board=judged.written.result)


def keep_play(followed: FollowedDraft, cursor: Cursor) -> Edited:
    """Accept the play at the cursor as it stands, legal or not."""
    hops, _ = play_so_far(followed, cursor)
    turn = Turn(_rolled_at(followed, cursor).dice, hops)
    is_illegal = judge_move(followed.state_at(cursor), turn).legal is None
    return Edited(followed.draft.spliced(cursor, 1, replace(turn, is_kept=is_illegal)))


def enter_cube_move(followed: FollowedDraft, cursor: Cursor, word: CubeWord) -> Edited:
    """Put a cube action before the move at the cursor. An answer replaces another answer."""
    move = CubeMove(word)
    _require_sense(followed, cursor, move)
    present = followed.draft.move_at(cursor)
    replaces = present == move or (is_answer(move) and is_answer(present))
    return Edited(followed.draft.spliced(cursor, 1 if replaces else 0, move))


def enter_resignation(followed: FollowedDraft, cursor: Cursor, move: Resignation) -> Edited:
    """End the game at the cursor. A roll that was never played goes, as files do not keep it."""
    _require_sense(followed, cursor, move)
    present = followed.draft.move_at(cursor)
    is_unplayed = isinstance(present, Turn) and present.hops is None
    replaces = is_unplayed or isinstance(present, Resignation)
    return Edited(followed.draft.spliced(cursor, 1 if replaces else 0, move))


def insert_turn(followed: FollowedDraft, cursor: Cursor) -> Edited:
    """Make room for a turn that was left out. A group of a ladder has its dice already."""
    turn = Turn(followed.state_at(cursor).dice)
    return Edited(followed.draft.spliced(cursor, 0, turn), cursor)


def delete_move(followed: FollowedDraft, cursor: Cursor) -> Edited:
    """Delete the move at the cursor."""
    return Edited(followed.draft.spliced(cursor, 1))


def delete_rest_of_game(followed: FollowedDraft, cursor: Cursor) -> Edited:
    """Delete the move at the cursor, and the later ones of its game."""
    return Edited(followed.draft.spliced(cursor, len(followed.draft.games[cursor.game])))


def take_back(followed: FollowedDraft) -> Edited:
    """Take back the last thing that the player entered, with whatever followed by itself."""
    draft = followed.draft
    number = len(followed.games) - 1
    moves = followed.games[number].moves
    if not moves:
        return Edited(draft)
    last = moves[-1]
    cursor = Cursor(number, len(moves) - 1)
    is_computers = draft.is_computer(last.side)
    if last.rolled and last.fault != judging.NO_PLAY and not is_computers:
        was_chosen = last.legal is None or len(last.rolled.plays) > 1
        if was_chosen:
            return Edited(draft.spliced(cursor, 1, Turn(last.rolled.dice)))
    shorter = draft.spliced(cursor, 1)
    rest = FollowedDraft(shorter)
    if (is_computers and isinstance(last.move, CubeMove | Resignation)) or rest.goes_on_by_itself:
        return take_back(rest)
    return Edited(shorter)


def _rolled_at(followed: FollowedDraft, cursor: Cursor) -> Game:
    judged = followed.judged_at(cursor)
    if judged is None or judged.rolled is None:
        raise RuleError(Rule.WRONG_MOMENT, "there is no roll to play")
    return judged.rolled


def _require_sense(followed: FollowedDraft, cursor: Cursor, move: Move) -> None:
    fault = judge_move(followed.state_at(cursor), move).fault
    if fault:
        group, _, code = fault.partition(".")
        raise RuleError(Rule(code) if group == "rule" else Rule.WRONG_MOMENT)


def _with_hop(rolled: Game, hops: tuple[Hop, ...], hop: Hop) -> tuple[Hop, ...]:
    """A checker that is moved again makes one longer hop, unless it has hit on the way."""
    source, target = hop
    is_on_a_point = source not in (RESERVE, BAR, OFF)
    has_hit = is_on_a_point and rolled.board.his[rolled.variant.across[source]] == 1
    for index, (origin, stop) in enumerate(hops):
        if stop == source and (origin == target or not has_hit):
            joined = () if origin == target else ((origin, target),)
            return hops[:index] + joined + hops[index + 1 :]
    if source == target:
        return hops
    if source == OFF or target == RESERVE or len(hops) == MOST_HOPS:
        raise CodedError("beyond_a_misplay", "a match file cannot hold that as one play")
    return (*hops, hop)
