// What is drawn to guide the eye: numbers, glowing destinations and arrows.
import type { StepView } from "../worker/messages";
import { centredAt } from "./Checkers";
import { type Geometry, isPoint, isTray, type Point, TRAYS } from "./geometry";
import { afterSteps, hasPin } from "./stacks";
import type { Move } from "./stagedPlay";
import { uncrossed } from "./uncrossed";
import { corners } from "./Wood";

export interface Layer {
  geometry: Geometry;
  stacks: string[];
}

/** The centre of a stack's top checker, or of one that would lie `above` it. */
export function topOf({ geometry, stacks }: Layer, place: number, above = 0): Point {
  const stack = stacks[place] ?? "";
  const count = Math.max(stack.length + above, 1);
  return geometry.slot(place, count - 1, count, hasPin(stack));
}

/** The points' numbers, in the middle of what the band leaves of the frame. */
export function Numbers({ geometry, numbers }: { geometry: Geometry; numbers: number[] }) {
  const fromMiddle = (geometry.breadth + geometry.frame + geometry.band) / 2;
  return (
    <svg class="numbers" width={geometry.width} height={geometry.height} aria-hidden="true">
      {numbers.map((number, place) => {
        const { u, size, sign } = geometry.laneOf(place);
        return (
          <text
            key={number}
            {...geometry.at(u + size / 2, sign * fromMiddle)}
            font-size={geometry.frame * 0.6}
          >
            {number}
          </text>
        );
      })}
    </svg>
  );
}

/** Under the checkers: tinted destinations, and the trays' counts. */
export function Tints(props: Layer & { targets: number[] }) {
  const { geometry, targets } = props;
  return (
    <svg class="tints" width={geometry.width} height={geometry.height} aria-hidden="true">
      {targets.map((place) =>
        isPoint(place) ? (
          <polygon key={place} points={corners(geometry.triangle(place))} class="tint" />
        ) : (
          <rect key={place} {...geometry.area(place)} rx="2" class="tint tray" />
        ),
      )}
      {[TRAYS, TRAYS + 1].map((place) => {
        const { u, size, sign } = geometry.laneOf(place);
        const at = geometry.at(u + size / 2, sign * geometry.checker);
        return (
          <text key={place} {...at} font-size={geometry.checker * 0.45} class="tray-count">
            {props.stacks[place]?.length || ""}
          </text>
        );
      })}
    </svg>
  );
}

/** Over the checkers: where the selected one would land, and how far that is. */
export function Rings(props: Layer & { moves?: Map<number, Move>; side: number }) {
  return (
    <>
      {[...(props.moves ?? [])]
        .filter(([place]) => !isTray(place))
        .map(([place, { steps }]) => {
          const isContact = props.stacks[place] === String(1 - props.side);
          const at = topOf(props, place, isContact ? 0 : 1);
          return (
            <div key={place} class="ring" style={centredAt(at)} aria-hidden="true">
              <b>{steps.reduce((pips, { die }) => pips + die, 0)}</b>
            </div>
          );
        })}
    </>
  );
}

/** A line through `points` with a head at its end. It starts clear of the first one's checker. */
function arrow(points: Point[], checker: number) {
  const headLength = checker * 0.36;
  const heading = (from: Point, to: Point) => Math.atan2(to.y - from.y, to.x - from.x);
  const away = ({ x, y }: Point, angle: number, by: number) =>
    `${x + by * Math.cos(angle)},${y + by * Math.sin(angle)}`;
  const [first, second] = points as [Point, Point];
  const [previous, last] = points.slice(-2) as [Point, Point];
  const barb = (turn: number) => away(last, heading(last, previous) + turn, headLength);
  const line = points.slice(1).map(({ x, y }) => `L${x},${y}`);
  const start = away(first, heading(first, second), headLength);
  return {
    shaft: `M${start}${line.join("")}`,
    head: `M${barb(0.5)}L${last.x},${last.y}L${barb(-0.5)}`,
  };
}

function Strokes(props: { geometry: Geometry; lines: Point[][]; kind?: string }) {
  const { geometry, lines, kind = "" } = props;
  const arrows = lines.map((points) => arrow(points, geometry.checker));
  const shafts = arrows.map(({ shaft }) => shaft).join("");
  const heads = arrows.map(({ head }) => head).join("");
  const width = geometry.checker * 0.1;
  return (
    <svg
      class={`arrows ${kind}`}
      width={geometry.width}
      height={geometry.height}
      aria-hidden="true"
    >
      <path d={shafts + heads} class="arrow-edge" stroke-width={width + 3} />
      <path d={shafts} class="arrow-shaft" stroke-width={width} />
      <path d={heads} stroke-width={width} />
    </svg>
  );
}

/** How far an arrow moves aside for another play's, in checkers. */
const SIDESTEP = 0.13;

/** A line, moved at right angles to itself. */
function movedAside(from: Point, to: Point, by: number): Point[] {
  const angle = Math.atan2(to.y - from.y, to.x - from.x) + Math.PI / 2;
  return [from, to].map(({ x, y }) => ({
    x: x + by * Math.cos(angle),
    y: y + by * Math.sin(angle),
  }));
}

/** A play that is still to be made on `stacks`, and the one that was `played` in its place. */
export function Arrows(props: Layer & { steps?: StepView[]; played?: StepView[] }) {
  const { geometry, stacks, steps, played } = props;
  // A step that both plays have would otherwise be one arrow on top of the other.
  const sidestep = played ? geometry.checker * SIDESTEP : 0;
  function linesOf(play: StepView[], aside: number) {
    const lines = play.map((step, index) => {
      const before = afterSteps(stacks, play.slice(0, index));
      const from = topOf({ geometry, stacks: before }, step.source);
      const to = topOf({ geometry, stacks: afterSteps(before, [step]) }, step.target);
      return { source: step.source, target: step.target, from, to };
    });
    return uncrossed(lines).map(({ from, to }) => movedAside(from, to, aside));
  }
  return (
    <>
      {played && <Strokes geometry={geometry} lines={linesOf(played, -sidestep)} kind="played" />}
      {steps && <Strokes geometry={geometry} lines={linesOf(steps, sidestep)} />}
    </>
  );
}

/** The way that White travels: from his 24-point round to his tray. */
export function Route({ geometry }: { geometry: Geometry }) {
  const turningPlaces = [23, 12, 11, TRAYS]; // the points 24, 13 and 12, and the tray
  const corner = (place: number) => {
    const { u, size, sign } = geometry.laneOf(place);
    return geometry.at(u + size / 2, sign * geometry.breadth * 0.2);
  };
  return <Strokes geometry={geometry} lines={[turningPlaces.map(corner)]} />;
}
