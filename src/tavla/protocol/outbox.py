"""When a client sends a command, when it sends it again, and when it stops waiting.

The Python client and the page both pass the server's frames through `settle`. It keeps nothing:
the caller holds the commands that wait, so the page's survive the death of its worker.
"""

from __future__ import annotations

from typing import TypedDict

from tavla.rules.errors import CodedError

from .client_frames import EVENT_KEYS, Command, SealingCommand
from .entries import Entry, acknowledges
from .log import MismatchError
from .server_frames import RefusedFrame, ServerFrame

_PASSING_REFUSALS = ("unavailable", "too_fast")


class ConnectionRefusalError(CodedError):
    """The server has refused the connection, for a reason that connecting again will not cure."""


class AnsweredCommand(TypedDict):
    """A command that waits no longer. It has been carried out, unless there is a `refusal`."""

    command: Command
    refusal: RefusedFrame | None


class Settlement(TypedDict):
    """What follows from one frame. Keep `waiting` for the next frame, and send `to_send` now."""

    waiting: list[Command]
    to_send: list[Command]
    answered: list[AnsweredCommand]


def settle(
    waiting: list[Command], frame: ServerFrame, side: int | None, owed: SealingCommand | None
) -> Settlement:
    """Work out what a frame means for the commands that wait for an answer.

    Call it once the frame's entries have been checked and stored. `owed` is the hash or the seed
    that is due after them. A frame of an unknown type changes nothing.

    Raises ConnectionRefusalError, or MismatchError if the server has altered a command.
    """
    answered: list[AnsweredCommand] = []
    if frame["type"] == "refused":
        answered = _answered_by_refusal(waiting, frame)
    elif frame["type"] == "welcome" or frame["type"] == "entries":
        answered = _answered_by_entries(waiting, frame["entries"], side)
    answered_ids = {answer["command"]["id"] for answer in answered}
    still_waiting = [command for command in waiting if command["id"] not in answered_ids]

    # A welcome opens a new connection, and the old one may have lost anything.
    to_send = list(still_waiting) if frame["type"] == "welcome" else []

    is_waiting = owed and any(command["id"] == owed["id"] for command in still_waiting)
    if owed and not is_waiting and _is_prompted(owed, frame):
        still_waiting.append(owed)
        to_send.append(owed)
    return {"waiting": still_waiting, "to_send": to_send, "answered": answered}


def _is_prompted(owed: SealingCommand, frame: ServerFrame) -> bool:
    """A refused hash or seed is not offered again until the log has moved on."""
    if frame["type"] == "entries" and owed["type"] == "reseal":
        # Until the opponent's seed comes, another device of this player may be about to give his.
        return any(entry["type"] == "seed" for entry in frame["entries"])
    return frame["type"] in ("welcome", "entries")


def _answered_by_refusal(waiting: list[Command], refusal: RefusedFrame) -> list[AnsweredCommand]:
    if refusal["id"] is None and refusal["code"] not in _PASSING_REFUSALS:
        raise ConnectionRefusalError(refusal["code"], refusal["detail"])
    return [
        {"command": command, "refusal": refusal}
        for command in waiting
        if command["id"] == refusal["id"]
    ]


def _answered_by_entries(
    waiting: list[Command], entries: list[Entry], side: int | None
) -> list[AnsweredCommand]:
    has_ended = any(entry["type"] == "ended" for entry in entries)
    answered: list[AnsweredCommand] = []
    for command in waiting:
        own_entry = next((e for e in entries if acknowledges(e, side, command["id"])), None)
        if own_entry:
            _require_as_asked(command, own_entry)
            answered.append({"command": command, "refusal": None})
        elif has_ended:
            answered.append({"command": command, "refusal": _refusal_at_the_end(command)})
    return answered


def _require_as_asked(command: Command, entry: Entry) -> None:
    if entry["type"] != "event":
        is_as_asked = entry["type"] == command["type"]
    elif command["type"] == "claim":  # the log holds it as the opponent's forfeit
        is_as_asked = entry["event"]["type"] == "forfeit"
    else:
        event = entry["event"]
        is_as_asked = all(event.get(key) == command.get(key) for key in ("type", *EVENT_KEYS))
    if not is_as_asked:
        raise MismatchError(f"entry {entry['seq']} is not what this device asked for")


def _refusal_at_the_end(command: Command) -> RefusedFrame | None:
    if command["type"] == "forfeit":  # it asked for the end, and the end has come
        return None
    detail = "the match ended first"
    return {"type": "refused", "id": command["id"], "code": "match_over", "detail": detail}
