// The dice of a play in a list of moves, where they need not have been rolled.
import { t } from "../locales";
import type { ReplayedPlay } from "../worker/messages";

const DICE_OF_A_DOUBLE = 4;

export type Origin = Pick<ReplayedPlay, "origin" | "steps_owed">;

/** A roll with its higher die first. What is left of a passed group is a die and a count: 4×3. */
export function diceText(dice: number[], { steps_owed }: Origin = {}, between = "-") {
  const isPartOfAGroup = steps_owed !== undefined && steps_owed < DICE_OF_A_DOUBLE;
  return isPartOfAGroup ? `${dice[0]}×${steps_owed}` : dice.toSorted((a, b) => b - a).join(between);
}

/** Each die that the board draws, where that is not simply the roll's. */
export const diceDrawn = (dice: number[], { steps_owed }: Origin) =>
  steps_owed === undefined ? undefined : Array<number>(steps_owed).fill(dice[0] ?? 0);

/** Says where dice came from. A ladder's own groups are shown by their indent alone. */
export function OriginTag({ origin }: Origin) {
  if (!origin) return null;
  return <small class={origin === "climbed" ? "unseen" : "origin"}>{t(`origin.${origin}`)}</small>;
}
