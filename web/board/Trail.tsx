// The play that has just been made, as a curved arrow for each checker's journey.
import type { StepView } from "../worker/messages";
import type { Point } from "./geometry";
import { type Layer, topOf } from "./Overlay";
import { journeys } from "./stacks";

// In checkers.
const HEAD_LENGTH = 0.38;
const GAP_AT_AN_END = 0.28;
const LEAST_BOW = 0.35;
const LINE_WIDTH = 0.075;
const DOT_RADIUS = 0.11;
/** How far an arrow bows, as a share of its length. */
const BOW = 0.14;
const HEAD_ANGLE = 0.42;

const heading = (from: Point, to: Point) => Math.atan2(to.y - from.y, to.x - from.x);
const distance = (from: Point, to: Point) => Math.hypot(to.x - from.x, to.y - from.y);
const written = ({ x, y }: Point) => `${x},${y}`;

const away = ({ x, y }: Point, angle: number, by: number): Point => ({
  x: x + by * Math.cos(angle),
  y: y + by * Math.sin(angle),
});

/** An arrow that bows towards `middle`, and keeps clear of the numbers at both its ends. */
function curvedArrow(from: Point, to: Point, middle: Point, checker: number) {
  const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const bow = Math.max(distance(from, to) * BOW, checker * LEAST_BOW);
  const sideways = heading(from, to) + Math.PI / 2;
  const oneWay = away(halfway, sideways, bow);
  const otherWay = away(halfway, sideways, -bow);
  const bend = distance(oneWay, middle) < distance(otherWay, middle) ? oneWay : otherWay;
  const backwards = heading(to, bend);
  const tip = away(to, backwards, checker * GAP_AT_AN_END);
  const barb = (turn: number) => written(away(tip, backwards + turn, checker * HEAD_LENGTH));
  const neck = away(tip, backwards, checker * HEAD_LENGTH * Math.cos(HEAD_ANGLE));
  const start = away(from, heading(from, bend), checker * GAP_AT_AN_END);
  return {
    from: start,
    shaft: `M${written(start)}Q${written(bend)} ${written(neck)}`,
    head: `M${barb(HEAD_ANGLE)}L${written(tip)}L${barb(-HEAD_ANGLE)}Z`,
  };
}

/** `stacks` are the board after the `steps`. */
export function Trail(props: Layer & { steps: StepView[] }) {
  const { geometry, steps } = props;
  const { width, height, checker } = geometry;
  const middle = { x: width / 2, y: height / 2 };
  const arrows = journeys(steps).map(({ source, target }) =>
    curvedArrow(topOf(props, source, 1), topOf(props, target), middle, checker),
  );
  const lineWidth = checker * LINE_WIDTH;
  return (
    <svg class="trail" width={width} height={height} aria-hidden="true">
      {arrows.map(({ from, shaft, head }) => (
        <g key={shaft}>
          <path d={shaft} class="trail-edge" stroke-width={lineWidth + 2} />
          <path d={shaft} class="trail-shaft" stroke-width={lineWidth} />
          <path d={head} />
          <circle cx={from.x} cy={from.y} r={checker * DOT_RADIUS} />
        </g>
      ))}
    </svg>
  );
}
