// The board for keyboards and screen readers: a button over each place. Touch goes by geometry.
import { useLayoutEffect, useRef } from "preact/hooks";
import { language, t } from "../locales";
import { type Geometry, isBar, isPoint, isReserve } from "./geometry";
import { choose } from "./gestures";
import { hasPin } from "./stacks";
import type { StagedPlay } from "./stagedPlay";

interface Props {
  geometry: Geometry;
  stacks: string[];
  /** The numbers on the frame, by which the points are named. */
  numbers: number[];
  /** The numbers as `side` counts them, which give his order of travel. */
  ownNumbers: number[];
  /** Whose checkers are "yours". */
  side: number;
  stagedPlay?: StagedPlay;
  /** For editing: every place can be chosen. */
  onPlace?(place: number): void;
}

/** How far each arrow key moves the focus. */
const ARROW_KEYS: Record<string, number> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

const described = new Map<string, string>();

/** Remembered, because formatting them all again would delay every tap. */
export function describePlace(stack: string, place: number, numbers: number[], side: number) {
  const key = `${language()}:${side}:${numbers[place] ?? -place}:${stack}`;
  const text = described.get(key) ?? describe(stack, place, numbers, side);
  described.set(key, text);
  return text;
}

function placeName(place: number, numbers: number[]) {
  if (isPoint(place)) return t("board.point", { number: numbers[place] ?? 0 });
  if (isReserve(place)) return t("board.reserve");
  return t(isBar(place) ? "board.bar" : "board.tray");
}

/** How far a checker here has to travel: the bar and a reserve count as 25, and a tray as 0. */
function pipsFromHome(place: number, numbers: number[]) {
  if (isPoint(place)) return numbers[place] ?? 0;
  return isBar(place) || isReserve(place) ? 25 : 0;
}

function describe(stack: string, place: number, numbers: number[], side: number) {
  const name = placeName(place, numbers);
  const mine = [...stack].filter((checker) => checker === String(side)).length;
  const theirs = stack.length - mine;
  const isLowestMine = stack.startsWith(String(side));
  const parts = [
    mine > 0 && t("board.mine", { count: mine }),
    theirs > 0 && t("board.theirs", { count: theirs }),
    hasPin(stack) && t(isLowestMine ? "board.mine_pinned" : "board.theirs_pinned"),
  ];
  return `${name}: ${parts.filter(Boolean).join(", ") || t("board.empty")}`;
}

export function Places(props: Props) {
  const { geometry, stacks, numbers, ownNumbers, side, stagedPlay, onPlace } = props;
  const root = useRef<HTMLDivElement>(null);
  const byKeyboard = useRef(false);
  const sources = stagedPlay?.sources.value ?? [];
  const targets = stagedPlay?.targets.value;
  const tabStops = () => [...(root.current?.querySelectorAll<HTMLElement>('[tabindex="0"]') ?? [])];

  // After a key has chosen, focus goes on to the next choice, and at the end to Confirm.
  useLayoutEffect(() => {
    if (!byKeyboard.current) return;
    byKeyboard.current = false;
    (tabStops()[0] ?? document.querySelector<HTMLElement>("[data-primary]"))?.focus();
  });

  function onKeyDown(event: KeyboardEvent) {
    const step = ARROW_KEYS[event.key];
    const stops = tabStops();
    if (event.key === "Escape") {
      byKeyboard.current = true;
      stagedPlay?.select(null);
    } else if (step && stops.length) {
      event.preventDefault();
      const next = stops.indexOf(event.target as HTMLElement) + step;
      stops.at(next % stops.length)?.focus();
    }
  }

  // In the order of travel: the bar, the reserve, the points from 24 down, the trays.
  const places = [...stacks.keys()].sort(
    (a, b) => pipsFromHome(b, ownNumbers) - pipsFromHome(a, ownNumbers),
  );
  return (
    <div class="places" ref={root}>
      {places.map((place) => {
        const { x, y, width, height } = geometry.area(place);
        const isSource = sources.includes(place);
        const isTarget = targets?.has(place);
        const isNextChoice = targets?.size ? isTarget : isSource;
        const label = describePlace(stacks[place] ?? "", place, numbers, side);
        return (
          <button
            key={place}
            type="button"
            style={{ left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` }}
            data-place={place}
            data-stack={stacks[place]}
            data-source={isSource ? place : undefined}
            data-target={isTarget ? place : undefined}
            tabIndex={onPlace || isNextChoice ? 0 : -1}
            aria-disabled={!onPlace && !isSource && !isTarget}
            aria-pressed={isSource ? place === stagedPlay?.selected.value : undefined}
            aria-label={isTarget ? t("board.move_to", { place: label }) : label}
            onKeyDown={onKeyDown}
            onClick={(event) => {
              onPlace?.(place);
              const isFromPointer = event.detail > 0; // `Gestures` has handled that already
              if (isFromPointer || !stagedPlay) return;
              byKeyboard.current = true;
              choose(stagedPlay, place);
            }}
          />
        );
      })}
    </div>
  );
}
