"""The career's commands: the stored state in, and the next one out. Nothing is kept between."""

from __future__ import annotations

from tavla.app.match.messages import Stored
from tavla.career.catalogue import VENUES
from tavla.career.match_stats import match_stats
from tavla.career.merging import merged
from tavla.career.open_career import OpenCareer
from tavla.career.state import State, new_state, read_state
from tavla.protocol.lengths import standard_length
from tavla.records import MatchRecord

from .messages import CareerContext, CareerReply, Payment
from .requests import CareerRequest, perform
from .view import career_view, payments

_Receipts = dict[str, list[Payment]]


class CareerCommands:
    """Each command first settles the matches that have ended, so a crash only delays a reward."""

    def career(self, context: CareerContext, request: CareerRequest) -> CareerReply:
        """Carry out one request, and return the career that the page must store."""
        opened = _open(_stored_state(context), context)
        receipts = _settle_finished(opened, context)
        perform(opened, request)
        return _reply(opened, receipts)

    def merge_career(self, context: CareerContext, other: Stored) -> CareerReply:
        """Add a career from another device to this one."""
        opened = _open(_stored_state(context), context)
        receipts = _settle_finished(opened, context)
        both = read_state(merged(opened.close(), read_state(other)))
        return _reply(_open(both, context), receipts)


def _stored_state(context: CareerContext) -> State:
    return new_state() if context["state"] is None else read_state(context["state"])


def _open(state: State, context: CareerContext) -> OpenCareer:
    return OpenCareer(state, context["now"], context["wares"], has_store=context["has_store"])


def _settle_finished(opened: OpenCareer, context: CareerContext) -> _Receipts:
    """Pay for each finished match and for all else that is due. Return what each match paid."""
    career = opened.career
    receipts = {}
    for match, text in context["finished"].items():
        if match in career.state["seats"]:
            record = MatchRecord.from_json(text)
            paid_before = len(career.wallet.new_causes)
            open_before = career.open_venues
            length = standard_length(record.settings, record.settings.length or 1)
            opened.settle(match, length, match_stats(record))
            causes = [f"stake/{match}", *career.wallet.new_causes[paid_before:]]
            receipts[match] = payments(career, causes)
            if career.open_venues != open_before:
                _mark_opening(receipts[match], career.open_venues[-1])
    opened.close()
    return receipts


def _mark_opening(receipt: list[Payment], venue: str) -> None:
    """Name a newly opened venue in the line that opened it: its host's, or else its level's."""
    causes = (f"host/{venue}", f"level/{VENUES[venue].opens_at}")
    for line in receipt:
        if line["cause"] in causes:
            line["opens"] = venue
            return


def _reply(opened: OpenCareer, receipts: _Receipts) -> CareerReply:
    state = opened.close()
    return {"view": career_view(opened), "state": dict(state), "receipts": receipts}
