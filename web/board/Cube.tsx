import { t } from "../locales";
import type { CubeView } from "../worker/messages";
import { centredAt } from "./Checkers";
import type { Geometry } from "./geometry";

interface CubeProps {
  geometry: Geometry;
  cube: CubeView;
  /** The side from which the board is seen. */
  side: number;
}

function whoseCube({ offered, owner }: CubeView, side: number): string {
  if (owner === null) return "";
  if (offered) return t("board.cube_offered");
  return t(owner === side ? "board.cube_mine" : "board.cube_theirs");
}

/** The doubling cube: beside its owner, or in the middle of the board while it is offered. */
export function Cube({ geometry, cube, side }: CubeProps) {
  const label = [t("board.cube", { value: cube.value }), whoseCube(cube, side)];
  const at = cube.offered ? geometry.at(geometry.barMiddle, 0) : geometry.cube(cube.owner);
  const face = cube.value === 1 ? 64 : cube.value; // a real cube has no 1
  return (
    <div
      class={`cube digits-${Math.min(String(face).length, 3)} ${cube.offered ? "offered" : ""}`}
      style={centredAt(at)}
      role="img"
      aria-label={label.filter(Boolean).join(", ")}
    >
      {face}
    </div>
  );
}
