"""Pairing for the formats in which nobody is knocked out."""

from __future__ import annotations

from collections import Counter
from itertools import combinations

from .model import Game, Tournament
from .standings import standings

_BYE = -1
_NEIGHBOURS = 16
_BEFORE_A_REMATCH = 20_000


def swiss_rounds(tournament: Tournament) -> int:
    """How many there are. A late entrant counts while he is in it, or once he has been paired."""
    players = {*tournament.active, *(p for game in tournament.games for p in game.players)}
    return tournament.rules.rounds or max(len(players) - 1, 1).bit_length()


def swiss(tournament: Tournament) -> list[Game]:
    """The next round: as few repeats and second byes as can be, and then the closest scores."""
    from networkx import Graph, min_weight_matching  # slow to load

    active = set(tournament.active)
    if tournament.running or tournament.round >= swiss_rounds(tournament) or len(active) < 2:
        return []
    points = {row.player: row.points for row in standings(tournament) if row.player in active}
    met = Counter(frozenset((*game.players, _BYE)[:2]) for game in tournament.games)
    # Within a score, the top half meets the bottom half: so each stands next to his ideal opponent.
    order, lot = [], {player: place for place, player in enumerate(tournament.draw)}
    drawn = sorted(points, key=lambda p: (-tournament.players[p].rating, lot.get(p, len(lot))))
    for score in sorted(set(points.values()), reverse=True):
        group = [player for player in drawn if points[player] == score]
        half = (len(group) + 1) // 2
        order += [group[i] for i in sorted(range(len(group)), key=lambda i: i % half)]
    if len(order) % 2:
        order.append(_BYE)
        points[_BYE] = min(points.values())
    gap = len(order) ** 2
    repeat = gap * len(order) * (tournament.round + 1) ** 2
    # The whole graph is slow to match, and needed only when near neighbours force a repeat.
    for reach in (_NEIGHBOURS, len(order)):
        graph: Graph[int] = Graph()
        for (i, a), (j, b) in combinations(enumerate(order), 2):
            if j - i <= reach:
                cost = repeat * (frozenset((a, b)) in met) + gap * (points[a] - points[b]) ** 2
                graph.add_edge(a, b, weight=cost + j - i)
        pairs = [sorted(pair, key=order.index) for pair in min_weight_matching(graph)]
        if not any(frozenset(pair) in met for pair in pairs):
            break
    pairs.sort(key=lambda pair: order.index(pair[0]))
    number = tournament.round + 1
    return [Game(round=number, players=tuple(p for p in pair if p != _BYE)) for pair in pairs]


def round_robin(tournament: Tournament) -> list[Game]:
    """The next round, by turning a circle of players round the first.

    A late entrant meets whoever rests, and the others in extra rounds.
    """
    if tournament.running:
        return []
    first, *circle = tournament.draw + [None] * (len(tournament.draw) % 2)
    turn, pairs = tournament.round, []
    if turn < len(circle):
        order = [first, *circle[turn:], *circle[:turn]]
        facing = zip(order[: len(order) // 2], reversed(order), strict=False)
        pairs = [(a, b) for a, b in facing if a is not None and b is not None]
    met = {frozenset(game.players) for game in tournament.games}
    for pair in combinations(tournament.active, 2):
        is_owed = frozenset(pair) not in met and not set(pair) <= set(tournament.draw)
        if is_owed and not any(set(pair) & set(other) for other in pairs):
            pairs.append(pair)
    return [Game(round=turn + 1, players=pair) for pair in pairs]


def arena(tournament: Tournament, now: int) -> list[Game]:
    """The free meet their nearest in the standings, but their last opponent only later."""
    if now >= (tournament.ends or 0):
        return []
    active, games = set(tournament.active), []
    latest = {player: game for game in tournament.games for player in game.players}
    busy = {player for game in tournament.running for player in game.players}
    free = [row.player for row in standings(tournament) if row.player in active - busy]
    while free:
        player = free.pop(0)
        last = latest.get(player)
        must_wait = (
            last and last.result and len(active) > 2 and now < last.result.at + _BEFORE_A_REMATCH
        )
        others = [other for other in free if not (must_wait and last and other in last.players)]
        if others:
            free.remove(others[0])
            games.append(Game(round=1, players=(player, others[0])))
    return games
