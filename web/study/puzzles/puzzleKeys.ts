// A puzzle's key says where it came from:
//
//   MATCH/GAME/MOVE/SIDE/KIND   an error in a match
//   added/HASH                  Analysis
//   opening/VARIANT/ROLLS       a variant's openings
import type { DecisionView, Puzzle } from "../../worker/messages";

export type Origin = Pick<DecisionView, "game" | "move" | "side" | "kind"> & { match: string };

export const isAdded = ({ key }: Puzzle) => key.startsWith("added/");
export const isOpening = ({ key }: Puzzle) => key.startsWith("opening/");

/** The decision of a match that a puzzle was made of, if it was. */
export function originOf({ key }: Puzzle): Origin | undefined {
  const [match = "", game, move, side, kind] = key.split("/");
  if (kind !== "play" && kind !== "double" && kind !== "take") return undefined;
  return { match, game: Number(game), move: Number(move), side: Number(side), kind };
}

/** The path of the screen that shows one puzzle with its answer. */
export const puzzlePath = ({ key }: Puzzle) => `puzzle/${encodeURIComponent(key)}`;
