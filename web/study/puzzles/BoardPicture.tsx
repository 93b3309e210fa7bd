// A position as a small SVG that needs no stylesheet, for the list and for Anki's cards.
// All the shapes of one colour are one path, because a deck holds thousands of these.
import { PIPS } from "../../board/Dice";
import { type Box, Geometry, hasReserves, isPoint, isTray, type Point } from "../../board/geometry";
import { hasPin } from "../../board/stacks";
import { preferences } from "../../storage/preferences";
import type { BoardView } from "../../worker/messages";

const WIDTH = 600;
const HEIGHT = 470;
const FRAME = "#5d3a21";
const FELT = "#355444";
const RESERVE = "#3d2615";
const BRASS = "#c9a24b";
const POINT_COLOURS = ["#232d38", "#cc6b3c"];
const LIGHT = { body: "#efe2c4", rim: "#8a744a", ink: "#24160b" };
const DARK = { body: "#2b1a15", rim: "#c2a36a", ink: "#f3e9d2" };
const TALLEST_UNNUMBERED_STACK = 5;
/** A cube at 1 shows this face, as a real one does. */
const UNTURNED_CUBE_FACE = 64;

const { round } = Math;
const spot = ({ x, y }: Point) => `${round(x)} ${round(y)}`;
const rectangle = (box: Box) =>
  `M${spot(box)}h${round(box.width)}v${round(box.height)}h${-round(box.width)}z`;
const square = ({ x, y }: Point, size: number) =>
  rectangle({ x: x - size / 2, y: y - size / 2, width: size, height: size });

/** Lines of no length and with round ends, which are discs. */
function Discs({ at, size, colour }: { at: Point[]; size: number; colour: string }) {
  const path = at.map((centre) => `M${spot(centre)}h0`).join("");
  return <path d={path} stroke={colour} stroke-width={round(size)} stroke-linecap="round" />;
}

function Numeral({ at, value, colour }: { at: Point; value: number; colour?: string }) {
  return (
    <text x={round(at.x)} y={round(at.y + 5)} fill={colour}>
      {value}
    </text>
  );
}

/** The checkers of one side that are drawn, each with the number to write on it, if any. */
function checkersOf(side: string, stacks: string[], geometry: Geometry) {
  return stacks.flatMap((stack, place) => {
    const isPinning = hasPin(stack);
    const count = isPinning ? stack.length - 1 : stack.length;
    const most = isPoint(place) ? TALLEST_UNNUMBERED_STACK : 1;
    const drawn = [...stack.slice(0, isPinning ? most + 1 : most)];
    return drawn.flatMap((owner, height) => {
      if (owner !== side) return [];
      const at = isTray(place)
        ? geometry.slot(place, 2, 3)
        : geometry.slot(place, height, drawn.length, isPinning);
      const isNumbered = height === drawn.length - 1 && count > most;
      return [{ at, count: isNumbered ? count : 0, isPinned: isPinning && height === 0 }];
    });
  });
}

function Checkers({ stacks, geometry }: { stacks: string[]; geometry: Geometry }) {
  const size = geometry.checker * 0.96;
  // A pinned checker is drawn first, so that it lies under the one that holds it.
  const layers = [true, false].flatMap((isPinned) =>
    [LIGHT, DARK].map((colours, side) => ({
      colours,
      checkers: checkersOf(String(side), stacks, geometry).filter(
        (checker) => checker.isPinned === isPinned,
      ),
    })),
  );
  return layers
    .filter(({ checkers }) => checkers.length)
    .map(({ colours, checkers }) => {
      const centres = checkers.map(({ at }) => at);
      return [
        <Discs key="rim" at={centres} size={size} colour={colours.rim} />,
        <Discs key="body" at={centres} size={size - 4} colour={colours.body} />,
        checkers.map(
          ({ at, count }) =>
            count > 0 && <Numeral key={spot(at)} at={at} value={count} colour={colours.ink} />,
        ),
      ];
    });
}

function Die({ centre, face, size }: { centre: Point; face: number; size: number }) {
  const spacing = size * 0.27;
  const pips = [...(PIPS[face] ?? "")].map(Number).map((cell) => ({
    x: centre.x + ((cell % 3) - 1) * spacing,
    y: centre.y + (Math.floor(cell / 3) - 1) * spacing,
  }));
  return (
    <>
      <path d={square(centre, size)} fill={LIGHT.body} />
      <Discs at={pips} size={size * 0.2} colour={LIGHT.ink} />
    </>
  );
}

/** The board with White's numbers, and his home in the corner that the player has chosen. */
export function BoardPicture({ board, dice }: { board: BoardView; dice: number[] | null }) {
  const withReserves = hasReserves(board.stacks);
  const geometry = new Geometry(WIDTH, HEIGHT, preferences.value.corner, true, withReserves);
  const { starts, breadth, lane, checker, frame } = geometry;
  const [numbers] = board.numbers;
  const field = (start: number, lanes: number) =>
    rectangle(geometry.box(start, -breadth / 2, start + lanes * lane, breadth / 2));
  const triangle = (place: number) => `M${geometry.triangle(place).map(spot).join(" ")}z`;
  const onFrame = (place: number) => {
    const { u, size, sign } = geometry.laneOf(place);
    return geometry.at(u + size / 2, (sign * (breadth + frame)) / 2);
  };
  const { cube } = board;
  const cubeAt = cube?.offered
    ? geometry.at(geometry.barMiddle, 0)
    : geometry.cube(cube?.owner ?? null);
  return (
    <svg
      viewBox={`0 0 ${round(geometry.width)} ${round(geometry.height)}`}
      width="100%"
      font-family="sans-serif"
      font-size="16"
      text-anchor="middle"
      aria-hidden="true"
    >
      <rect width="100%" height="100%" rx="8" fill={FRAME} />
      <path
        d={field(starts.outer, 6) + field(starts.home, 6) + field(starts.tray, 0.95)}
        fill={FELT}
      />
      {withReserves && <path d={field(starts.reserve, 1)} fill={RESERVE} />}
      {POINT_COLOURS.map((colour, parity) => (
        <path
          key={colour}
          d={numbers.map((_, place) => (place % 2 === parity ? triangle(place) : "")).join("")}
          fill={colour}
        />
      ))}
      <g fill={DARK.ink} font-size="14">
        {numbers.map((number, place) => (
          <Numeral key={number} at={onFrame(place)} value={number} />
        ))}
      </g>
      <Checkers stacks={board.stacks} geometry={geometry} />
      {[...(dice ?? []).entries()].map(([index, face]) => (
        <Die
          key={index}
          centre={geometry.at(geometry.barMiddle, (index === 0 ? -0.6 : 0.6) * checker)}
          face={face}
          size={checker}
        />
      ))}
      {cube && (
        <>
          <path d={square(cubeAt, checker * 0.85)} fill={BRASS} />
          <Numeral at={cubeAt} value={cube.value === 1 ? UNTURNED_CUBE_FACE : cube.value} />
        </>
      )}
    </svg>
  );
}
