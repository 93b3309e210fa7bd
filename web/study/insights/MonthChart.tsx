import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../locales";
import type { MonthRow } from "../../worker/messages";
import { gridUpTo, highestOf, labelledAmong, slotsOf } from "./scales";
import { monthName } from "./words";

// Lengths are in pixels, so that text keeps its size on a phone. Heights count from the top.
const PR_TOP = 10;
const PR_BOTTOM = 160;
const LUCK_HEADING = 184;
const LUCK_MIDDLE = 214;
const LUCK_REACH = 20;
const MONTH_LABELS = 252;
const YEAR_LABELS = 267;
const HEIGHT = 272;
const AXIS_WIDTH = 26;
const END_PADDING = 12;
const LABEL_ROOM = 50;
const WIDEST_BAR = 16;
const LARGEST_DOT = 4;
const SMALLEST_DOT = 1.5;

/** Luck's bars are never drawn to a finer scale than this equity a game. */
const SMALLEST_LUCK_SCALE = 0.25;

interface Props {
  rows: MonthRow[];
  overall: number;
  /** The index of the month that is picked out. */
  picked: number;
  onPick(index: number): void;
}

/** Each month's PR with its margin, above that month's luck. Time runs the way that text does. */
export function MonthChart(props: Props) {
  const room = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = room.current as HTMLDivElement;
    const measure = () => setWidth(element.clientWidth);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return (
    <div class="month-chart" ref={room} style={{ blockSize: `${HEIGHT}px` }}>
      {width > 0 && <SizedChart {...props} width={width} />}
    </div>
  );
}

function SizedChart({ rows, overall, picked, onPick, width }: Props & { width: number }) {
  const fromStart = (length: number) => (document.dir === "rtl" ? width - length : length);
  const slots = slotsOf(rows.map(({ month }) => month));
  const slotWidth = (width - AXIS_WIDTH - END_PADDING) / ((slots.at(-1) ?? 0) + 1);
  const places = slots.map((slot) => fromStart(AXIS_WIDTH + (slot + 0.5) * slotWidth));
  const marks = rows.map((row, index) => ({ ...row, pr: row.pr ?? 0, x: places[index] ?? 0 }));
  const barWidth = Math.min(0.6 * slotWidth, WIDEST_BAR);
  const dotRadius = Math.max(Math.min(slotWidth / 3, LARGEST_DOT), SMALLEST_DOT);

  const grid = gridUpTo(Math.max(highestOf(rows), overall));
  const top = grid.at(-1) ?? 1;
  const y = (pr: number) =>
    PR_BOTTOM - ((PR_BOTTOM - PR_TOP) * Math.min(Math.max(pr, 0), top)) / top;
  const luckScale = Math.max(SMALLEST_LUCK_SCALE, ...rows.map(({ luck }) => Math.abs(luck ?? 0)));
  const across = (level: number) => `M${fromStart(AXIS_WIDTH)},${level}H${fromStart(width)}`;

  function pickNearest(event: PointerEvent) {
    const x = event.clientX - (event.currentTarget as Element).getBoundingClientRect().left;
    const distances = places.map((place) => Math.abs(place - x));
    onPick(distances.indexOf(Math.min(...distances)));
  }

  return (
    <svg
      {...{ width, height: HEIGHT }}
      role="img"
      aria-label={t("insights.months.chart")}
      onPointerDown={pickNearest}
      onPointerMove={pickNearest}
    >
      <path class="picked" d={`M${places[picked]},0V${LUCK_MIDDLE + LUCK_REACH}`} />
      {grid.map((pr) => (
        <g key={pr}>
          <path class="grid" d={across(y(pr))} />
          <text x={fromStart(AXIS_WIDTH / 2 - 2)} y={y(pr)} dy="0.35em" text-anchor="middle">
            {pr}
          </text>
        </g>
      ))}
      {marks.map(({ month, x, pr, margin }) => (
        <path
          key={month}
          class="margin"
          stroke-width={barWidth}
          d={`M${x},${y(pr - (margin ?? 0))}V${y(pr + (margin ?? 0))}`}
        />
      ))}
      <path class="overall" d={across(y(overall))} />
      <polyline points={marks.map(({ x, pr }) => `${x},${y(pr)}`).join(" ")} />
      {marks.map(({ month, x, pr, margin }, index) => (
        <circle
          key={month}
          class={margin === null ? "unsure" : ""}
          cx={x}
          cy={y(pr)}
          r={index === picked ? LARGEST_DOT + 1.5 : dotRadius}
        />
      ))}

      <text x={fromStart(AXIS_WIDTH)} y={LUCK_HEADING}>
        {t("review.luck")}
      </text>
      <path class="grid" d={across(LUCK_MIDDLE)} />
      {marks.map(({ month, x, luck }) => (
        <path
          key={month}
          class={(luck ?? 0) < 0 ? "unlucky" : "lucky"}
          stroke-width={barWidth}
          d={`M${x},${LUCK_MIDDLE}v${(-LUCK_REACH * (luck ?? 0)) / luckScale}`}
        />
      ))}
      <MonthLabels marks={marks} />
    </svg>
  );
}

/** As many months as have room, with the year under the first of each. */
function MonthLabels({ marks }: { marks: { month: string; x: number }[] }) {
  const places = marks.map(({ x }) => x);
  const labelled = labelledAmong(places, LABEL_ROOM).flatMap((index) => marks[index] ?? []);
  const yearOf = (month?: string) => month?.split("-")[0];
  return (
    <g text-anchor="middle">
      {labelled.map(({ month, x }, index) => (
        <g key={month}>
          <text x={x} y={MONTH_LABELS}>
            {monthName(month, "month")}
          </text>
          {yearOf(month) !== yearOf(labelled[index - 1]?.month) && (
            <text x={x} y={YEAR_LABELS}>
              {yearOf(month)}
            </text>
          )}
        </g>
      ))}
    </g>
  );
}
