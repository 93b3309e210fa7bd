// How many workers the background may use, so that whatever the player is doing stays quick.

/** Screens that show the work or wait for it. */
const WATCHING = ["library", "insights"];
/** Screens that give the engine nothing to do. Home is the one with no name. */
const QUIET = ["", "history", "profile", "result", "settings", "missions", "bazaar", "gauntlet"];

/** After so long on quiet screens, work that nobody is waiting for may begin. */
const SETTLING_MS = 5000;
/** Result is waiting for its match's review, which lets only the score and the rewards go first. */
const RESULT_SETTLING_MS = 600;

export const settlingMs = (screen: string) =>
  screen === "result" ? RESULT_SETTLING_MS : SETTLING_MS;

export interface Circumstances {
  screen: string;
  /** The player has given files or names to the library, and is waiting for the outcome. */
  isImporting: boolean;
  /** He has stayed on quiet screens for a while, and so is not just passing through. */
  hasSettled: boolean;
  cores: number;
  /** The most workers that the device's cores and memory allow. */
  most: number;
}

export const isQuiet = (screen: string) => QUIET.includes(screen) || WATCHING.includes(screen);

export function workerShare({ screen, isImporting, hasSettled, cores, most }: Circumstances) {
  if (WATCHING.includes(screen)) return most;
  if (isImporting) return isQuiet(screen) ? most : Math.min(most, cores - 1);
  return isQuiet(screen) && hasSettled ? 1 : 0;
}
