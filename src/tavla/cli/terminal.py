"""`tavla play`: a match against the computer, typed in the terminal."""

from __future__ import annotations

import os
import re
from pathlib import Path
from secrets import randbits
from typing import NamedTuple

from tavla import native
from tavla.dice import SealedDice
from tavla.dice.seal import with_phrase
from tavla.records import Player, Table, verify
from tavla.rules import Due, Event, Game, Match, Phase, Settings, Side, TavlaError, Variant, events

from .output import plural, show_board
from .saving import require_writable, save
from .turn_text import dice_text, groups_text

YOU = Side.WHITE

_HELP = """You are O and move from 24 down to 1.
Type a play such as 13/8 6/5, bar/22 or 6/off, or its number in the list that "plays" shows.
Also: roll (or Enter), double, take, pass, beaver, hint, resign [gammon|backgammon], stop, quit."""
_RESERVE_HELP = "Enter a checker from the reserve as in/20. After a 1-2, name a double: 6-6."
_CHECKERS_HELP = "A win is worth the loser's checkers. To resign, say for how many: resign 4."
_WORDS: dict[str, Event] = {
    "double": events.Double(YOU),
    "take": events.Take(YOU),
    "pass": events.Pass(YOU),
    "beaver": events.Beaver(YOU),
    "accept": events.Accept(YOU),
    "refuse": events.Refuse(YOU),
    "stop": events.Stop(YOU),
    "quit": events.Forfeit(YOU),
    "resign": events.Resign(YOU, 1),
    "resign gammon": events.Resign(YOU, 2),
    "resign backgammon": events.Resign(YOU, 3),
}


class _Verb(NamedTuple):
    yours: str
    computers: str


_VERBS: dict[type[Event], _Verb] = {
    events.Double: _Verb("double", "doubles"),
    events.Take: _Verb("take", "takes"),
    events.Pass: _Verb("pass", "passes"),
    events.Beaver: _Verb("beaver", "beavers"),
    events.Resign: _Verb("resign", "resigns"),
    events.Accept: _Verb("accept", "accepts"),
    events.Refuse: _Verb("refuse", "refuses"),
    events.Forfeit: _Verb("leave the match", "leaves the match"),
}
_PROMPTS = {
    Phase.ROLL: "roll or double",
    Phase.NAMING: "Name your double, from 1 to 6",
    Phase.DOUBLED: "take or pass",
    Phase.BEAVERED: "take or pass",
    Phase.RESIGNING: "accept or refuse",
    Phase.OVER: "Enter for the next game, or stop",
}


def play(settings: Settings, level: str, out: Path | None, *, ask_phrase: bool) -> None:
    """Play a match to its end. Leaving, or the end of input, forfeits it."""
    computer = native.computer(level)
    if out:
        require_writable(out)
    players = Player("You"), Player("Computer", level)
    table = native.new_table(settings, players, _seal_dice(ask_phrase))
    print(_help(settings.games[0]))
    while not table.match.is_over:
        match = table.match
        if _is_your_choice(match):
            table = _your_action(table)
        else:
            event = computer.decide(match, randbits(32))
            table = table.apply(event) if event else table.roll()
        _announce(match, table)
    record = table.record()
    difference = verify(record)
    print({YOU: "You win the match.", None: "Level."}.get(record.winner, "You lose the match."))
    print(f"Dice NOT verified: {difference}" if difference else "Dice fairness verified.")
    print(f"Seed {table.dice.seal.seed.hex()}\nSalt {table.dice.seal.salt.hex()}")
    if out:
        save(record.to_json(), out)
        print(f"Saved to {out}")


def _help(variant: Variant) -> str:
    lines = [_HELP]
    if variant.has_reserve:
        lines.append(_RESERVE_HELP)
    if variant.counts_checkers:
        lines.append(_CHECKERS_HELP)
    return "\n".join(lines)


def _seal_dice(ask_phrase: bool) -> SealedDice:
    dice = SealedDice.draw(os.urandom)
    print(f"The dice are sealed. Commitment {dice.seal.commitment.hex()}")
    return with_phrase(dice, _read("Your phrase") or "") if ask_phrase else dice


def _is_your_choice(match: Match) -> bool:
    if match.phase is Phase.OVER:
        return match.settings.length is None
    if match.actor is not YOU:
        return False
    if match.phase is Phase.PLAY:
        return bool(match.plays[0].steps)
    return match.phase is not Phase.ROLL or match.game.can_double


def _your_action(table: Table) -> Table:
    game = table.match.game
    if game.phase is not Phase.OVER:
        print()
        show_board(game.variant, game.board_for(YOU))
        print(_status(table.match))
    prompt = _PROMPTS.get(game.phase) or f"Your play for {_dice_due(game)}"
    while True:
        line = _read(prompt)
        words = "quit" if line is None else " ".join(line.lower().split())
        if words == "quit" and game.phase is Phase.OVER:
            words = "stop"
        try:
            if after := _act(table, words):
                return after
        except TavlaError as error:
            print(f"Not possible: {error}.")


def _dice_due(game: Game) -> str:
    assert game.dice is not None
    text = dice_text(game.dice, game.owed)
    groups = groups_text(game.variant, game.dice, game.owed)
    return f"{text} ({groups})" if groups else text


def _act(table: Table, words: str) -> Table | None:
    """The table after a command, or None after one that only shows something."""
    game = table.match.game
    if game.variant.counts_checkers and words.startswith("resign"):
        return _resign_for_checkers(table, words)
    if game.phase is Phase.NAMING and (double := re.fullmatch(r"([0-9])(?:-?\1)?", words)):
        return table.apply(events.NameDouble(YOU, int(double[1])))
    if words in _WORDS:
        return table.apply(_WORDS[words])
    if words in ("", "roll") and game.phase in (Phase.ROLL, Phase.OVER):
        return table.roll()
    if words == "hint":
        print(_hint(table.match))
    elif words == "plays" or (not words and game.phase is Phase.PLAY):
        print("\n".join(f"{number:>4}  {play}" for number, play in enumerate(game.plays, start=1)))
    elif game.phase is not Phase.PLAY or words in ("help", "?"):
        print(_help(game.variant))
    else:
        numbered = {str(number): play for number, play in enumerate(game.plays, start=1)}
        return table.play(numbered.get(words, words))
    return None


def _resign_for_checkers(table: Table, words: str) -> Table | None:
    if found := re.fullmatch(r"resign ([0-9]{1,2})", words):
        return table.apply(events.Resign(YOU, int(found[1])))
    print(_CHECKERS_HELP)
    return None


def _hint(match: Match) -> str:
    event = native.computer().decide(match)
    if isinstance(event, events.Move):
        return event.play
    if isinstance(event, events.NameDouble):
        return f"{event.die}-{event.die}"
    return _VERBS[type(event)].yours if event else "roll"


def _read(prompt: str) -> str | None:
    try:
        return input(f"{prompt}> ")
    except (EOFError, KeyboardInterrupt):
        print()
        return None
    except UnicodeDecodeError:
        return "?"


def _status(match: Match) -> str:
    game = match.game
    length = match.settings.length
    goal = f"to {length}" if length else "unlimited"
    parts = [f" {game.variant.key}", f"you {match.score[YOU]}-{match.score[YOU.opponent]}, {goal}"]
    if game.is_crawford:
        parts.append("Crawford game")
    elif game.variant.cube:
        owner = {None: "in the centre", YOU: "yours"}.get(game.cube.owner, "the computer's")
        parts.append(f"cube {game.cube.value}, {owner}")
    return " | ".join(parts)


def _announce(before: Match, table: Table) -> None:
    event = table.events[-1]
    game = table.match.game
    if isinstance(event, events.Opening):
        your_die, computers_die = event.dice
        print(f"Opening roll: you {your_die}, the computer {computers_die}.")
    elif isinstance(event, events.Move):
        _announce_play(event, before.game, game)
    elif isinstance(event, events.NameDouble):
        who = "You name" if event.side is YOU else "The computer names"
        print(f"{who} {event.die}-{event.die}.")
    elif verb := _VERBS.get(type(event)):
        yours = getattr(event, "side", None) is YOU
        print(f"You {verb.yours}." if yours else f"The computer {verb.computers}.")
    if len(table.match.results) > len(before.results):
        print("{} Score: you {}, the computer {}.".format(_ending(game), *table.match.score))


def _announce_play(move: events.Move, before: Game, after: Game) -> None:
    assert before.dice is not None
    is_yours = move.side is YOU
    who = "You play" if is_yours else "The computer plays"
    print(f"{who} {dice_text(before.dice, before.owed)}: {move.play or 'no legal play'}")
    if after.owed.due is Due.PASSED and after.turn is not before.turn:
        print(f"The rest of the ladder passes to {'the computer' if is_yours else 'you'}.")
    elif before.owed.due is Due.NAMED and after.actor is before.turn:
        print("You roll again." if is_yours else "The computer rolls again.")


def _ending(game: Game) -> str:
    if not game.result or game.result.winner is None:
        return "The game is drawn."
    who = "You win" if game.result.winner is YOU else "The computer wins"
    names = {} if game.variant.counts_checkers else {2: " with a gammon", 3: " with a backgammon"}
    kind = names.get(game.result.value, "")
    return f"{who} {plural(game.result.points, 'point')}{kind}."
