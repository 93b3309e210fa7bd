// Dice in writing.
import type { MoveEventView } from "../worker/messages";
import { ltr } from "./index";

const DICE_OF_A_DOUBLE = 4;

/** Dice as players say them, highest first. */
const highestFirst = (dice: number[]) => dice.toSorted((a, b) => b - a).join("-");

/** The same, for a sentence in any direction. */
export const diceText = (dice: number[]) => ltr(highestFirst(dice));

/** The dice of a play. What is left of a passed group is a die and a count, as in 4×3. */
export function playedDice({ dice, dice_to_play, ladder }: MoveEventView) {
  const count = dice_to_play?.length ?? DICE_OF_A_DOUBLE;
  return ladder && count < DICE_OF_A_DOUBLE ? `${ladder.die}×${count}` : highestFirst(dice);
}
