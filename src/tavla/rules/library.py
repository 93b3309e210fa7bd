"""The one door from the referee, the records and the engine up to what only a programmer uses.

Values draw themselves, and public calls take loose arguments such as a path or an ID. That takes
`tavla.drawing` and `tavla.arguments`, which are built on those same values and which the browser
does not download. So a name here is imported when it is first used: write `library.draw(value)`,
and reach for it only after an argument has turned out not to be of the exact type.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

__all__ = [
    "AnyFile",
    "AnyMatch",
    "AnyPlay",
    "AnyPosition",
    "board_from",
    "bytes_from",
    "dice_from",
    "draw",
    "match_from",
    "named_variant",
    "not_an_event",
    "play_from",
    "playable_position",
    "players_from",
    "position_from",
    "record_from",
    "roll_in",
    "setting_from",
    "settings_at",
    "settings_from",
    "transcript_from",
    "variant_from",
]

# They are in the order of what they cost to import.
_HOMES = ("arguments.values", "arguments.files", "arguments.positions", "drawing")

if TYPE_CHECKING:
    from tavla.arguments.files import AnyFile, AnyMatch, bytes_from, record_from, transcript_from
    from tavla.arguments.positions import (
        AnyPosition,
        match_from,
        playable_position,
        position_from,
        roll_in,
        setting_from,
        settings_at,
    )
    from tavla.arguments.values import (
        AnyPlay,
        board_from,
        dice_from,
        named_variant,
        not_an_event,
        play_from,
        players_from,
        settings_from,
        variant_from,
    )
    from tavla.drawing import draw
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from importlib import import_module

        homes = (import_module(f"tavla.{home}") for home in _HOMES)
        found = next(getattr(home, name) for home in homes if hasattr(home, name))
        globals()[name] = found
        return found
