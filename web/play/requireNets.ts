// Making sure of the computer's net before a match takes a stake, or replaces another match.
import { Problem } from "../base/problem";
import { catalogue } from "../worker/catalogue";
import { keepNet } from "../worker/keptNets";
import type { Setup } from "../worker/messages";
import { formOf } from "./setupChanges";

/** Fetches those of a game's nets that come when needed, or fails with "no_net". */
export async function fetchNetsOf(setup: Setup) {
  const areHere = await Promise.all(formOf(setup).nets.map(keepNet));
  if (areHere.includes(false)) throw new Problem("no_net");
}

/** The same, unless this match's players do without a net. */
export async function requireNets(setup: Setup) {
  if (setup.level && !catalogue.levels_without_net.includes(setup.level)) await fetchNetsOf(setup);
}
