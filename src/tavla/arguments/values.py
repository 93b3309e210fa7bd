"""Variants, boards, dice, plays, settings and players, from any of their natural forms."""

from __future__ import annotations

import re
from typing import Protocol

from tavla.records import Player
from tavla.rules import (
    Board,
    Dice,
    DiceError,
    Game,
    IllegalPlayError,
    Match,
    Play,
    Rule,
    Settings,
    SettingsError,
    Variant,
    variant,
)
from tavla.rules.errors import quoted
from tavla.rules.named_rules import options_of
from tavla.rules.settings import OptionValue, house_rule_value
from tavla.rules.steps import checked_dice
from tavla.rules.variants import VARIANTS


class Choice(Protocol):
    """Anything that names a play by the board that it leaves, as a `RankedPlay` does."""

    @property
    def result(self) -> Board:
        """The board after the play, seen by the side that played."""


AnyPlay = Choice | Board | str


def wrong_type(expected: str, value: object) -> TypeError:
    """Return the error for an argument that cannot mean what is expected."""
    if value is None:
        return TypeError(f"expected {expected}, not None")
    shown = f" {quoted(value)}" if isinstance(value, str | int | float) else ""
    return TypeError(f"expected {expected}, not {type(value).__name__}{shown}")


def variant_from(value: object) -> Variant:
    """Return a variant, given as itself or by its key."""
    if isinstance(value, Variant):
        return value
    if isinstance(value, str):
        return variant(value)
    raise wrong_type('a Variant or its key, such as "classic"', value)


def named_variant(value: object, options: object) -> tuple[str, dict[str, OptionValue]]:
    """Return a variant's key, and `options` added to the house rules that it already has."""
    if not hasattr(options, "items"):
        raise wrong_type('house rules such as {"koks": True}', options)
    if isinstance(value, str):
        return value, dict(options.items())
    game = variant_from(value)
    if game.key not in VARIANTS or variant(game.key, **options_of(game)) != game:
        raise SettingsError("a match needs one of our variants, changed only by its house rules")
    usual = VARIANTS[game.key]
    changed = {
        rule: chosen
        for rule, chosen in options_of(game).items()
        if chosen != house_rule_value(usual, rule)
    }
    return game.key, changed | dict(options.items())


def board_from(game: Variant, value: object) -> Board:
    """Return a board, given as itself, as board text or as "start"."""
    if isinstance(value, Board):
        return value
    if isinstance(value, str):
        return Board.start(game) if value == "start" else Board.parse(game, value)
    raise wrong_type("a Board or board text, such as `match.game.board`", value)


def dice_from(value: object) -> Dice:
    """Return a roll, given as a pair, as "31" or "3-1", or as 31."""
    if not isinstance(value, str | int):
        return checked_dice(value)
    faces = re.fullmatch(r"([1-6])[-, ]*([1-6])", str(value).strip())
    if not faces:
        raise DiceError(f'write the dice like (3, 1), "31" or "6-6", not {quoted(value)}')
    return int(faces[1]), int(faces[2])


def play_from(game: Game, value: object) -> Play:
    """Return the legal play that leads to a board, or to the `result` of an engine's choice."""
    result = getattr(value, "result", value)
    if not isinstance(result, Board):
        raise wrong_type('a Play, an engine\'s choice or notation such as "8/5 6/5"', value)
    for play in game.plays:
        if play.result == result:
            return play
    raise IllegalPlayError(Rule.WRONG_MOMENT, f"no legal play leads to {result}")


def settings_from(value: object) -> Settings:
    """Return settings, given as themselves, as a variant, or as a match that has not begun."""
    if isinstance(value, Settings):
        return value
    if isinstance(value, str | Variant):
        key, options = named_variant(value, {})
        return Settings(key, options=options)
    if not isinstance(value, Match):
        raise wrong_type("Settings, a variant or a new Match", value)
    if value != Match.start(value.settings):
        raise SettingsError("this match has begun; `Match.at(match)` starts one from its position")
    return value.settings


def players_from(value: object) -> tuple[Player, Player]:
    """Return White and Black, each given as a Player or by name."""
    match value:
        case [Player() | str() as white, Player() | str() as black]:
            return _player(white), _player(black)
    raise wrong_type("two players or their names", value)


def not_an_event(value: object) -> TypeError:
    """Return the error for applying something that is no event."""
    if value is None:
        return TypeError('expected an event, not None; from `decide`, None means "roll"')
    return wrong_type("an event, such as `events.Double(side)`", value)


def _player(player: Player | str) -> Player:
    return Player(player) if isinstance(player, str) else player
