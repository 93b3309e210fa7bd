// Where everything on the board stands, in pixels.
//
// It is worked out in the board's own coordinates: `u` runs along the twelve lanes, and `v` along a
// point. Portrait and the four home corners only change how those two map to the screen.
import type { Choices } from "../storage/preferences";

// Places 0 to 23 are the points. Each side's bar follows them, and then each side's tray.
// Only a game with a reserve has the two places after those.
export const BARS = 24;
export const TRAYS = 26;
export const PLACES = 28;
export const RESERVES = PLACES;

export const isPoint = (place: number) => place < BARS;
export const isBar = (place: number) => place >= BARS && place < TRAYS;
export const isTray = (place: number) => place >= TRAYS && place < RESERVES;
export const isReserve = (place: number) => place >= RESERVES;
export const hasReserves = (stacks: string[]) => stacks.length > RESERVES;

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** The strip of the board in which a place lies. */
export interface Lane {
  /** Where it starts along `u`, and how wide it is. */
  u: number;
  size: number;
  /** The sign of `v` in its half of the board. */
  sign: number;
}

const BAR_LANES = 1.3;
const TRAY_LANES = 0.95;
const RESERVE_LANES = 1.04;
/** The wall between the reserves and the trays, in thicknesses of the frame. */
const RESERVE_WALL_IN_FRAMES = 0.2;
/** How much of a checker in the reserve shows from under the next, at most. */
const RESERVE_OVERLAP = 0.34;
const LANES = 12 + BAR_LANES + TRAY_LANES;
const FEWEST_CHECKERS_ACROSS = 9.4;
const MOST_CHECKERS_ACROSS = 11.6;
/** The two ends of the board and the wall before the trays, in thicknesses of the frame. */
const WALLS_IN_FRAMES = 2.2;
const THINNEST_FRAME_PX = 8;
const THINNEST_NUMBERED_FRAME_PX = 18;
const THICKEST_FRAME_PX = 28;
/** A point shows so many checkers in a row. Any more are piled on the last of them. */
export const LONGEST_ROW = 5;
/** From the middle of the board to the end of a full row, in checkers. The dice lie in between. */
const ROOM_FOR_DICE = 0.53;
/** From one die's centre to the next, in dice. */
const DICE_PITCH = 1.18;
/** In checkers. */
const LARGEST_DIE = 1.25;
const LANES_FOR_DICE = 5.8;
/** A touch beside a place misses it by more than one that falls short of it or behind it. */
const WEIGHT_ALONG_A_POINT = 0.4;

export class Geometry {
  readonly portrait: boolean;
  readonly width: number;
  readonly height: number;
  /** The thickness of the frame. */
  readonly frame: number;
  /** The width of one point's lane. */
  readonly lane: number;
  /** The diameter of a checker. */
  readonly checker: number;
  /** The playing field's extent along `v`. */
  readonly breadth: number;
  /** The whole board's extent along `u`. */
  readonly length: number;
  /** Every place of this board. */
  readonly places: number[];
  private readonly flipU: boolean;
  private readonly flipV: boolean;

  /** The largest board that fits in `width` by `height`, with White's home in `corner`. */
  constructor(
    width: number,
    height: number,
    corner: Choices["corner"],
    numbered: boolean,
    readonly hasReserves = false,
  ) {
    this.places = [...Array(hasReserves ? RESERVES + 2 : PLACES).keys()];
    this.portrait = height > width;
    const long = Math.max(width, height);
    const short = Math.min(width, height);
    const thinnestFrame = numbered ? THINNEST_NUMBERED_FRAME_PX : THINNEST_FRAME_PX;
    this.frame = Math.min(Math.max(short * 0.032, thinnestFrame), THICKEST_FRAME_PX);

    const lanes = LANES + (hasReserves ? RESERVE_LANES : 0);
    const walls = (WALLS_IN_FRAMES + (hasReserves ? RESERVE_WALL_IN_FRAMES : 0)) * this.frame;
    const room = short - 2 * this.frame;
    this.lane = Math.min((long - walls) / lanes, room / (FEWEST_CHECKERS_ACROSS - 1));
    this.breadth = Math.min(room, this.lane * MOST_CHECKERS_ACROSS);
    this.checker = Math.min(this.lane * 0.96, this.breadth / FEWEST_CHECKERS_ACROSS);
    this.length = this.lane * lanes + walls;

    const across = this.breadth + 2 * this.frame;
    this.width = this.portrait ? across : this.length;
    this.height = this.portrait ? this.length : across;

    const isHomeAtTop = corner.startsWith("top");
    const isHomeAtLeft = corner.endsWith("left");
    this.flipU = this.portrait ? isHomeAtTop : isHomeAtLeft;
    this.flipV = this.portrait ? isHomeAtLeft : isHomeAtTop;
  }

  /** A spot on the screen. `v` is measured from the middle, and is positive on White's home side. */
  at(u: number, v: number): Point {
    const along = this.flipU ? this.length - u : u;
    const across = this.frame + this.breadth / 2 + (this.flipV ? -v : v);
    return this.portrait ? { x: across, y: along } : { x: along, y: across };
  }

  /** The rectangle on the screen that has these two opposite corners. */
  box(u0: number, v0: number, u1: number, v1: number): Box {
    const from = this.at(u0, v0);
    const to = this.at(u1, v1);
    return {
      x: Math.min(from.x, to.x),
      y: Math.min(from.y, to.y),
      width: Math.abs(from.x - to.x),
      height: Math.abs(from.y - to.y),
    };
  }

  /** Where the outer half, the bar, the home half, the reserves and the trays begin along `u`. */
  get starts() {
    const outer = this.frame * 0.8;
    const bar = outer + 6 * this.lane;
    const home = bar + BAR_LANES * this.lane;
    const reserve = home + 6 * this.lane + this.frame * 0.7;
    const reserveWidth = RESERVE_LANES * this.lane + RESERVE_WALL_IN_FRAMES * this.frame;
    const tray = reserve + (this.hasReserves ? reserveWidth : 0);
    return { outer, bar, home, reserve, tray };
  }

  get barMiddle() {
    return this.starts.bar + (BAR_LANES * this.lane) / 2;
  }

  /** The width of the inlaid band round each half of the field. */
  get band() {
    return this.portrait ? 2.4 : this.frame * 0.2;
  }

  laneOf(place: number): Lane {
    const { outer, bar, home, reserve, tray } = this.starts;
    if (isReserve(place)) {
      // A reserve lies beside its owner's 24-point, as if it were the 25th.
      return { u: reserve, size: RESERVE_LANES * this.lane, sign: place === RESERVES ? -1 : 1 };
    }
    if (isTray(place)) {
      return { u: tray, size: TRAY_LANES * this.lane, sign: place === TRAYS ? 1 : -1 };
    }
    if (isBar(place)) {
      // A checker on the bar waits on the side where it will enter.
      return { u: bar, size: BAR_LANES * this.lane, sign: place === BARS ? -1 : 1 };
    }
    const isOnHomeSide = place < 12;
    const column = isOnHomeSide ? 11 - place : place - 12;
    const u = column < 6 ? outer + column * this.lane : home + (column - 6) * this.lane;
    return { u, size: this.lane, sign: isOnHomeSide ? 1 : -1 };
  }

  /** All that counts as touching a place. */
  area(place: number): Box {
    const { u, size, sign } = this.laneOf(place);
    return this.box(u, sign * this.gapFromMiddle(place), u + size, (sign * this.breadth) / 2);
  }

  /** Points reach the middle of the board. Bars and trays stop short, to leave room for the cube. */
  private gapFromMiddle(place: number): number {
    if (isPoint(place)) return 0;
    if (isReserve(place)) return this.checker * 0.12;
    return this.checker * (isBar(place) ? 2.1 : 0.62);
  }

  /** The three corners of a point. */
  triangle(place: number): Point[] {
    const { u, size, sign } = this.laneOf(place);
    const base = (sign * this.breadth) / 2;
    const tip = sign * this.breadth * 0.075;
    return [
      this.at(u + size * 0.04, base),
      this.at(u + size / 2, tip),
      this.at(u + size * 0.96, base),
    ];
  }

  /** How thick a checker is when it stands on edge in a tray. */
  get slab() {
    const trayDepth = this.breadth / 2 - this.checker * 1.35 - 4;
    return Math.min(trayDepth / 15, this.checker * 0.3);
  }

  /** The centre of the checker at `height` in a stack of `count`. The lowest has height 0. */
  slot(place: number, height: number, count: number, hasPin = false): Point {
    const { u, size, sign } = this.laneOf(place);
    return this.at(u + size / 2, sign * this.distanceFromMiddle(place, height, count, hasPin));
  }

  private distanceFromMiddle(place: number, height: number, count: number, hasPin: boolean) {
    const edge = this.breadth / 2;
    if (isTray(place)) return edge - 2 - this.slab * (height + 0.5);
    if (isBar(place)) return this.checker * (2.7 + Math.min(height, 3) * 0.22);
    if (isReserve(place)) {
      const first = edge - (RESERVE_LANES * this.lane) / 2;
      const last = this.gapFromMiddle(place) + (RESERVE_LANES * this.lane) / 2;
      return first - height * Math.min((first - last) / 14, this.checker * RESERVE_OVERLAP);
    }

    // A pinned checker lies partly under the one that holds it, so the rest stack up from there.
    const isAbovePin = hasPin && height > 0;
    const pinned = isAbovePin ? 1 : 0;
    const lift = isAbovePin ? this.checker * 0.78 : 0;
    const room = edge - this.checker * (1 + ROOM_FOR_DICE) - lift;
    const inRow = Math.min(count - pinned, LONGEST_ROW);
    const spacing = Math.min(this.checker, room / Math.max(inRow - 1, 1));
    return edge - this.checker / 2 - lift - Math.min(height - pinned, LONGEST_ROW - 1) * spacing;
  }

  /** The middle of the half into which a side throws. Side 0 has the right or the lower one. */
  diceSpot(side: number): Point {
    const { outer, home } = this.starts;
    const isHomeHalf = (side === 0) !== this.flipU;
    return this.at((isHomeHalf ? home : outer) + 3 * this.lane, 0);
  }

  /** The size of each of `count` dice in a row, and the distance between their centres. */
  diceRow(count: number) {
    const betweenRows = this.breadth - 2 * LONGEST_ROW * this.checker;
    const fitting = Math.max(betweenRows * 0.9, this.checker);
    const largest = Math.min(fitting, this.checker * LARGEST_DIE);
    const pitch = Math.min(largest * DICE_PITCH, (LANES_FOR_DICE * this.lane) / count);
    return { size: pitch / DICE_PITCH, pitch };
  }

  /** The cube waits between the trays, and goes to its owner's end of the bar. */
  cube(owner: number | null): Point {
    if (owner === null) return this.at(this.starts.tray + (TRAY_LANES * this.lane) / 2, 0);
    const sign = owner === 0 ? 1 : -1;
    return this.at(this.barMiddle, sign * (this.breadth / 2 - this.checker * 0.5));
  }

  /** The nearest of `places` within `reach` lanes. Of equally near ones, the first wins. */
  nearest(spot: Point, places: number[], reach: number): number | undefined {
    let best: number | undefined;
    let least = reach * this.lane + 0.01;
    for (const place of places) {
      const distance = this.distanceTo(spot, place);
      if (distance >= least) continue;
      best = place;
      least = distance;
    }
    return best;
  }

  private distanceTo({ x, y }: Point, place: number): number {
    const area = this.area(place);
    const gapX = Math.max(area.x - x, 0, x - area.x - area.width);
    const gapY = Math.max(area.y - y, 0, y - area.y - area.height);
    const gapU = this.portrait ? gapY : gapX;
    const gapV = this.portrait ? gapX : gapY;
    return Math.hypot(gapU, gapV * WEIGHT_ALONG_A_POINT);
  }
}
