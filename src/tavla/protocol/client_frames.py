"""The frames that a client sends on a match's socket. See docs/network.md."""

from typing import Literal, NotRequired, TypedDict


class HelloFrame(TypedDict):
    """The first frame. It asks for the entries after `since`. A spectator needs no token."""

    type: Literal["hello"]
    version: int
    token: NotRequired[str | None]
    since: NotRequired[int]
    understands: NotRequired[list[str]]  # the features that the client knows beyond version 1


class PingFrame(TypedDict):
    """Asks for a pong, to show that the connection is alive."""

    type: Literal["ping"]


class SayFrame(TypedDict):
    """Says one of the fixed phrases to everybody at the table."""

    type: Literal["phrase"]
    phrase: str


class _Command(TypedDict):
    id: str  # chosen by the client, and repeated in the entry or the refusal that answers
    seq: int  # the last entry that the client has


class _TurnCommand(_Command):
    hash: NotRequired[str]  # the match's hash at `seq`, for the server to check


class HashCommand(_Command):
    """Gives the SHA-256 of the player's seed."""

    type: Literal["hash"]
    hash: str


class SeedCommand(_Command):
    """Gives the player's seed, once both hashes are in the log."""

    type: Literal["seed"]
    seed: str
    spare: NotRequired[str]  # in a daily match, the hash of his seed for the next round


class ResealCommand(_Command):
    """Begins a new round of a daily match's sealing, from a device that lacks the player's seed."""

    type: Literal["reseal"]
    hash: str


class RollCommand(_TurnCommand):
    """Rolls the dice."""

    type: Literal["roll"]


class MoveCommand(_TurnCommand):
    """Makes a play, in standard notation. A blocked turn is the empty play."""

    type: Literal["move"]
    play: str


class NameDoubleCommand(_TurnCommand):
    """Names the double to play after a 1-2. It takes no roll from the sealed dice."""

    type: Literal["name_double"]
    die: int


class DoubleCommand(_TurnCommand):
    """Offers the cube."""

    type: Literal["double"]


class TakeCommand(_TurnCommand):
    """Accepts a double."""

    type: Literal["take"]


class PassCommand(_TurnCommand):
    """Declines a double, and so loses the game."""

    type: Literal["pass"]


class ResignCommand(_TurnCommand):
    """Offers to resign the game. `value` is what the game is to be worth before the cube."""

    type: Literal["resign"]
    value: int


class AcceptCommand(_TurnCommand):
    """Accepts the opponent's resignation."""

    type: Literal["accept"]


class RefuseCommand(_TurnCommand):
    """Refuses the opponent's resignation."""

    type: Literal["refuse"]


class ForfeitCommand(_Command):
    """Gives up the whole match, whoever is to act."""

    type: Literal["forfeit"]


class ClaimCommand(_Command):
    """Claims the match from an opponent who has been away too long."""

    type: Literal["claim"]


TurnCommand = (
    RollCommand
    | MoveCommand
    | NameDoubleCommand
    | DoubleCommand
    | TakeCommand
    | PassCommand
    | ResignCommand
    | AcceptCommand
    | RefuseCommand
)
"""A command that holds only while the log stands at its `seq`."""

SealingCommand = HashCommand | SeedCommand | ResealCommand
"""A command by which a player adds his seed to the dice."""

EVENT_KEYS = ("play", "die", "value")
"""The keys, beside `type`, that a command shares with the event that it asks for."""

Command = SealingCommand | TurnCommand | ForfeitCommand | ClaimCommand
"""A frame that adds to the log. Sending one again is safe."""

ClientFrame = HelloFrame | PingFrame | SayFrame | Command
