// The board itself: frame, inlay, felt, points and trays. It is painted once and then left alone.
import grain from "../themes/grain.svg";
import { BARS, type Box, type Geometry, type Point, TRAYS } from "./geometry";

const POINTS = Array.from({ length: BARS }, (_, place) => place);

const SCREWS = [-0.55, 0.55].flatMap((along) =>
  [-0.25, 0, 0.25].map((across) => [along, across] as const),
);

export const corners = (points: Point[]) => points.map(({ x, y }) => `${x},${y}`).join(" ");

const inset = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x + by,
  y: y + by,
  width: width - 2 * by,
  height: height - 2 * by,
});

function star({ x, y }: Point, outer: number, inner: number) {
  const tips = Array.from({ length: 16 }, (_, i) => {
    const [radius, angle] = [i % 2 ? inner : outer, (i * Math.PI) / 8];
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
  });
  return corners(tips);
}

/** A sunken field: its floor, the shadow of its walls, and a brass line round it. */
function Well({ box, floor }: { box: Box; floor: string }) {
  return (
    <>
      <rect {...inset(box, -1.5)} rx="3" class="wood-inlay" />
      <rect {...box} rx="2" style={{ fill: floor }} />
    </>
  );
}

function Shade({ box }: { box: Box }) {
  return (
    <>
      {[1, 2.5, 5].map((depth) => (
        <rect key={depth} {...inset(box, depth / 2)} class="wood-shade" stroke-width={depth} />
      ))}
    </>
  );
}

export function Wood({ geometry: g }: { geometry: Geometry }) {
  const { outer, bar, home } = g.starts;
  const edge = g.breadth / 2;
  const whole = { x: 0, y: 0, width: g.width, height: g.height };
  const halves = [outer, home].map((u) => ({ u, box: g.box(u, -edge, u + 6 * g.lane, edge) }));
  const trays = [TRAYS, TRAYS + 1].map((place) => g.area(place));
  const radius = g.frame * 0.6;
  return (
    <svg class="wood" width={g.width} height={g.height} aria-hidden="true">
      <defs>
        <pattern
          id={`grain-${g.portrait}`}
          width="480"
          height="240"
          patternUnits="userSpaceOnUse"
          patternTransform={g.portrait ? "rotate(90)" : undefined}
        >
          <image href={grain} width="480" height="240" />
        </pattern>
        <linearGradient id="lamp" x2="0.7" y2="1">
          <stop stop-color="#ffd9a0" stop-opacity="0.16" />
          <stop offset="0.5" stop-color="#ffd9a0" stop-opacity="0.02" />
          <stop offset="1" stop-opacity="0.22" />
        </linearGradient>
        <radialGradient id="felt" r="0.8">
          <stop class="felt-lit" />
          <stop offset="1" class="felt-dim" />
        </radialGradient>
      </defs>
      <rect {...whole} rx={radius} class="wood-frame" />
      <rect {...whole} rx={radius} fill={`url(#grain-${g.portrait})`} />
      <rect {...whole} rx={radius} fill="url(#lamp)" />
      <rect {...inset(whole, 0.75)} rx={radius} class="wood-bevel" />
      {halves.map(({ u, box }) => (
        <Well key={u} box={box} floor="url(#felt)" />
      ))}
      {POINTS.map((place) => (
        <polygon
          key={place}
          points={corners(g.triangle(place))}
          class={`wood-point point-${place % 2}`}
        />
      ))}
      {halves.map(({ u, box }) => {
        const [middle, size] = [g.at(u + 3 * g.lane, 0), g.breadth * 0.052];
        return (
          <g key={u} class="wood-rosette">
            <polygon points={star(middle, size, size * 0.76)} />
            <polygon points={star(middle, size * 0.6, size * 0.26)} class="wood-rosette-heart" />
            <Shade box={box} />
          </g>
        );
      })}
      {trays.map((box) => (
        <g key={`${box.x}:${box.y}`}>
          <Well box={box} floor="var(--tray)" />
          <Shade box={box} />
        </g>
      ))}
      <rect
        {...g.box(g.barMiddle - 0.6, -edge - g.frame, g.barMiddle + 0.6, edge + g.frame)}
        class="wood-seam"
      />
      {[-1, 1].map((sign) => {
        const [v, half] = [sign * edge * 0.72, (home - bar) * 0.13];
        const hinge = g.box(
          g.barMiddle - half,
          v - g.checker * 0.4,
          g.barMiddle + half,
          v + g.checker * 0.4,
        );
        const pin = g.box(
          g.barMiddle - 0.6,
          v - g.checker * 0.4,
          g.barMiddle + 0.6,
          v + g.checker * 0.4,
        );
        return (
          <g key={sign}>
            <rect {...hinge} rx="1.5" class="wood-hinge" />
            <rect {...pin} class="wood-seam" />
            {SCREWS.map(([along, across]) => {
              const { x, y } = g.at(g.barMiddle + along * half, v + across * g.checker);
              return <circle key={`${x}:${y}`} cx={x} cy={y} r={half * 0.17} class="wood-seam" />;
            })}
          </g>
        );
      })}
    </svg>
  );
}
