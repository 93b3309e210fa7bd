// Taps and drags. A whole lane is the target, and the nearest legal choice wins.
import { signal } from "@preact/signals";
import { preferences } from "../storage/preferences";
import type { Geometry, Point } from "./geometry";
import type { StagedPlay } from "./stagedPlay";

/** Under a half, so that the middle of an illegal point can still ask "why not?". */
const TAP_REACH_LANES = 0.42;
const DROP_REACH_LANES = 0.8;
export const DRAG_PIXELS = 9;

/** What a tap on `place` does, however it was made. */
export function choose(stagedPlay: StagedPlay, place: number) {
  const selected = stagedPlay.selected.value;
  if (stagedPlay.targets.value.has(place)) stagedPlay.moveTo(place);
  else if (!stagedPlay.sources.value.includes(place)) refuse(stagedPlay, place);
  else if (preferences.value.oneTap) stagedPlay.moveByFirstDie(place);
  else stagedPlay.select(place === selected ? null : place);
}

/** Drops the selection, and asks why the tap on `place` could not be a step. */
function refuse(stagedPlay: StagedPlay, place: number) {
  const selected = stagedPlay.selected.value;
  const isMine = stagedPlay.stacks.value[place]?.includes(String(stagedPlay.turn.position.side));
  stagedPlay.select(null);
  if (selected !== null) stagedPlay.events.refused(selected, place);
  else if (isMine && !stagedPlay.node.value.complete) stagedPlay.events.refused(place, null);
}

/** Turns one pointer's presses and movements into selections and steps. */
export class Gestures {
  /** Where the selected checker is being held. */
  readonly held = signal<Point | null>(null);
  private press?: { pointer: number; at: Point; place: number | undefined };

  down(stagedPlay: StagedPlay, geometry: Geometry, pointer: number, at: Point) {
    const targets = [...stagedPlay.targets.value.keys()];
    const sources = stagedPlay.sources.value;
    const place =
      geometry.nearest(at, [...targets, ...sources], 0) ??
      geometry.nearest(at, targets, TAP_REACH_LANES) ??
      geometry.nearest(at, sources, TAP_REACH_LANES) ??
      geometry.nearest(at, geometry.places, 0);
    this.cancel();
    this.press = { pointer, at, place };
  }

  move(stagedPlay: StagedPlay, pointer: number, at: Point) {
    const { press } = this;
    if (press?.pointer !== pointer || press.place === undefined) return;
    if (!this.held.value) {
      const isFar = Math.hypot(at.x - press.at.x, at.y - press.at.y) > DRAG_PIXELS;
      if (!isFar || !stagedPlay.sources.value.includes(press.place)) return;
      stagedPlay.select(press.place);
    }
    this.held.value = at;
  }

  up(stagedPlay: StagedPlay, geometry: Geometry, pointer: number, at: Point) {
    const { press } = this;
    const wasDragged = this.held.value !== null;
    if (press?.pointer !== pointer) return;
    this.cancel();
    if (press.place === undefined) return stagedPlay.select(null);
    if (!wasDragged) return choose(stagedPlay, press.place);
    const under = geometry.nearest(at, geometry.places, 0);
    if (under === press.place) return; // put back: it stays selected
    const isOccupied = under !== undefined && stagedPlay.stacks.value[under] !== "";
    const reach = isOccupied ? TAP_REACH_LANES : DROP_REACH_LANES;
    const target = geometry.nearest(at, [...stagedPlay.targets.value.keys()], reach);
    if (target !== undefined) stagedPlay.moveTo(target);
    else if (under !== undefined) refuse(stagedPlay, under);
  }

  cancel() {
    this.press = undefined;
    this.held.value = null;
  }
}
