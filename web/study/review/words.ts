// What the screen says of moves, grades and ratings.

import { ltr, t } from "../../locales";
import { playText } from "../../locales/figures";
import {
  decimal,
  eventLine,
  type NameMark,
  type NarratedSetup,
  signed,
  subject,
} from "../../locales/phrases";
import type { DecisionView, GameOutcome, ReplayedMove } from "../../worker/messages";
import { diceText, type Origin } from "../playedDice";
import { cubeActionName } from "../verdict/cubeWords";

const FEWEST_POINTS_SHOWN = 0.005;

/** What the record of a match does not say. */
export interface OffRecordFacts {
  /** The players' names as the server has them now, if it was played online. */
  names?: [string, string];
  /** For each side, the mark of its online player. */
  marks: NameMark[];
  /** The sentence that says why the match ended early. */
  explainForfeit(setup: NarratedSetup, winner: number): string;
}

export const prText = (pr?: number | null) => (typeof pr === "number" ? decimal(pr, 1) : "–");

export const lossText = ({ loss }: DecisionView) => ltr(signed(-loss));

/** A roll as players write it, with the higher die first. */
export const rollText = (dice: number[]) => diceText(dice);

/** What a choice cost in points, where checkers are counted and that is enough to show. */
export function pointsLostText({ loss, points_lost = 0 }: DecisionView) {
  if (!loss || points_lost < FEWEST_POINTS_SHOWN) return undefined;
  return t("review.points_lost", { points: decimal(points_lost, 2) });
}

/** What was done in a decision that is no play: a cube action, or the naming of a double. */
export const choiceName = ({ kind, made, position }: DecisionView) =>
  kind === "name" ? t("review.named", { dice: ltr(made) }) : cubeActionName(made, position);

/** Where the dice of a decision came from, as far as its position says. */
export function originOf({ position: { owed } }: DecisionView): Origin {
  return owed?.due === "passed" ? { origin: "passed", steps_owed: owed.steps } : {};
}

/** What was done in a decision: a roll with its play, or some other choice. */
export function actionLine(decision: DecisionView) {
  const { position, made } = decision;
  if (!position.dice) return choiceName(decision);
  const dice = ltr(diceText(position.dice, originOf(decision)));
  return `${dice}: ${made ? playText(made) : t("match.blocked")}`;
}

/** A move as a sentence. */
export function moveLine({ event }: ReplayedMove, setup: NarratedSetup, facts: OffRecordFacts) {
  if (event.type === "forfeit") return facts.explainForfeit(setup, 1 - event.side);
  if (event.type !== "move") return eventLine(setup, event);
  const values = { ...subject(setup, event.side), dice: ltr(diceText(event.dice, event)) };
  if (!event.play) return t("said.blocked", values);
  return t("said.move", { ...values, play: playText(event.play) });
}

/** How a game ended. One that just stops has no outcome. */
export function outcomeLine(outcome: GameOutcome | null, setup: NarratedSetup) {
  if (!outcome) return t("said.stop");
  const { winner, points } = outcome;
  if (winner === null) return t("game.drawn");
  return t("game.won", { ...subject(setup, winner), count: points });
}
