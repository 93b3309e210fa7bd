"""What a position ID holds, whichever program wrote it."""

from __future__ import annotations

from typing import Literal, NamedTuple

from tavla.rules import Board, Dice, library

from ..json_input import FormatError


class PositionIdError(FormatError):
    """Text that holds no position ID, or one that is incomplete or impossible."""

    code = "bad_id"


class Setting(NamedTuple):
    """A backgammon position. `board` and `score` are the mover's first; length 0 is money play."""

    board: Board
    on_roll: Literal["bottom", "top"] = "bottom"
    dice: Dice | None = None
    cube: int = 1
    cube_owner: Literal["mover", "opponent"] | None = None
    score: tuple[int, int] = (0, 0)
    match_length: int = 0
    crawford: bool = False
    jacoby: bool = False

    @property
    def beavers(self) -> bool:
        """Whether money play allows beavers. It is no field, since programs unpack nine."""
        return isinstance(self, _SettingWithBeavers)

    def with_beavers(self, *, allowed: bool = True) -> Setting:
        """Return the same position with beavers allowed, or without them."""
        return _SettingWithBeavers(*self) if allowed else Setting(*self)

    def __str__(self) -> str:
        return str(library.draw(self))

    def _repr_svg_(self) -> str:
        return library.draw(self).svg


class _SettingWithBeavers(Setting):
    __slots__ = ()


def as_setting(position: object) -> Setting:
    """Return the setting that a caller means, who may have given a match or a situation."""
    if isinstance(position, Setting) and isinstance(position.board, Board):
        return position
    return library.setting_from(position)


def dice_of_id(die: int, other_die: int) -> Dice | None:
    """Return the roll that an ID gives, where two zeros mean that the mover has yet to roll."""
    if die == other_die == 0:
        return None
    if not (1 <= die <= 6 and 1 <= other_die <= 6):
        raise PositionIdError(f"the ID's dice, {die} and {other_die}, are not a roll")
    return die, other_die
