"""The referee: variants, boards, legal plays, the cube, games and matches.

Values are frozen and transitions are pure; dice are passed in.
"""

from . import events
from .board import BAR, OFF, Board
from .calls import legal_plays, outcome, parse_play
from .errors import (
    AmbiguousPlayError,
    BoardError,
    DiceError,
    IllegalPlayError,
    NotationError,
    Rule,
    RuleError,
    SettingsError,
    TavlaError,
)
from .events import Event, Side
from .game import Cube, Game, GameResult, Phase
from .match import Match
from .outcome import Outcome
from .owed import Due, Owed
from .settings import HOUSE_RULES, Settings, variant
from .staging import Staging
from .steps import Dice, Step
from .turn import Play
from .variants import RESERVE, ROTATIONS, VARIANTS, Variant
from .zobrist import board_hash

__all__ = [
    "BAR",
    "HOUSE_RULES",
    "OFF",
    "RESERVE",
    "ROTATIONS",
    "VARIANTS",
    "AmbiguousPlayError",
    "Board",
    "BoardError",
    "Cube",
    "Dice",
    "DiceError",
    "Due",
    "Event",
    "Game",
    "GameResult",
    "IllegalPlayError",
    "Match",
    "NotationError",
    "Outcome",
    "Owed",
    "Phase",
    "Play",
    "Rule",
    "RuleError",
    "Settings",
    "SettingsError",
    "Side",
    "Staging",
    "Step",
    "TavlaError",
    "Variant",
    "board_hash",
    "events",
    "legal_plays",
    "outcome",
    "parse_play",
    "variant",
]
