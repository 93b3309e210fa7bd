// A ladder's groups in a row, one small die for each. It lies in the half that the dice leave free.
import { t } from "../locales";
import { centredAt } from "./Checkers";
import { Face } from "./Dice";
import type { Geometry } from "./geometry";

/** One group of a ladder, and the side whose dice they are or were. */
export interface Rung {
  die: number;
  side: number;
  state: "played" | "current" | "later" | "dropped";
}

/** Every row is drawn to the scale of the longest, with room for its rim. */
const ROOM_IN_DICE = 6.6;
const STATES = ["played", "current", "later", "dropped"] as const;

function describe(rungs: Rung[]): string {
  const parts = STATES.flatMap((state) => {
    const groups = rungs.filter((rung) => rung.state === state).map(({ die }) => `${die}-${die}`);
    return groups.length ? [t(`ladder.${state}`, { dice: groups.join(", ") })] : [];
  });
  return [t("ladder"), ...parts].join(". ");
}

/** The side in whose half the row lies, which is not the one that owns its dice. */
export const halfOfLadder = (rungs: Rung[]) => 1 - (rungs.at(-1)?.side ?? 0);

export function Ladder({ geometry, rungs }: { geometry: Geometry; rungs: Rung[] }) {
  const size = Math.min(geometry.diceRow(ROOM_IN_DICE).size, geometry.checker * 0.72);
  return (
    <div
      class="ladder"
      style={{ ...centredAt(geometry.diceSpot(halfOfLadder(rungs))), "--die": `${size}px` }}
      role="img"
      aria-label={describe(rungs)}
    >
      {rungs.map(({ die, side, state }) => (
        <span key={die} class={`die side-${side} ${state}`}>
          <Face value={die} />
        </span>
      ))}
    </div>
  );
}
