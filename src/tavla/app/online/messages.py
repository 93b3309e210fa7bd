"""The messages of online play. They stand apart, so that starting a match need not load them."""

from typing import NotRequired, TypedDict

from tavla.app.match.messages import ClockView, EventView, Finished, View
from tavla.protocol.client_frames import SealingCommand
from tavla.protocol.log import Status
from tavla.protocol.messages import Reason, Terms


class DailyWait(TypedDict):
    """Whom a daily match waits for, and the server's time at which that wait ends it."""

    sides: list[int]
    deadline: int
    was_resealed: bool  # a player has begun the sealing again, from another device


class OnlineView(TypedDict):
    """An online match, turned so that this device's player is side 0."""

    status: Status
    terms: Terms
    tournament: str | None
    view: View
    clock: ClockView | None
    daily: DailyWait | None  # while a daily match is being sealed or played
    pause_after_game: int  # the most milliseconds for which a game's result waits for a tap
    has_play: bool
    waiting_since: int  # before the first play, no absence counts from earlier than this
    seeds_due: int | None  # while the dice are sealed: when an absent player aborts the match
    is_invited: bool  # this player has taken a seat that the host offered
    owed: SealingCommand | None  # the hash or the seed, when it is due
    has_other_seed: bool  # the seat's seed is not this device's
    is_unrevealed: bool  # it has ended, and its dice cannot be checked
    reason: Reason | None
    walkover_winner: int | None
    finished: Finished | None


class OnlineStep(TypedDict):
    """The match after one entry, and the event to act out if the entry held one."""

    event: EventView | None
    is_forced: NotRequired[bool]  # it is a play that the server made, since there was no choice
    online: OnlineView
