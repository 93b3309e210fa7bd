"""What a player does with seeks: he posts one, cancels it, or accepts another's."""

from __future__ import annotations

import sqlalchemy as sa

from tavla.protocol.features import Features, require_can_follow
from tavla.protocol.log import settings_of
from tavla.protocol.messages import Terms
from tavla.server.core import conduct
from tavla.server.core.codes import new_code
from tavla.server.core.refusals import RefusalError
from tavla.server.core.schema.lobby import seeks
from tavla.server.core.timekeeping import DAY_MS
from tavla.server.core.transaction import Transaction
from tavla.server.play import match_log, matches, ratings, seek_removal
from tavla.server.play.pools import games_with_rules, pool_of, rules_key

from . import pairing
from . import seek as stored
from .pairing import Player
from .seek import Seek
from .seek_shapes import Acceptance, SeekRequest

KEPT_BY_A_REQUEST_MS = 6000
"""For how long a request stands in for a live connection."""

_MOST_DAILY_SEEKS = 5
_DAILY_SEEK_KEPT_MS = 14 * DAY_MS


def already_posted(db: sa.Connection, account: str, requested: SeekRequest) -> Seek | None:
    """Return the seek that this request repeats, if there is one.

    A live seek that is paired counts until its match begins, as its owner may not have heard.
    """
    for seek in stored.owned_by(db, account):
        if _is_same(seek, requested) and (seek.match is None or is_calling(db, seek)):
            return seek
    return None


def is_calling(db: sa.Connection, seek: Seek) -> bool:
    """Return whether a seek has led to a live match that still waits for its players."""
    if seek.is_daily or seek.match is None:
        return False
    return bool(match_log.row_of(db, seek.match).status == "sealing")


def post(transaction: Transaction, account: str, requested: SeekRequest) -> Seek:
    """Store a seek, and pair it at once if it can be. A live one replaces the player's last."""
    db = transaction.db
    if earlier := already_posted(db, account, requested):
        return earlier
    seek = _new_seek(transaction, account, requested)
    matches.require_room(db, account, is_daily=seek.is_daily)
    if seek.is_daily:
        _require_room_for_daily_seek(db, account)
    else:
        seek_removal.remove_live(transaction, [account])
    db.execute(seeks.insert(), vars(seek))
    seek_removal.announce(transaction, account)
    pairing.look_for_opponent(transaction, seek)
    return own_seek(db, account, seek.id)


def own_seek(db: sa.Connection, account: str, seek_id: str) -> Seek:
    """Return one of an account's seeks, or raise RefusalError."""
    seek = stored.with_id(db, seek_id)
    if seek is None:
        raise RefusalError("not_found", "that seek has ended")
    if seek.account != account:
        raise RefusalError("forbidden", "that is another player's seek")
    return seek


def cancel(transaction: Transaction, account: str, seek_id: str) -> str | None:
    """End a seek. If it is too late for that, return the code of the match that it has led to."""
    if stored.with_id(transaction.db, seek_id) is None:
        return None
    seek = own_seek(transaction.db, account, seek_id)
    if seek.match is None:
        seek_removal.remove(transaction, seeks.c.id == seek_id)
    return seek.match


def leave_queue(transaction: Transaction, account: str) -> None:
    """Forget an account's live seeks, whether or not they are paired."""
    seek_removal.remove(transaction, seeks.c.account == account, ~seeks.c.is_daily)


def accept(
    transaction: Transaction, account: str, seek_id: str, wish: Acceptance, understood: Features
) -> str | None:
    """Begin a match with a seek's owner and return its code, or None if the seek is not on offer.

    Whoever has accepted it already gets the same match again.
    """
    db = transaction.db
    seek = stored.with_id(db, seek_id)
    if seek is None:
        return None
    if seek.account == account:
        raise RefusalError("forbidden", "you cannot accept your own seek")
    if seek.match:
        is_his = matches.side_of(match_log.row_of(db, seek.match), account) is not None
        return seek.match if is_his else None
    if seek.status == "away" or not conduct.may_meet(db, account, seek.account):
        return None
    if not seek.accepts_bots and conduct.bots_among(db, [account]):
        raise RefusalError("forbidden", "that seek does not accept bots")
    own_terms = _terms_as_named(seek, wish.variant)
    length = _chosen_length(seek, wish.length)
    require_can_follow(pairing.shared_terms(own_terms, seek.terms), understood)
    matches.require_room(db, account, is_daily=seek.is_daily)
    if not pairing.has_room(db, seek):
        seek_removal.remove(transaction, seeks.c.id == seek_id)
        return None
    players = [Player(account, own_terms), Player(seek.account, seek.terms)]
    return pairing.begin_match(transaction, players, length, [seek])


def _new_seek(transaction: Transaction, account: str, requested: SeekRequest) -> Seek:
    terms = requested.terms()
    game = rules_key(settings_of(terms))
    pace = requested.days or requested.clock or "normal"
    is_daily = requested.days is not None
    now = transaction.now
    return Seek(
        id=new_code(),
        account=account,
        terms=terms,
        lengths=stored.bits_of(requested.lengths),
        queue=f"{game} {pace} {'rated' if requested.rated else 'unrated'}",
        game=game,
        rating=ratings.standing(transaction.db, account, pool_of(requested.variant)).rating,
        is_daily=is_daily,
        is_bot=bool(conduct.bots_among(transaction.db, [account])),
        accepts_bots=requested.accepts_bots,
        created=transaction.wall,
        since=now,
        kept_until=now + KEPT_BY_A_REQUEST_MS,
        ends=now + _DAILY_SEEK_KEPT_MS if is_daily else None,
    )


def _is_same(seek: Seek, requested: SeekRequest) -> bool:
    return (
        seek.lengths == stored.bits_of(requested.lengths)
        and seek.accepts_bots == requested.accepts_bots
        and _comparable(seek.terms) == _comparable(requested.terms())
    )


def _comparable(terms: Terms) -> dict[str, object]:
    """A clock that has been stored comes back as a list."""
    return {**terms, "clock": tuple(terms["clock"] or ())}


def _require_room_for_daily_seek(db: sa.Connection, account: str) -> None:
    waiting = [seek for seek in stored.owned_by(db, account) if seek.is_daily and not seek.match]
    if len(waiting) >= _MOST_DAILY_SEEKS:
        detail = f"a player may have {_MOST_DAILY_SEEKS} daily seeks at once"
        raise RefusalError("too_many_seeks", detail)


def _terms_as_named(seek: Seek, variant: str | None) -> Terms:
    if variant is None or variant == seek.terms["variant"]:
        return seek.terms
    if variant not in games_with_rules(seek.game):
        raise RefusalError("bad_request", "variant: that game does not have this seek's rules")
    return {**seek.terms, "variant": variant, "options": {}}


def _chosen_length(seek: Seek, length: int | None) -> int:
    offered = stored.lengths_in(seek.lengths)
    if length is None:
        return max(offered)
    if length not in offered:
        raise RefusalError("bad_request", f"length: this seek accepts only {offered}")
    return length
