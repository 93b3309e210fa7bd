// What the screens and the Anki deck say of a puzzle.

import { has, isolated, locale, ltr, t } from "../../locales";
import { playText } from "../../locales/figures";
import { areOwnNames, signed, usualName } from "../../locales/phrases";
import { reasonLine } from "../../play/reasonLine";
import { isNew } from "../../storage/puzzles";
import type { JudgedChoice, Puzzle, Query, Solution, StoredStudy } from "../../worker/messages";
import { diceText } from "../playedDice";
import type { Candidate } from "../verdict/Candidates";
import { cubeActionName, cubeKey, reasonAt } from "../verdict/cubeWords";
import { doubleAsCandidate, doubleName, isNaming } from "../verdict/doubles";
import { isAdded, isOpening } from "./puzzleKeys";

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;

/** The dice to play, such as 6-5, or 4×2 for what is left of a passed group. */
export const diceToPlay = ({ dice, owed }: Query) =>
  ltr(diceText(dice ?? [], { steps_owed: owed?.steps }));

export function questionLine({ position, doubled }: Puzzle) {
  if (position.dice) return t("puzzles.play", { dice: diceToPlay(position) });
  if (isNaming(position)) return t("puzzles.name");
  return t(doubled ? "puzzles.take" : cubeKey("puzzles.double", position));
}

/** The plays that led to an opening. */
export function openingLine({ line }: Puzzle) {
  if (!line) return undefined;
  if (!line.length) return t("puzzles.first_roll");
  const plays = line.map(({ dice, play }) => ltr(`${diceText(dice)}: ${play}`));
  return t("puzzles.after", { plays: plays.join(t("separator")) });
}

/** The position with the solver's score first. That of a doubled player is stored as the doubler's. */
export function solversScore({ position, doubled }: Puzzle): Query {
  const { match } = position;
  if (!match || !doubled) return position;
  const turned = { ...match, mover_away: match.opponent_away, opponent_away: match.mover_away };
  return { ...position, match: turned };
}

/** The puzzle's leak, or else where it came from. */
export function kindLine(puzzle: Puzzle) {
  if (has(`leak.${puzzle.leak}`)) return t(`leak.${puzzle.leak}`);
  if (isOpening(puzzle)) return t("puzzles.set.openings");
  return t(isAdded(puzzle) ? "puzzles.set.added" : "coach.blunder");
}

/** The players of a match, with the names that the app gives by itself translated. */
export function matchTitle({ title, imported }: StoredStudy) {
  const names = title.split(" – ");
  const isOfThisApp = !imported || areOwnNames(names);
  return names.map((name) => isolated(usualName(name, isOfThisApp))).join(" – ");
}

/** A play or a double as it is written, or the name of a cube action. */
export const choiceName = ({ position }: Puzzle, { name }: Pick<JudgedChoice, "name">) =>
  position.dice || isNaming(position) ? playText(name) : cubeActionName(name, position);

/** The rows of a solution's table. A double is chosen by its name, and a play by its result. */
export const candidatesOf = ({ plays, doubles }: Solution): Candidate[] => [
  ...plays,
  ...doubles.map((double) => ({ ...doubleAsCandidate(double), result: doubleName(double.die) })),
];

export const gradeLine = ({ grade, loss }: JudgedChoice) =>
  loss > 0 ? `${t(`coach.${grade}`)} ${ltr(signed(-loss))}` : t(`coach.${grade}`);

export const reasonOf = ({ position }: Puzzle, { reason, name }: JudgedChoice) =>
  reason && reasonLine(reasonAt(reason, position), name);

/** The choices to speak of, each after its label. A rival is what the best is explained against. */
export function labelledChoices({ best, answer, made, rival }: Solution) {
  const isRepeated = answer !== null && answer.choice === made?.choice;
  const labelled: [string, JudgedChoice | null][] = [
    [isRepeated ? "puzzles.answer_again" : "puzzles.answer", answer],
    ["puzzles.made", isRepeated ? null : made],
    ["puzzles.rival", rival],
  ];
  const isJustTheBest = (choice: JudgedChoice) =>
    choice === answer && choice.choice === best.choice;
  return labelled.flatMap(([key, choice]) =>
    choice && !isJustTheBest(choice) ? [{ label: t(key), choice }] : [],
  );
}

/** A time to come, such as "in 10 minutes" or "in 3 days". */
export function timeUntil(time: number) {
  const wait = time - Date.now();
  const words = new Intl.RelativeTimeFormat(locale());
  const minutes = Math.max(Math.round(wait / MINUTE_MS), 1);
  const hours = Math.round(wait / HOUR_MS);
  if (minutes < 60) return words.format(minutes, "minute");
  return hours < 24 ? words.format(hours, "hour") : words.format(Math.round(wait / DAY_MS), "day");
}

export function scheduleLine(puzzle: Puzzle) {
  if (isNew(puzzle)) return t("puzzles.new");
  if (puzzle.due <= Date.now()) return t("puzzles.is_due");
  return t("puzzles.returns", { when: timeUntil(puzzle.due) });
}
