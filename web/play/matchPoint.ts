import type { View } from "../worker/messages";

/** Whether `winner` takes the match too, if he wins the game for this value before the cube. */
export function winsTheMatch({ setup, score, stake }: View, winner: number, value: number) {
  const winnersScore = winner === 0 ? score[0] : score[1];
  return setup.length !== null && winnersScore + value * stake >= setup.length;
}
