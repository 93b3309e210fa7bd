// Checkers are elements of their own, moved by transforms, so that the browser animates them
// without painting the board again.
import type { Signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { StepView } from "../worker/messages";
import { BARS, type Geometry, type Point, TRAYS } from "./geometry";
import { arrivals, type Checker, follow, hasPin } from "./stacks";

interface Props {
  geometry: Geometry;
  stacks: string[];
  marks: StepView[];
  sources: number[];
  selected: number | null;
  held: Signal<Point | null>;
}

export const centredAt = ({ x, y }: Point) => ({
  transform: `translate(${x}px, ${y}px) translate(-50%, -50%)`,
});

const Padlock = () => (
  <svg class="padlock" viewBox="0 0 16 16" aria-hidden="true">
    <path fill-rule="evenodd" d="M3 7h1V5a4 4 0 018 0v2h1v8H3zm3 0h4V5a2 2 0 00-4 0zm1 3v3h2v-3z" />
  </svg>
);

export function Checkers({ geometry, stacks, marks, sources, selected, held }: Props) {
  const known = useRef<{ key: string; checkers: Checker[] }>({ key: "", checkers: [] });
  if (known.current.key !== stacks.join()) {
    known.current = { key: stacks.join(), checkers: follow(known.current.checkers, stacks) };
  }
  const arrived = arrivals(marks);
  return (
    <div class="checkers" aria-hidden="true">
      {known.current.checkers.map(({ id, side, place, height, moved }) => {
        const stack = stacks[place] ?? "";
        const [isTop, pinned] = [height === stack.length - 1, hasPin(stack)];
        const isSelected = isTop && place === selected;
        const heldAt = isSelected ? held.value : null;
        const count = stack.length - Number(pinned);
        const states = {
          off: place >= TRAYS,
          pinned: pinned && !height,
          movable: isTop && (selected === null ? sources.includes(place) : isSelected),
          selected: isSelected,
          shaded: place < BARS && stack.length > 7 && !isTop && Math.floor(height / 5) === 1,
          held: heldAt,
          marked: height >= stack.length - (arrived.get(place) ?? 0),
          struck: moved && place >= BARS && place < TRAYS,
        };
        const classes = Object.entries(states).flatMap(([name, is]) => (is ? [name] : []));
        const at = heldAt ?? geometry.slot(place, height, stack.length, pinned);
        return (
          <div
            key={id}
            class={["checker", `side-${side}`, ...classes].join(" ")}
            style={{ ...centredAt(at), zIndex: height + (isSelected ? 60 : moved ? 20 : 1) }}
          >
            <div class="disc">
              {isTop && place < TRAYS && count > (place < BARS ? 5 : 1) && count}
              {states.pinned && <Padlock />}
            </div>
          </div>
        );
      })}
    </div>
  );
}
