// The board itself: frame, inlay, felt, points, reserves and trays. It is painted once and then left alone.
import { useId } from "preact/hooks";
import { BARS, type Box, type Geometry, isReserve, type Point, TRAYS } from "./geometry";
import grain from "./grain.svg";

const POINTS = Array.from({ length: BARS }, (_, place) => place);

/** The `points` attribute of a polygon with these corners. */
export const corners = (points: Point[]) => points.map(({ x, y }) => `${x},${y}`).join(" ");

const inset = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x + by,
  y: y + by,
  width: width - 2 * by,
  height: height - 2 * by,
});

/** A sunken field, edged with a band of light and dark blocks. */
function Well({ box, floor, band }: { box: Box; floor: string; band: number }) {
  return (
    <>
      <rect {...inset(box, -band)} rx="1" class="wood-inlay" />
      <g class="wood-banding">
        <rect {...inset(box, -band)} stroke-width="0.7" />
        <rect {...inset(box, -band / 2)} stroke-width={band / 2} stroke-dasharray={band / 2} />
        <rect {...box} stroke-width="1.4" />
      </g>
      <rect {...box} style={{ fill: floor }} />
    </>
  );
}

function Shade({ box, radius }: { box: Box; radius?: number }) {
  return (
    <>
      {[1, 2.5, 5].map((depth) => (
        <rect
          key={depth}
          {...inset(box, depth / 2)}
          rx={radius}
          class="wood-shade"
          stroke-width={depth}
        />
      ))}
    </>
  );
}

/** The pieces whose grain runs across the board: its ends and the bar, mitred to the rails. */
function crossPieces(geometry: Geometry): Point[][] {
  const edge = geometry.breadth / 2;
  const side = edge + geometry.frame;
  const { outer, bar, home } = geometry.starts;
  const piece = (u0: number, v0: number, u1: number, v1: number) => [
    geometry.at(u0, -v0),
    geometry.at(u1, -v1),
    geometry.at(u1, v1),
    geometry.at(u0, v0),
  ];
  return [
    piece(0, side, outer, edge),
    piece(bar, edge, geometry.barMiddle, side),
    piece(geometry.barMiddle, side, home, edge),
    piece(geometry.length - geometry.frame * 0.7, edge, geometry.length, side),
  ];
}

function Hinge({ geometry, v }: { geometry: Geometry; v: number }) {
  const u = geometry.barMiddle;
  const halfWidth = geometry.lane * 0.2;
  const halfLength = geometry.frame * 0.4;
  return (
    <>
      <rect
        {...geometry.box(u - halfWidth, v - halfLength, u + halfWidth, v + halfLength)}
        rx="1.5"
        class="wood-hinge"
      />
      <rect {...geometry.box(u - 0.6, v - halfLength, u + 0.6, v + halfLength)} class="wood-seam" />
      {[-0.55, 0.55].flatMap((along) =>
        [-0.5, 0.5].map((across) => {
          const { x, y } = geometry.at(u + along * halfWidth, v + across * halfLength);
          return <circle key={`${x}:${y}`} cx={x} cy={y} r={halfWidth * 0.15} class="wood-seam" />;
        }),
      )}
    </>
  );
}

/** A groove with round ends, in which checkers lie flat. Its arrowheads point to where they enter. */
function Groove({ geometry, place }: { geometry: Geometry; place: number }) {
  const { u, size, sign } = geometry.laneOf(place);
  const box = geometry.area(place);
  const arrowhead = (v: number) => [
    geometry.at(u + size * 0.6, v - size * 0.2),
    geometry.at(u + size * 0.38, v),
    geometry.at(u + size * 0.6, v + size * 0.2),
  ];
  return (
    <g>
      <rect {...box} rx={size / 2} style={{ fill: "var(--tray)" }} class="wood-point" />
      <Shade box={box} radius={size / 2} />
      {[0.14, 0.26, 0.38].map((share) => (
        <polyline
          key={share}
          points={corners(arrowhead(sign * geometry.breadth * share))}
          class="wood-arrowhead"
          stroke-width={size * 0.06}
        />
      ))}
    </g>
  );
}

interface FinishesProps {
  /** What the names of this board's definitions begin with. */
  id: string;
  portrait: boolean;
  outline: Box;
  radius: number;
}

/** The grains, the lamplight and the felt with which the board's shapes are filled. */
function Finishes({ id, portrait, outline, radius }: FinishesProps) {
  return (
    <defs>
      {["along", "across"].map((way) => (
        <pattern
          key={way}
          id={`${id}${way}`}
          width="480"
          height="240"
          patternUnits="userSpaceOnUse"
          patternTransform={portrait === (way === "along") ? "rotate(90)" : undefined}
        >
          <rect width="480" height="240" class="wood-frame" />
          <image href={grain} width="480" height="240" class="wood-grain" />
        </pattern>
      ))}
      <pattern
        id={`${id}veneer`}
        width="480"
        height="240"
        patternUnits="userSpaceOnUse"
        patternTransform={portrait ? undefined : "rotate(90)"}
      >
        <image href={grain} width="480" height="240" />
      </pattern>
      <linearGradient id={`${id}lamp`} x2="0.7" y2="1">
        <stop stop-color="#ffd9a0" stop-opacity="0.16" />
        <stop offset="0.5" stop-color="#ffd9a0" stop-opacity="0.02" />
        <stop offset="1" stop-opacity="0.22" />
      </linearGradient>
      <radialGradient id={`${id}felt`} r="0.8">
        <stop class="felt-lit" />
        <stop offset="1" class="felt-dim" />
      </radialGradient>
      <clipPath id={`${id}outline`}>
        <rect {...outline} rx={radius} />
      </clipPath>
    </defs>
  );
}

/** The empty board. `art` is the address of its theme's medallion. */
export function Wood({ geometry, art }: { geometry: Geometry; art?: string }) {
  const id = useId();
  const { outer, home } = geometry.starts;
  const edge = geometry.breadth / 2;
  const radius = geometry.frame * 0.5;
  const whole = { x: 0, y: 0, width: geometry.width, height: geometry.height };
  const halves = [outer, home].map((u) => ({
    u,
    box: geometry.box(u, -edge, u + 6 * geometry.lane, edge),
  }));
  const trays = [TRAYS, TRAYS + 1].map((place) => geometry.area(place));
  const medallion = (middle: Point, size: number) => (
    <image href={art} {...inset({ ...middle, width: 0, height: 0 }, -size)} class="wood-rosette" />
  );
  return (
    <svg class="wood" width={geometry.width} height={geometry.height} aria-hidden="true">
      <Finishes id={id} portrait={geometry.portrait} outline={whole} radius={radius} />
      <g clip-path={`url(#${id}outline)`}>
        <rect {...whole} fill={`url(#${id}along)`} />
        {crossPieces(geometry)
          .map(corners)
          .map((points) => (
            <polygon key={points} points={points} fill={`url(#${id}across)`} stroke="#0004" />
          ))}
        <rect {...whole} fill={`url(#${id}lamp)`} />
      </g>
      <rect {...inset(whole, 0.75)} rx={radius} class="wood-bevel" />
      {halves.map(({ u, box }) => (
        <Well key={u} box={box} floor={`url(#${id}felt)`} band={geometry.band} />
      ))}
      {POINTS.map((place) => (
        <polygon
          key={place}
          points={corners(geometry.triangle(place))}
          class={`wood-point point-${place % 2}`}
        />
      ))}
      {halves.map(({ u, box }) => (
        <g key={u}>
          <rect {...box} fill={`url(#${id}veneer)`} class="wood-field-grain" />
          {medallion(geometry.at(u + 3 * geometry.lane, 0), geometry.breadth * 0.072)}
          <Shade box={box} />
        </g>
      ))}
      {[-4, -3, -2, 2, 3, 4].map((step) =>
        medallion(geometry.at(geometry.barMiddle, step * edge * 0.19), geometry.lane * 0.27),
      )}
      {trays.map((box) => (
        <g key={`${box.x}:${box.y}`}>
          <rect {...box} rx="2" style={{ fill: "var(--tray)" }} class="wood-point" />
          <Shade box={box} />
        </g>
      ))}
      {geometry.places.filter(isReserve).map((place) => (
        <Groove key={place} geometry={geometry} place={place} />
      ))}
      <rect
        {...geometry.box(
          geometry.barMiddle - 0.6,
          -edge - geometry.frame,
          geometry.barMiddle + 0.6,
          edge + geometry.frame,
        )}
        class="wood-seam"
      />
      {[-1, 1].map((sign) => (
        <Hinge key={sign} geometry={geometry} v={sign * (edge + geometry.frame / 2)} />
      ))}
    </svg>
  );
}
