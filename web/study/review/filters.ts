// Which of a review's decisions the player wants to see.
import type { DecisionView } from "../../worker/messages";

export const KINDS = ["all", "errors", "blunders", "cube"] as const;

export interface Filter {
  kind: (typeof KINDS)[number];
  /** Whose decisions are listed and marked. With null, both sides' are. */
  side: number | null;
}

export const isMistake = ({ grade }: DecisionView) => grade !== "good";

export const isOfCube = ({ kind }: DecisionView) => kind === "double" || kind === "take";

const IS_OF_KIND: Record<Filter["kind"], (decision: DecisionView) => boolean> = {
  all: isMistake,
  errors: isMistake,
  blunders: ({ grade }) => grade === "blunder",
  cube: isOfCube,
};

export const isOfSide = (decision: DecisionView, side: number | null) =>
  side === null || decision.side === side;

/** The decisions that a filter picks out. Among all the moves, those are the mistakes. */
export const pickedOut = (decisions: DecisionView[], { kind, side }: Filter) =>
  decisions.filter((decision) => isOfSide(decision, side) && IS_OF_KIND[kind](decision));

/** The mistake that lost most, of one side or with null of either. */
export const worstMistake = (decisions: DecisionView[], side: number | null) =>
  pickedOut(decisions, { kind: "errors", side }).toSorted((a, b) => b.loss - a.loss)[0];
