"""One game at a time in the kernel, one action at a time."""

from __future__ import annotations

import ctypes
import secrets
from operator import index
from typing import NamedTuple, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from tavla import rules
from tavla.arguments.values import wrong_type
from tavla.engine import Situation
from tavla.engine.structures import HANDOVER, POSITION, pack_position, unpack_board, unpack_handover
from tavla.native.library import load_kernel
from tavla.rules import Board, Cube, Game, Phase, Side, Variant
from tavla.rules.errors import quoted
from tavla.rules.settings import OptionValue
from tavla.rules.steps import DICE_OF_A_DOUBLE

from .actions import ACTION_COUNT, IllegalActionError, action_name
from .layout import (
    BOARD_SIZE,
    NOBODY,
    OBSERVATION_SIZE,
    PHASES,
    REFUSED,
    STATUS,
    episode_facts,
    pack_terms,
)

_SEED_BITS = 64


class _Status(NamedTuple):
    position: bytes
    owed: bytes
    phase: int
    turn: int
    starter: int
    plays_made: int
    cube: int
    cube_owner: int
    points: int
    is_truncated: int


class Episode:
    """A game for points. It rolls for a side that cannot double, and passes a blocked turn.

    The cube is off unless `cube=True`. `actor` is the side that must act, 0 or 1, and None once the
    game is over. An episode is for one thread at a time.
    """

    actor: int | None

    def __init__(
        self, variant: str = "classic", *, seed: int | None = None, **house_rules: OptionValue
    ) -> None:
        if rules.variant(variant).cube:
            house_rules = {"cube": False, **house_rules}
        self._allocate(rules.variant(variant, **house_rules))
        self._kernel.write(self._address_of("terms"), pack_terms(self.variant))
        self.reset(seed)

    def reset(self, seed: int | None = None) -> None:
        """Begin a new game. The same seed gives the same rolls, and no seed gives fresh ones."""
        seed = secrets.randbits(_SEED_BITS) if seed is None else index(seed)
        self.actor = self._kernel.call("tk_episode_begin", self._address, seed)

    def legal_actions(self) -> list[int]:
        """Return the actions that `actor` may make, lowest first."""
        return self._legal[: self._legal_count[0]].tolist()

    def act(self, action: SupportsIndex) -> None:
        """Make an action for `actor`, or raise IllegalActionError and change nothing."""
        try:
            number = index(action)
        except TypeError:
            raise IllegalActionError(f"an action is a whole number, not {quoted(action)}") from None
        actor = self._act(self._address, number) if 0 <= number < ACTION_COUNT else REFUSED
        if actor == REFUSED:
            raise self._refusal(number)
        self.actor = None if actor == NOBODY else actor

    def action_mask(self) -> NDArray[np.int8]:
        """Return a new array with 1 for each legal action."""
        return self._mask.copy()

    def observation(self, side: int) -> NDArray[np.float32]:
        """Return a new array of what this side sees, in its own numbering of the points."""
        if side == self.actor:
            return self._observation.copy()
        observation = np.empty(OBSERVATION_SIZE, np.float32)
        self._kernel.call("tk_episode_observe", self._address, Side(side), observation.ctypes.data)
        return observation

    @property
    def rewards(self) -> tuple[int, int]:
        """The points that each side has won or lost. They are 0 until the game is over."""
        points = self._status().points
        return points, -points

    @property
    def is_truncated(self) -> bool:
        """Whether the game was stopped with no result, after 10,000 plays."""
        return bool(self._status().is_truncated)

    def afterstates(self) -> NDArray[np.float32]:
        """Return a row of board features for each distinct play of the roll, seen by the mover.

        There are no rows when the decision is not a play. Steps already made are not considered.
        """
        features = np.empty((self._count_plays(), BOARD_SIZE), np.float32)
        self._kernel.call("tk_episode_afterstates", self._address, features.ctypes.data)
        return features

    def actions_to(self, play: SupportsIndex | Board) -> list[int]:
        """Return the steps that finish a play, given as a row of `afterstates` or as its result.

        Raises IllegalActionError if it is no legal play, or the steps so far have ruled it out.
        """
        result = ctypes.create_string_buffer(self._position_after(play), POSITION.size)
        steps = (ctypes.c_uint8 * DICE_OF_A_DOUBLE)()
        count = self._kernel.call(
            "tk_episode_path", self._address, ctypes.addressof(result), ctypes.addressof(steps)
        )
        if not count:
            raise IllegalActionError(f"no legal steps lead from here to the play {play}")
        return list(steps[:count])

    @property
    def game(self) -> Game:
        """The referee's view of the game, before any steps of an unfinished play.

        It has no `result`: `rewards` says how the game ended.
        """
        status = self._status()
        phase = PHASES[status.phase]
        _, dice, owed = unpack_handover(
            HANDOVER.pack(changes_side=0, owed=status.owed, position=status.position)
        )
        return Game(
            variant=self.variant,
            board=unpack_board(status.position),
            phase=phase,
            turn=Side(status.turn),
            dice=dice if phase is Phase.PLAY else None,
            # Without a ladder, the byte of the plain rolls says who started.
            owed=owed if self.variant.ladder else owed._replace(plain_rolls=(0, 0)),
            cube=Cube(
                status.cube, None if status.cube_owner == NOBODY else Side(status.cube_owner)
            ),
            starter=Side(status.starter),
            plays_made=status.plays_made,
        )

    @property
    def staged_actions(self) -> list[int]:
        """The steps made so far of an unfinished play."""
        if PHASES[self._status().phase] is not Phase.PLAY:
            return []
        (count,) = self._kernel.read(self._address_of("staging.steps_made"), 1)
        return list(self._kernel.read(self._address_of("staging.actions"), count))

    def copy(self, seed: int | None = None) -> Episode:
        """Return a game that goes on apart from this one, with other rolls to come.

        A search should use this. `copy.deepcopy` and `pickle` keep the rolls to come too.
        """
        other = Episode.__new__(Episode)
        other.__setstate__(self.__getstate__())
        seed = secrets.randbits(_SEED_BITS) if seed is None else index(seed)
        self._kernel.call("tk_episode_reseed", other._address, seed)
        return other

    def __getstate__(self) -> tuple[Variant, int | None, bytes]:
        saved = self._kernel.read(self._address, episode_facts()["Episode.plays"])
        return self.variant, self.actor, saved

    def __setstate__(self, state: tuple[Variant, int | None, bytes]) -> None:
        variant, actor, saved = state
        if len(saved) != episode_facts()["Episode.plays"]:
            raise ValueError("this episode was saved by another version of Tavla Royale")
        self._allocate(variant)
        self.actor = actor
        self._kernel.write(self._address, saved)
        self._kernel.call("tk_episode_resume", self._address)

    def __str__(self) -> str:
        game = self.game
        if self.actor is None:
            points = self.rewards[Side.WHITE]
            return f"{game.board_for(Side.WHITE)} | over, {points:+} for player_0"
        parts = [str(game.board_for(Side(self.actor))), f"player_{self.actor} to act"]
        if game.dice:
            parts.append(f"dice {'-'.join(map(str, game.dice_to_play))}")
        if staged := self.staged_actions:
            parts.append(f"so far {' '.join(map(action_name, staged))}")
        if game.variant.cube:
            parts.append(f"cube {game.cube.value}{', offered' if game.is_cube_offered else ''}")
        return " | ".join(parts)

    def _allocate(self, variant: Variant) -> None:
        self.variant = variant
        self._kernel = load_kernel()
        self._block = self._kernel.allocate(episode_facts()["Episode"])
        self._address = self._block.address
        self._act = self._kernel.quick_function("tk_episode_act", 2)
        # These look into the kernel's memory, so only copies of them may be handed out.
        floats = self._view_of("observation", OBSERVATION_SIZE * np.float32().itemsize)
        self._observation = np.frombuffer(floats, np.float32)
        self._mask = np.frombuffer(self._view_of("mask", ACTION_COUNT), np.int8)
        self._legal = self._view_of("legal", ACTION_COUNT)
        self._legal_count = self._view_of("legal_count", 1)

    def _address_of(self, field: str) -> int:
        return self._address + episode_facts()[f"Episode.{field}"]

    def _view_of(self, field: str, size: int) -> memoryview:
        return memoryview((ctypes.c_uint8 * size).from_address(self._address_of(field))).cast("B")

    def _status(self) -> _Status:
        return _Status(*STATUS.unpack(self._kernel.read(self._address_of("status"), STATUS.size)))

    def _count_plays(self) -> int:
        return self._kernel.call("tk_episode_afterstates", self._address, 0)

    def _position_after(self, play: SupportsIndex | Board) -> bytes:
        if isinstance(play, Board):
            return pack_position(Situation.of(self.game)._replace(board=play))
        if not hasattr(play, "__index__"):
            raise wrong_type("a row of `afterstates`, or the Board that a play leaves", play)
        count = self._count_plays()
        if not 0 <= index(play) < count:
            raise IllegalActionError(f"there are {count} plays now, so none has the row {play}")
        address = self._address_of("plays.results") + index(play) * POSITION.size
        return self._kernel.read(address, POSITION.size)

    def _refusal(self, action: int) -> IllegalActionError:
        if self.actor is None:
            return IllegalActionError("the game is over; reset it to play another")
        legal = ", ".join(f"{number} ({action_name(number)})" for number in self.legal_actions())
        return IllegalActionError(
            f"action {action} ({action_name(action)}) is not legal now; choose from {legal}"
        )
