// The sets in which puzzles are drilled, listed and exported. A set's name is part of the address:
// `all`, `blunders`, `cube`, `added`, a kind of leak, or `openings-VARIANT`.
import { has, t } from "../../locales";
import { formOf } from "../../play/setupChanges";
import { lastSetup } from "../../play/startMatch";
import { isInUse, puzzlesIn } from "../../storage/puzzles";
import { read } from "../../storage/store";
import { catalogue, variantOf } from "../../worker/catalogue";
import { ask } from "../../worker/client";
import type { Puzzle } from "../../worker/messages";
import { isNaming } from "../verdict/doubles";
import { searchOlderReviews } from "./olderReviews";
import { isAdded, isOpening } from "./puzzleKeys";
import { costliestFirst, withoutRepeats } from "./session";

const OPENINGS = "openings-";

export interface PuzzleSet {
  name: string;
  /** The costliest first, and openings in the order in which to learn them. */
  puzzles: Puzzle[];
  deleted: Puzzle[];
  /** The leaks that the player has puzzles of, the costliest first. */
  leaks: string[];
  /** He has no puzzles of his own yet, so he has been given the openings in their place. */
  isForNewPlayer: boolean;
}

export const MIXED_SETS = ["all", "blunders", "cube", "added"];

export const OPENING_SETS = catalogue.variants
  .filter(({ key, games }) => games.includes(key))
  .map(({ key }) => OPENINGS + key);

export const isLeak = (name?: string): name is string => has(`leak.${name}`);

/** The variant of a set of openings, or nothing for another set. */
export const variantOfSet = (name: string) =>
  OPENING_SETS.includes(name) ? name.slice(OPENINGS.length) : undefined;

export function setTitle(name: string) {
  const variant = variantOfSet(name);
  if (variant) return t("puzzles.set.openings_of", { game: t(`variant.${variant}`) });
  return t(isLeak(name) ? `leak.${name}` : `puzzles.set.${name}`);
}

/** The openings of the game that the player last played against the computer. */
export const ownOpenings = () => OPENINGS + variantOf(lastSetup("computer").variant).games[0];

const computedOpenings = new Map<string, Puzzle[]>();

/** An opening is stored only once the player has answered, annotated or deleted it. */
async function openingsOf(variant: string, stored: Puzzle[]) {
  const openings =
    computedOpenings.get(variant) ??
    (await ask("opening_puzzles", { variant }, formOf({ variant, options: {} }).nets));
  computedOpenings.set(variant, openings);
  const byKey = new Map(stored.map((puzzle) => [puzzle.key, puzzle]));
  return openings.map((opening) => byKey.get(opening.key) ?? opening);
}

function leaksByCost(puzzles: Puzzle[]) {
  const costs = new Map<string, number>();
  for (const { leak, loss = 0 } of puzzles) {
    if (isLeak(leak)) costs.set(leak, (costs.get(leak) ?? 0) + loss);
  }
  return [...costs].sort(([, a], [, b]) => b - a).map(([leak]) => leak);
}

/** The first release stored no loss, and made puzzles only of blunders. */
const isBlunder = (puzzle: Puzzle) =>
  !isOpening(puzzle) && !isAdded(puzzle) && (puzzle.loss ?? Infinity) > catalogue.blunder;

function isMember(name: string, puzzle: Puzzle) {
  if (name === "blunders") return isBlunder(puzzle);
  if (name === "cube") return !puzzle.position.dice && !isNaming(puzzle.position);
  return name === "all" || name === puzzle.leak;
}

/** What a set says while it has no puzzles. */
export const emptyLine = (name: string) =>
  t(has(`puzzles.none_${name}`) ? `puzzles.none_${name}` : "puzzles.none");

async function membersOf(name: string, stored: Puzzle[]) {
  const variant = variantOfSet(name);
  if (variant) return openingsOf(variant, stored);
  if (name === "added") return stored.filter(isAdded);
  return withoutRepeats(costliestFirst(stored.filter((puzzle) => isMember(name, puzzle))));
}

/** Loads the set that an address names. Any other address is of all the player's puzzles. */
export async function loadSet(wanted: string): Promise<PuzzleSet> {
  let rows = await read(puzzlesIn);
  if (await searchOlderReviews(rows)) rows = await read(puzzlesIn);
  const stored = rows.filter(({ is_outdated }) => !is_outdated);
  const isNamed = [...MIXED_SETS, ...OPENING_SETS].includes(wanted) || isLeak(wanted);
  const isForNewPlayer = !isNamed && stored.every(isOpening);
  const unnamed = isForNewPlayer ? ownOpenings() : "all";
  const name = isNamed ? wanted : unnamed;
  const members = await membersOf(name, stored);
  return {
    name,
    puzzles: members.filter(isInUse),
    deleted: members.filter(({ is_deleted }) => is_deleted),
    leaks: leaksByCost(stored.filter(isInUse)),
    isForNewPlayer,
  };
}
