"""Sealing and rolling under `tavla-dice-v1`."""

from __future__ import annotations

import hmac
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import count

from tavla.rules import Dice, DiceError

SCHEME = "tavla-dice-v1"
SEED_BYTES = 32
SALT_BYTES = 16

RandomBytes = Callable[[int], bytes]
"""A source of unpredictable bytes, such as `os.urandom`."""

_FAIR_BYTES = 252  # the largest multiple of six in a byte; using more would favour low faces


@dataclass(frozen=True, slots=True, repr=False)
class Seal:
    """The house's secret. Its commitment is shown before the players add their seeds."""

    seed: bytes
    salt: bytes

    def __post_init__(self) -> None:
        if len(self.seed) != SEED_BYTES or len(self.salt) != SALT_BYTES:
            raise DiceError(f"a seal is a {SEED_BYTES}-byte seed and a {SALT_BYTES}-byte salt")

    @classmethod
    def draw(cls, random_bytes: RandomBytes) -> Seal:
        """Draw a fresh secret."""
        return cls(random_bytes(SEED_BYTES), random_bytes(SALT_BYTES))

    @property
    def commitment(self) -> bytes:
        """The hash that binds the house to this secret without giving it away."""
        return sha256(self.seed + self.salt).digest()

    def __repr__(self) -> str:
        return f"<Seal {self.commitment.hex()}>"


@dataclass(frozen=True, slots=True)
class SealedDice:
    """Every roll of one match, fixed by the seal and both players' seeds."""

    seal: Seal
    player_seeds: tuple[bytes, bytes] = field(repr=False)

    def __post_init__(self) -> None:
        if [len(seed) for seed in self.player_seeds] != [SEED_BYTES] * 2:
            raise DiceError(f"each of the two players gives a {SEED_BYTES}-byte seed")

    @classmethod
    def draw(cls, random_bytes: RandomBytes) -> SealedDice:
        """Draw the seal and both players' seeds, as an offline match does."""
        seal = Seal.draw(random_bytes)
        return cls(seal, (random_bytes(SEED_BYTES), random_bytes(SEED_BYTES)))

    def roll(self, number: int) -> Dice:
        """Return roll `number`, counted from 0 through the whole match."""
        faces = (byte % 6 + 1 for byte in self._stream(number) if byte < _FAIR_BYTES)
        return next(faces), next(faces)

    def _stream(self, number: int) -> Iterator[int]:
        message = SCHEME.encode() + b"".join(self.player_seeds) + number.to_bytes(4, "big")
        for block in count():
            yield from hmac.digest(self.seal.seed, message + block.to_bytes(4, "big"), sha256)


def phrase_seed(phrase: str) -> bytes:
    """Turn a phrase that a player has typed into his seed."""
    if not isinstance(phrase, str):
        raise TypeError(f"expected a phrase as text, not {type(phrase).__name__}")
    try:
        return sha256(phrase.encode()).digest()
    except UnicodeEncodeError:
        raise DiceError("the dice phrase is not valid Unicode text") from None


def with_phrase(dice: SealedDice, phrase: str) -> SealedDice:
    """Return the dice with the first player's seed made from his phrase, if he has given one."""
    if not phrase:
        return dice
    _, second_seed = dice.player_seeds
    return SealedDice(dice.seal, (phrase_seed(phrase), second_seed))
