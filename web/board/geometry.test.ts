import { describe, expect, test } from "vitest";
import { BARS, type Box, Geometry, PLACES, type Point, RESERVES, TRAYS } from "./geometry";

const ALL_PLACES = [...Array(PLACES).keys()];
const POINTS = ALL_PLACES.slice(0, BARS);
const CORNERS = ["top_left", "top_right", "bottom_left", "bottom_right"] as const;
const SCREENS = [
  { screen: "a small phone", width: 320, height: 380 },
  { screen: "a phone", width: 390, height: 600 },
  { screen: "a phone on its side", width: 620, height: 340 },
  { screen: "a desktop", width: 1100, height: 780 },
];
const LAYOUTS = SCREENS.flatMap((screen) => CORNERS.map((corner) => ({ ...screen, corner })));
const ROUNDING_PX = 1e-6;

const centreOf = (box: Box): Point => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

function overlap(one: Box, other: Box) {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.min(across, down);
}

describe.each(LAYOUTS)("on $screen with home at $corner", ({ width, height, corner }) => {
  const geometry = new Geometry(width, height, corner, true);

  test("the board fits, and fills the room one way or the other", () => {
    const spare = Math.min(width - geometry.width, height - geometry.height);
    expect(spare).toBeCloseTo(0);
  });

  test("White's 1-point is in the chosen corner", () => {
    const { x, y } = centreOf(geometry.area(0));
    const vertical = y < geometry.height / 2 ? "top" : "bottom";
    const horizontal = x < geometry.width / 2 ? "left" : "right";
    expect(`${vertical}_${horizontal}`).toBe(corner);
  });

  test("no two places overlap", () => {
    for (const place of ALL_PLACES) {
      for (const earlier of ALL_PLACES.slice(0, place)) {
        expect(overlap(geometry.area(place), geometry.area(earlier))).toBeLessThan(ROUNDING_PX);
      }
    }
  });

  test("a touch on any checker of a stack of fifteen finds that stack", () => {
    for (const place of ALL_PLACES) {
      const slots = Array.from({ length: 15 }, (_, height) => geometry.slot(place, height, 15));
      const found = new Set(slots.map((slot) => geometry.nearest(slot, ALL_PLACES, 0)));
      expect([...found]).toEqual([place]);
    }
  });

  test.each([2, 4, 24])(
    "%i dice lie clear of every checker, on the points and the bar",
    (count) => {
      const { size, pitch } = geometry.diceRow(count);
      const boxAt = ({ x, y }: Point, along: number, across: number): Box => {
        const [width, height] = geometry.portrait ? [across, along] : [along, across];
        return { x: x - width / 2, y: y - height / 2, width, height };
      };
      const checkers = ALL_PLACES.slice(0, TRAYS).flatMap((place) =>
        [5, 15].map((tall) => geometry.slot(place, tall - 1, tall)),
      );
      for (const side of [0, 1]) {
        const dice = boxAt(geometry.diceSpot(side), count * pitch, size);
        for (const centre of checkers) {
          expect(overlap(dice, boxAt(centre, geometry.checker, geometry.checker))).toBeLessThan(0);
        }
      }
    },
  );

  test("side 0 throws on the right, or at the bottom", () => {
    const axis = geometry.portrait ? "y" : "x";
    expect(geometry.diceSpot(0)[axis]).toBeGreaterThan(geometry.diceSpot(1)[axis]);
  });

  test("a pinned checker lies partly under the one that holds it", () => {
    const pinned = geometry.slot(5, 0, 2, true);
    const holder = geometry.slot(5, 1, 2, true);
    const gap = Math.hypot(pinned.x - holder.x, pinned.y - holder.y);
    expect(gap).toBeGreaterThan(geometry.checker / 2);
    expect(gap).toBeLessThan(geometry.checker);
  });
});

describe.each(LAYOUTS)("with reserves, on $screen with home at $corner", (layout) => {
  const { width, height, corner } = layout;
  const geometry = new Geometry(width, height, corner, true, true);

  test("the board fits, and a touch on any checker of a full stack finds that stack", () => {
    expect(Math.min(width - geometry.width, height - geometry.height)).toBeCloseTo(0);
    for (const place of geometry.places) {
      const slots = Array.from({ length: 15 }, (_, height) => geometry.slot(place, height, 15));
      const found = new Set(slots.map((slot) => geometry.nearest(slot, geometry.places, 0)));
      expect([...found]).toEqual([place]);
    }
  });

  test("each reserve lies beside its owner's 24-point", () => {
    const nearestPoint = (place: number) =>
      geometry.nearest(centreOf(geometry.area(place)), POINTS, 2);
    expect([RESERVES, RESERVES + 1].map(nearestPoint)).toEqual([23, 0]);
  });
});

describe("a near miss", () => {
  const geometry = new Geometry(1100, 780, "bottom_right", true);
  const area = geometry.area(3);
  const beside = (lanes: number) => ({ x: area.x - lanes * geometry.lane, y: centreOf(area).y });

  test("counts within reach", () => {
    expect(geometry.nearest(beside(0.3), [3], 0.4)).toBe(3);
  });

  test("does not count beyond it", () => {
    expect(geometry.nearest(beside(0.5), [3], 0.4)).toBeUndefined();
  });

  test("loses to the point that was touched", () => {
    expect(geometry.nearest(beside(0.3), POINTS, 0.4)).toBe(4);
  });

  test("counts on the frame behind a point", () => {
    const onFrame = { x: centreOf(area).x, y: geometry.height - 1 };
    expect(geometry.nearest(onFrame, [3, TRAYS], 0.4)).toBe(3);
  });
});
