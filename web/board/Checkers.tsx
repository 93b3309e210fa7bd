// Checkers are elements of their own, moved by transforms, so that the browser animates them
// without painting the board again.
import type { Signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { classNames } from "../ui/classNames";
import {
  type Geometry,
  isBar,
  isPoint,
  isReserve,
  isTray,
  LONGEST_ROW,
  type Point,
} from "./geometry";
import { type Checker, follow, hasPin } from "./stacks";

interface Props {
  geometry: Geometry;
  stacks: string[];
  /** The places that can be moved from. */
  sources: number[];
  selected: number | null;
  /** Where the selected checker is while it is dragged. */
  held: Signal<Point | null>;
}

const SELECTED_LAYER = 60;
const MOVING_LAYER = 20;
const RESTING_LAYER = 1;

/** The style that puts an element's centre at a spot on the board. */
export const centredAt = ({ x, y }: Point) => ({
  transform: `translate(${x}px, ${y}px) translate(-50%, -50%)`,
});

const Padlock = () => (
  <svg class="padlock" viewBox="0 0 16 16" aria-hidden="true">
    <path fill-rule="evenodd" d="M3 7h1V5a4 4 0 018 0v2h1v8H3zm3 0h4V5a2 2 0 00-4 0zm1 3v3h2v-3z" />
  </svg>
);

/** The number on a stack's top checker, if the stack cannot be counted at a glance. */
function countLabel(place: number, stack: string): number | null {
  if (isTray(place)) return null;
  const count = hasPin(stack) ? stack.length - 1 : stack.length;
  const mostAtAGlance = isBar(place) || isReserve(place) ? 1 : LONGEST_ROW;
  return count > mostAtAGlance ? count : null;
}

function layerOf({ moved }: Checker, isSelected: boolean): number {
  if (isSelected) return SELECTED_LAYER;
  return moved ? MOVING_LAYER : RESTING_LAYER;
}

/** The checkers of `stacks`, each with the identity that it had on the board before. */
function useCheckers(stacks: string[]): Checker[] {
  const known = useRef<{ key: string; checkers: Checker[] }>({ key: "", checkers: [] });
  const key = stacks.join();
  if (known.current.key !== key) {
    known.current = { key, checkers: follow(known.current.checkers, stacks) };
  }
  return known.current.checkers;
}

export function Checkers({ geometry, stacks, sources, selected, held }: Props) {
  const checkers = useCheckers(stacks);
  return (
    <div class="checkers" aria-hidden="true">
      {checkers.map((checker) => {
        const { id, side, place, height, moved } = checker;
        const stack = stacks[place] ?? "";
        const isTop = height === stack.length - 1;
        const isPinned = hasPin(stack) && height === 0;
        const isSelected = isTop && place === selected;
        const isOnPile = isPoint(place) && height >= LONGEST_ROW + (hasPin(stack) ? 1 : 0);
        const heldAt = isSelected ? held.value : null;
        const classes = classNames("checker", `side-${side}`, {
          off: isTray(place),
          "in-reserve": isReserve(place) && !isTop,
          pinned: isPinned,
          movable: isTop && (selected === null ? sources.includes(place) : isSelected),
          selected: isSelected,
          piled: isOnPile && isTop,
          buried: isOnPile && !isTop,
          held: heldAt !== null,
          struck: moved && isBar(place),
        });
        const at = heldAt ?? geometry.slot(place, height, stack.length, hasPin(stack));
        const count = isTop && countLabel(place, stack);
        const zIndex = height + layerOf(checker, isSelected);
        return (
          <div key={id} class={classes} style={{ ...centredAt(at), zIndex }}>
            <div class="disc">
              {count && <span>{count}</span>}
              {isPinned && <Padlock />}
            </div>
          </div>
        );
      })}
    </div>
  );
}
