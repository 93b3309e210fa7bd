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

interface Props {
  geometry: Geometry;
  rungs: Rung[];
}

function spotOf({ geometry, rungs }: Props) {
  const owner = rungs.at(-1)?.side ?? 0;
  return centredAt(geometry.diceSpot(1 - owner));
}

/** Plain felt for the row to lie on. It is drawn before the checkers. */
export const LadderGround = (props: Props) => <div class="ladder-ground" style={spotOf(props)} />;

export function Ladder({ geometry, rungs }: Props) {
  const size = Math.min(geometry.diceRow(ROOM_IN_DICE).size, geometry.checker * 0.72);
  return (
    <div
      class="ladder"
      style={{ ...spotOf({ geometry, rungs }), "--die": `${size}px` }}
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
