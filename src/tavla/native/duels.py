"""Duels on every core."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial

from tavla.arguments.values import variant_from, wrong_type
from tavla.engine import Computer, Engine
from tavla.engine.duel import DuelResult, play_games
from tavla.engine.neural import Neural
from tavla.rules import SettingsError, Variant

from .parallel import OnProgress, cores, run_in_chunks
from .refereed_engine import Ranker, RefereedEngine
from .setup import computer

MAX_GAMES = 10_000_000

MakeEngine = Callable[[], Engine]


def duel(
    first: Ranker | str,
    second: Ranker | str,
    variant: Variant | str = "classic",
    games: int = 200,
    seed: int = 0,
    on_progress: OnProgress | None = None,
) -> DuelResult:
    """Play two engines against each other: cubeless single games on mirrored dice.

    Each is a level's name, or an `Engine`, of which only `rank` is called. Two levels play on
    every core. An engine that is given as an object plays in the caller's thread, and an illegal
    play of its own raises EngineError.
    """
    game = variant_from(variant)
    if isinstance(first, str) and isinstance(second, str):
        make_first = partial(_engine, first, game)
        make_second = partial(_engine, second, game)
        return duel_engines(make_first, make_second, game, games, seed, on_progress)
    _check_games(games)
    engines = (_engine(first, game), _engine(second, game))
    points: list[int] = []
    for number in range(games):
        points += play_games(*engines, game, seed, range(number, number + 1))
        if on_progress:
            on_progress(len(points))
    return DuelResult.of(points)


def duel_engines(
    first: MakeEngine,
    second: MakeEngine,
    variant: Variant,
    games: int,
    seed: int = 0,
    on_progress: OnProgress | None = None,
) -> DuelResult:
    """Play any two engines against each other, as `duel` does. Each worker makes its own two."""
    _check_games(games)
    # Two nets play inside the kernel, where threads scale. Python needs processes to do so.
    engines = (first(), second())
    in_kernel = all(isinstance(engine, Neural) for engine in engines)
    pool: Executor = (ThreadPoolExecutor if in_kernel else ProcessPoolExecutor)(cores())
    work = partial(_play, first, second, variant, seed)
    return DuelResult.of(run_in_chunks(pool, work, games, on_progress))


def _check_games(games: int) -> None:
    if not isinstance(games, int) or not 1 <= games <= MAX_GAMES:
        raise SettingsError(f"a duel has from 1 to {MAX_GAMES:,} games, not {games!r}")


def _engine(player: Ranker | str, variant: Variant) -> Engine:
    if isinstance(player, str):
        return computer(player).engine_for(variant)
    if type(player) is Computer:  # A subclass may have a `rank` of its own.
        return player.engine_for(variant)
    if isinstance(player, type) or not hasattr(player, "rank"):
        raise wrong_type("a level's name, or an object with the `rank` of an Engine", player)
    return RefereedEngine(player)


def _play(a: MakeEngine, b: MakeEngine, variant: Variant, seed: int, games: range) -> list[int]:
    return play_games(a(), b(), variant, seed, games)
