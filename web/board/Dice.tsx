import { useEffect, useState } from "preact/hooks";
import { t } from "../locales";
import { wantsMotion } from "../storage/preferences";
import { classNames } from "../ui/classNames";
import { centredAt } from "./Checkers";
import type { Geometry, Point } from "./geometry";

/** Each face's pips, as cells of a three-by-three grid. */
export const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

/** A roll as it lies on the board. */
export interface Throw {
  /** Changes with each throw, so that equal dice tumble again. */
  id: number;
  faces: [number, number];
  /** Null for the opening roll, where each side throws one die. */
  side: number | null;
  /** The dice not yet played, as Python gave them; all of them if absent. */
  left?: number[];
  /** Every die of the turn, as Python gave them. If absent, a double is drawn as four dice. */
  all?: number[];
  /** The dice were thrown earlier, and so do not tumble. */
  isAtRest?: boolean;
  /** Nobody threw them: they are a named double, or a later group of a ladder. */
  isSetDown?: boolean;
}

/** Where a pip's row or column is, in a face that is 40 wide. */
const GRID = [10, 20, 30];

const PIP_RADIUS = 3.9;

/** A pip's outline, as two half circles. */
function pipAt(cell: number): string {
  const x = GRID[cell % GRID.length];
  const y = GRID[Math.floor(cell / GRID.length)];
  const arc = `a${PIP_RADIUS},${PIP_RADIUS} 0 0 0`;
  return `M${x},${y}m${-PIP_RADIUS},0${arc} ${2 * PIP_RADIUS},0${arc} ${-2 * PIP_RADIUS},0`;
}

/** A face's pips are one shape, because a throw puts fourteen faces on the board in one frame. */
const FACE_PATHS = PIPS.map((cells) => [...cells].map(Number).map(pipAt).join(""));

/** One face of a die. */
export function Face({ value }: { value: number }) {
  return (
    <svg viewBox="0 0 40 40" aria-hidden="true">
      <path d={FACE_PATHS[value]} />
    </svg>
  );
}

/** For each face in front, the faces on top and at the right. Opposite faces add up to seven. */
const NEIGHBOURS = [[], [2, 3], [6, 3], [2, 6], [2, 1], [1, 3], [5, 3]];

/** A die in the air, with all six faces. It lands with `value` in front. */
function SolidDie({ value }: { value: number }) {
  const [top = 0, right = 0] = NEIGHBOURS[value] ?? [];
  const faces = [value, 7 - value, top, 7 - top, right, 7 - right];
  return (
    <span class="flight">
      <span class="solid-die">
        {faces.map((face) => (
          <span key={face}>
            <Face value={face} />
          </span>
        ))}
      </span>
    </span>
  );
}

interface Props {
  geometry: Geometry;
  dice: Throw;
  swapped: boolean;
  /** In a picture the dice never tumble. */
  isStill?: boolean;
  onSwap?: () => void;
}

const THROWN_DICE = 2;
const SKIPPING_GESTURES = ["pointerdown", "keydown"];

/** The dice as they are drawn, with the one to play first at the front. */
function drawnDice({ faces, side, all }: Throw, swapped: boolean): number[] {
  if (side === null) return faces;
  const [first, second] = faces;
  const dice = all ?? (first === second ? [...faces, ...faces] : faces);
  return dice.length > THROWN_DICE ? dice : dice.toSorted((a, b) => (swapped ? a - b : b - a));
}

/** Whether a drawn die is not among those that are `left`. Equal dice are used from the left. */
function isUsed(drawn: number[], index: number, left: number[] | undefined): boolean {
  if (!left) return false;
  const equalAmong = (dice: number[]) => dice.filter((die) => die === drawn[index]).length;
  return equalAmong(drawn.slice(index)) > equalAmong(left);
}

/** Whether the dice are still in the air, and a way to land them. Any tap or key lands them too. */
function useTumbling(isThrown: boolean) {
  const [isTumbling, setTumbling] = useState(() => isThrown && wantsMotion());
  const land = () => setTumbling(false);
  useEffect(() => {
    if (!isTumbling) return;
    for (const gesture of SKIPPING_GESTURES) addEventListener(gesture, land);
    return () => {
      for (const gesture of SKIPPING_GESTURES) removeEventListener(gesture, land);
    };
  }, [isTumbling]);
  return { isTumbling, land };
}

/** Covers the medallion where a side's dice lie. It is drawn before the checkers, and spares them. */
export const PlainFelt = ({ geometry, side }: { geometry: Geometry; side: number }) => (
  <div class="plain-felt" style={centredAt(geometry.diceSpot(side))} />
);

/** One throw on the board. With `onSwap` the dice are a button that changes which plays first. */
export function Dice({ geometry, dice: thrown, swapped, isStill, onSwap }: Props) {
  const { faces, side, left, isAtRest } = thrown;
  const { isTumbling, land } = useTumbling(!isStill && !isAtRest);
  const drawn = drawnDice(thrown, swapped);
  const { size, pitch } = geometry.diceRow(drawn.length);
  const centre = side === null ? geometry.at(geometry.barMiddle, 0) : geometry.diceSpot(side);

  function offsetOf(index: number): Point {
    if (side === null) {
      const { x, y } = geometry.diceSpot(index);
      return { x: x - centre.x, y: y - centre.y };
    }
    const along = (index - (drawn.length - 1) / 2) * pitch;
    return geometry.portrait ? { x: 0, y: along } : { x: along, y: 0 };
  }

  const dice = drawn.map((value, index) => {
    const equalBefore = drawn.slice(0, index).filter((die) => die === value).length;
    return (
      <span
        key={`${value}:${equalBefore}`}
        class={`die-spot side-${side ?? index}`}
        style={centredAt(offsetOf(index))}
      >
        <span class={classNames("die", { used: isUsed(drawn, index, left) })}>
          <Face value={value} />
        </span>
        {isTumbling && index < THROWN_DICE && <SolidDie value={value} />}
      </span>
    );
  });
  const attributes = {
    class: classNames("dice", {
      tumbling: isTumbling,
      "set-down": thrown.isSetDown === true,
    }),
    style: { ...centredAt(centre), "--die": `${size}px`, "--row": `${drawn.length * pitch}px` },
    "data-dice": faces.join("-"),
    onAnimationEnd: land,
  };
  const played = drawn.filter((_, index) => isUsed(drawn, index, left)).join(", ");
  const label =
    t("board.dice", { dice: faces.join("-") }) +
    (played && `. ${t("board.used", { dice: played })}`);
  return onSwap ? (
    <button
      type="button"
      {...attributes}
      aria-label={`${label}. ${t("board.swap")}`}
      onClick={onSwap}
      onPointerDown={(event) => event.stopPropagation()}
    >
      {dice}
    </button>
  ) : (
    <div {...attributes} role="img" aria-label={label}>
      {dice}
    </div>
  );
}
