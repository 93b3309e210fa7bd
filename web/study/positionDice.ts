// The dice of a position that is studied, and the words for where they come from.
import type { Throw } from "../board/Dice";
import { t } from "../locales";
import type { OwedView, Query } from "../worker/messages";

/** White's dice for the board. Of a group that was passed on, only those that are left show. */
export function thrownIn({ dice, owed }: Query): Throw | null {
  if (!dice) return null;
  const all = owed?.due === "passed" ? Array(owed.steps).fill(dice[0]) : undefined;
  return { id: 0, faces: dice, side: 0, all };
}

/** Such as "Own roll" or "Passed dice: 2". */
export const turnName = ({ due, steps }: OwedView) => t(`turn.${due}`, { count: steps });
