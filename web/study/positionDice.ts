// The dice of a position that is studied, and the words for where they come from.

import type { Throw } from "../board/Dice";
import type { Rung } from "../board/Ladder";
import { ltr, t } from "../locales";
import { pairText } from "../locales/figures";
import type { OwedView, Query } from "../worker/messages";
import { doubleName } from "./verdict/doubles";

/** White's dice for the board. Of a group that was passed on, only those that are left show. */
export function thrownIn({ dice, owed }: Query): Throw | null {
  if (!dice) return null;
  const all = owed?.due === "passed" ? Array(owed.steps).fill(dice[0]) : undefined;
  return { id: 0, faces: dice, side: 0, all };
}

/** The group that White has to play and those after it, if there are any. */
export function rungsIn({ dice }: Query, groupsToCome: number[] = []): Rung[] | undefined {
  if (!dice || !groupsToCome.length) return undefined;
  const later = groupsToCome.map((die): Rung => ({ die, side: 0, state: "later" }));
  return [{ die: dice[0], side: 0, state: "current" }, ...later];
}

/** Such as "Own roll" or "Passed dice: 2". */
export const turnName = ({ due, steps }: OwedView) => t(`turn.${due}`, { count: steps });

/** What the mover owes beyond an ordinary roll. Give the later groups where no ladder is drawn. */
export function owedRemarks({ owed }: Query, groupsToCome: number[] = []): string[] {
  const remarks = [];
  if (owed && owed.due !== "roll") remarks.push(turnName(owed));
  if (groupsToCome.length) {
    remarks.push(t("turn.then", { groups: ltr(groupsToCome.map(doubleName).join(", ")) }));
  }
  if (owed?.plain_rolls.some(Boolean)) {
    remarks.push(t("turn.plain_rolls", { rolls: pairText(owed.plain_rolls) }));
  }
  return remarks;
}
