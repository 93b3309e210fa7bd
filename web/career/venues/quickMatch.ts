// Quick Match: a match like the last one, at the same venue. The next one is prepared ahead and
// stored under the key `prepared`, so that it opens before Python has started.

import { Problem } from "../../base/problem";
import { build } from "../../generated/runtime.json";
import { reopen } from "../../play/matchCommands";
import { type PreparedMatch, prepareMatch, savePrepared } from "../../play/preparedMatch";
import { requireNets } from "../../play/requireNets";
import { lastSetup } from "../../play/startMatch";
import { type Change, storedCareer } from "../../storage/career";
import { preferences } from "../../storage/preferences";
import { read, tellOtherTabs, write } from "../../storage/store";
import type { Writer } from "../../storage/transaction";
import { catalogue } from "../../worker/catalogue";
import { commit, propose } from "../career";
import { startAtVenue } from "./startAtVenue";
import { atVenue, nearestVenue } from "./venues";

interface PreparedQuickMatch extends PreparedMatch {
  /** The release that prepared it. No other release reads any further. */
  build: string;
  /** The choices that it was made for, as JSON. */
  choices: string;
  /** Its stake, which is taken only when it starts. */
  stake?: Change;
}

/** The set-up and the venue of the next Quick Match. The very first is at the cheapest venue. */
export function quickChoices() {
  const { table: lastVenue, setups } = preferences.value;
  const isFirstMatch = lastVenue === undefined && !setups.computer;
  const [cheapest] = catalogue.venues;
  const venue = nearestVenue(isFirstMatch ? cheapest?.key : lastVenue);
  return { setup: atVenue(lastSetup("computer"), venue), venue: venue?.key ?? null };
}

/** Whether the release, the player's choices and the career are still those it was made for. */
async function isUpToDate(prepared: PreparedQuickMatch | undefined): Promise<boolean> {
  if (prepared?.build !== build) return false;
  if (prepared.choices !== JSON.stringify(quickChoices())) return false;
  return !prepared.stake || prepared.stake.revision === (await read(storedCareer)).revision;
}

let preparing: Promise<unknown> = Promise.resolve();

/** Prepares the next Quick Match, unless an up-to-date one is stored. Calls take turns. */
export function prepareQuickMatch() {
  preparing = preparing.then(prepare, prepare);
  return preparing;
}

async function prepare() {
  if (await isUpToDate(await read((store) => store.get<PreparedQuickMatch>("prepared")))) return;
  const choices = quickChoices();
  try {
    await requireNets(choices.setup);
  } catch {
    return; // Quick Match will say what is missing.
  }
  const match = await prepareMatch(choices.setup);
  if (!match) return;
  const stake = choices.venue
    ? await propose({ type: "pay_stake", match: match.started.view.id, venue: choices.venue })
    : undefined;
  const prepared: PreparedQuickMatch = {
    ...match,
    seat: choices.venue,
    build,
    choices: JSON.stringify(choices),
    stake,
  };
  await write((store) => store.put("prepared", prepared));
}

/** Starts a Quick Match. It returns the match if it was prepared, and so has an opening to show. */
export async function startQuickMatch(): Promise<PreparedMatch | undefined> {
  const prepared = await write(async (store) => {
    const found = await store.get<PreparedQuickMatch>("prepared");
    await store.delete("prepared");
    return found;
  });
  try {
    if (prepared && (await isUpToDate(prepared))) return await startPrepared(prepared);
  } catch (error) {
    if (Problem.of(error).code !== "overtaken") throw error;
  }
  const { setup, venue } = quickChoices();
  await startAtVenue(setup, venue);
  return undefined;
}

async function startPrepared(prepared: PreparedQuickMatch) {
  const save = (store: Writer) => savePrepared(store, prepared);
  await (prepared.stake ? commit(prepared.stake, save) : write(save));
  tellOtherTabs();
  reopen(prepared.started.view.id).catch(() => {}); // Python's copy lacks the date
  return prepared;
}
