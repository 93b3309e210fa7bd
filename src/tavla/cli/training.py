"""`tavla train`."""

from __future__ import annotations

import json
from pathlib import Path
from typing import NamedTuple

from tavla.engine.weights import WIDTHS
from tavla.native.library import read_weights, weights_path
from tavla.rules import SettingsError, Variant

from .output import progress


class Plan(NamedTuple):
    """The arguments of `tavla train`."""

    minutes: float
    run: Path | None
    weights: Path | None
    games: int
    width: int
    threads: int
    seed: int
    carry_on: bool
    like: Variant | None


def train(variant: Variant, plan: Plan, *, as_json: bool) -> None:
    """Train, plot the learning curve, and let the new net challenge the old."""
    try:
        from tavla.training import curve, gate
        from tavla.training.run import Run
    except ModuleNotFoundError as error:
        raise SettingsError(f"training needs {error.name}: install tavla-royale[train]") from None
    if plan.width not in WIDTHS:
        raise SettingsError(f"the width must be a multiple of 64 up to 512, not {plan.width}")
    if plan.carry_on and plan.like:
        raise SettingsError("choose either --carry-on or --like, not both")
    run = Run(plan.run or Path("runs", variant.family), variant.family, plan.width, plan.seed)
    target = plan.weights or weights_path(variant.family)
    if plan.like:
        run.begin_like(read_weights(weights_path(plan.like.family), plan.like.family))
    if plan.carry_on:
        old = target if target.exists() else weights_path(variant.family)
        run.begin_from(read_weights(old, variant.family))
        if run.progress.seconds > plan.minutes * 60:
            had = f"{run.progress.seconds / 60:.1f}"
            raise SettingsError(f"the net has had {had} CPU-minutes: give --minutes more than that")
    run.folder.mkdir(parents=True, exist_ok=True)
    with progress(f"Training the {variant.family} net", plan.minutes * 60) as advance:
        for done in run.train(plan.minutes, plan.threads):
            advance(done.seconds)
    with progress("Learning curve", len(run.progress.snapshots)) as advance:
        plot = curve.plot(run, variant, max(plan.games // 4, 2), advance)
    with progress("Duel", plan.games) as advance:
        verdict = gate.challenge(run.weights(), target, variant, plan.games, advance)
    if as_json:
        summary = {"replaced": verdict.replaced, "duel": verdict.duel and verdict.duel._asdict()}
        print(json.dumps({**summary, "weights": str(target), "curve": str(plot)}))
        return
    print(f"{run.progress.games:,} games in {run.progress.seconds / 60:.1f} CPU-minutes: {plot}")
    if duel := verdict.duel:
        print(
            f"Against the old net: {duel.points_per_game:+.4f} ± {duel.standard_error:.4f} a game"
        )
    print(
        f"Saved to {target}" if verdict.replaced else f"No clear win, so {target} stays as it is."
    )
