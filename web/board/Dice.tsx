import { t } from "../locales";
import type { CubeView } from "../worker/messages";
import { centredAt } from "./Checkers";
import type { Geometry } from "./geometry";

/** Each face's pips, as cells of a three-by-three grid. */
export const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

export interface Throw {
  /** Changes with each throw, so that equal dice tumble again. */
  id: number;
  faces: [number, number];
  /** Null for the opening roll, where each side throws one die. */
  side: number | null;
  /** The dice not yet played; all of them if absent. */
  left?: number[];
}

export function Face({ value }: { value: number }) {
  return (
    <svg viewBox="0 0 40 40" aria-hidden="true">
      {[...(PIPS[value] ?? "")].map(Number).map((cell) => (
        <circle key={cell} cx={10 + (cell % 3) * 10} cy={10 + Math.floor(cell / 3) * 10} r="3.9" />
      ))}
    </svg>
  );
}

interface Props {
  geometry: Geometry;
  dice: Throw;
  swapped: boolean;
  onSwap?: () => void;
}

export function Dice({ geometry, dice: { id, faces, side, left }, swapped, onSwap }: Props) {
  const [high, low] = [Math.max(...faces), Math.min(...faces)];
  const inTurn = high === low ? [high, high, high, high] : swapped ? [low, high] : [high, low];
  const shown = side === null ? faces : inTurn;
  const isUsed = (value: number, index: number) =>
    left && (high === low ? index < 4 - left.length : !left.includes(value));
  const dice = shown.map((value, index) => (
    <span
      key={`${id}:${high === low ? index : value}`}
      class={`die side-${side ?? index} ${isUsed(value, index) ? "used" : ""}`}
    >
      <Face value={value} />
    </span>
  ));
  const shared = {
    class: `dice count-${shown.length}`,
    style: centredAt(geometry.at(geometry.barMiddle, 0)),
    "data-dice": faces.join("-"),
  };
  const played = shown.filter(isUsed).join(", ");
  const label =
    t("board.dice", { dice: faces.join("-") }) +
    (played && `. ${t("board.used", { dice: played })}`);
  return onSwap ? (
    <button
      type="button"
      {...shared}
      aria-label={`${label}. ${t("board.swap")}`}
      onClick={onSwap}
      onPointerDown={(event) => event.stopPropagation()}
    >
      {dice}
    </button>
  ) : (
    <div {...shared} role="img" aria-label={label}>
      {dice}
    </div>
  );
}

export function Cube({
  geometry,
  cube,
  side,
}: {
  geometry: Geometry;
  cube: CubeView;
  side: number;
}) {
  const whose = cube.offered ? "offered" : cube.owner === side ? "mine" : "theirs";
  const more = cube.owner === null ? "" : `, ${t(`board.cube_${whose}`)}`;
  const at = cube.offered ? geometry.at(geometry.barMiddle, 0) : geometry.cube(cube.owner);
  const face = cube.value === 1 ? 64 : cube.value; // a real cube has no 1
  return (
    <div
      class={`cube digits-${Math.min(String(face).length, 3)} ${cube.offered ? "offered" : ""}`}
      style={centredAt(at)}
      role="img"
      aria-label={t("board.cube", { value: cube.value }) + more}
    >
      {face}
    </div>
  );
}
