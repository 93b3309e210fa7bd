// Where everything stands, in pixels. `u` runs along the twelve lanes and `v` along a point;
// portrait and the four home corners only change how those map to the screen.
import type { Choices } from "../storage/preferences";

export const [BARS, TRAYS, PLACES] = [24, 26, 28];

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

const [BAR_LANES, TRAY_LANES] = [1.3, 0.95];
const LANES = 12 + BAR_LANES + TRAY_LANES;
const FEWEST_CHECKERS_ACROSS = 9.4;
const MOST_CHECKERS_ACROSS = 11.6;

export class Geometry {
  readonly portrait: boolean;
  readonly width: number;
  readonly height: number;
  readonly frame: number;
  readonly lane: number;
  readonly checker: number;
  /** The playing field's extent along `v`. */
  readonly breadth: number;
  readonly length: number;
  private readonly flipU: boolean;
  private readonly flipV: boolean;

  constructor(width: number, height: number, corner: Choices["corner"], numbered: boolean) {
    this.portrait = height > width;
    const [long, short] = this.portrait ? [height, width] : [width, height];
    this.frame = Math.min(Math.max(short * 0.032, numbered ? 18 : 8), 28);
    const room = short - 2 * this.frame;
    this.lane = Math.min((long - 2.2 * this.frame) / LANES, room / (FEWEST_CHECKERS_ACROSS - 1));
    this.breadth = Math.min(room, this.lane * MOST_CHECKERS_ACROSS);
    this.checker = Math.min(this.lane * 0.96, this.breadth / FEWEST_CHECKERS_ACROSS);
    this.length = this.lane * LANES + 2.2 * this.frame;
    const across = this.breadth + 2 * this.frame;
    [this.width, this.height] = this.portrait ? [across, this.length] : [this.length, across];
    const [top, left] = [corner.startsWith("top"), corner.endsWith("left")];
    [this.flipU, this.flipV] = this.portrait ? [top, left] : [left, top];
  }

  /** `v` is measured from the board's middle, and is positive on White's home side. */
  at(u: number, v: number): Point {
    const along = this.flipU ? this.length - u : u;
    const across = this.frame + this.breadth / 2 + (this.flipV ? -v : v);
    return this.portrait ? { x: across, y: along } : { x: along, y: across };
  }

  box(u0: number, v0: number, u1: number, v1: number): Box {
    const [a, b] = [this.at(u0, v0), this.at(u1, v1)];
    const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
    return { x, y, width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) };
  }

  /** Where the outer half, the bar, the home half and the trays begin along `u`. */
  get starts() {
    const outer = this.frame * 0.8;
    const bar = outer + 6 * this.lane;
    const home = bar + BAR_LANES * this.lane;
    return { outer, bar, home, tray: home + 6 * this.lane + this.frame * 0.7 };
  }

  get barMiddle() {
    return this.starts.bar + (BAR_LANES * this.lane) / 2;
  }

  /** A place's lane: its start and size along `u`, and which half it is in. */
  laneOf(place: number): { u: number; size: number; sign: number } {
    const { outer, bar, home, tray } = this.starts;
    if (place >= TRAYS) return { u: tray, size: TRAY_LANES * this.lane, sign: place % 2 ? -1 : 1 };
    // A checker on the bar waits on the side where it will enter.
    if (place >= BARS) return { u: bar, size: BAR_LANES * this.lane, sign: place % 2 ? 1 : -1 };
    const index = place < 12 ? 11 - place : place - 12;
    const u = index < 6 ? outer + index * this.lane : home + (index - 6) * this.lane;
    return { u, size: this.lane, sign: place < 12 ? 1 : -1 };
  }

  /** All that counts as touching a place. */
  area(place: number): Box {
    const { u, size, sign } = this.laneOf(place);
    const inner = place < BARS ? 0 : this.checker * (place < TRAYS ? 2.1 : 0.62);
    return this.box(u, sign * inner, u + size, (sign * this.breadth) / 2);
  }

  /** The three corners of a point. */
  triangle(place: number): Point[] {
    const { u, size, sign } = this.laneOf(place);
    const [base, tip] = [(sign * this.breadth) / 2, sign * this.breadth * 0.075];
    return [
      this.at(u + size * 0.04, base),
      this.at(u + size / 2, tip),
      this.at(u + size * 0.96, base),
    ];
  }

  /** How thick a checker is when it stands on edge in a tray. */
  get slab() {
    return Math.min((this.breadth / 2 - this.checker * 1.35 - 4) / 15, this.checker * 0.3);
  }

  /** The centre of the checker at `height` in a stack of `count`. */
  slot(place: number, height: number, count: number, pinned = false): Point {
    const { u, size, sign } = this.laneOf(place);
    const [edge, d] = [this.breadth / 2, this.checker];
    if (place >= TRAYS)
      return this.at(u + size / 2, sign * (edge - 2 - this.slab * (height + 0.5)));
    if (place >= BARS) return this.at(u + size / 2, sign * d * (2.7 + Math.min(height, 3) * 0.22));
    // A pinned checker lies partly under the one that holds it.
    const [under, base] = pinned && height ? [1, d * 0.78] : [0, 0];
    const step = Math.min(d, (edge - d * 1.4 - base) / Math.max(count - under - 1, 1));
    return this.at(u + size / 2, sign * (edge - d / 2 - base - (height - under) * step));
  }

  /** The cube waits between the trays, and goes to its owner's end of the bar. */
  cube(owner: number | null): Point {
    if (owner === null) return this.at(this.starts.tray + (TRAY_LANES * this.lane) / 2, 0);
    return this.at(this.barMiddle, (owner ? -1 : 1) * (this.breadth / 2 - this.checker * 0.5));
  }

  /** The nearest of `places` within `reach` lanes. Of equally near ones, the first wins. */
  nearest({ x, y }: Point, places: number[], reach: number): number | undefined {
    let best: number | undefined;
    let least = reach * this.lane + 0.01;
    for (const place of places) {
      const area = this.area(place);
      const dx = Math.max(area.x - x, 0, x - area.x - area.width);
      const dy = Math.max(area.y - y, 0, y - area.y - area.height);
      // The frame behind a point belongs to it.
      const [along, across] = this.portrait ? [dy, dx] : [dx, dy];
      const distance = Math.hypot(along, across * 0.4);
      if (distance < least) [best, least] = [place, distance];
    }
    return best;
  }
}
