// Starting matches, and asking Python about them.

import { propose, transact } from "../career/career";
import generated from "../generated/catalogue.json";
import { language } from "../locales";
import { hosting } from "../shell/hosting";
import { Problem } from "../shell/problem";
import {
  type Current,
  currentMatch,
  type Mode,
  saveBegun,
  savedMatch,
  saveReply,
} from "../storage/matches";
import { prefer, preferences } from "../storage/preferences";
import { tellOtherTabs, type Writer, write } from "../storage/store";
import { ask } from "../worker/client";
import type { Action, Catalogue, Reply, Setup, VariantView, View } from "../worker/messages";

export const catalogue = generated as unknown as Catalogue;

const ENTROPY_BYTES = 112;

export const variantOf = (key: string) =>
  catalogue.variants.find((variant) => variant.key === key) as VariantView;

export function lastSetup(mode: Mode): Setup {
  const first = catalogue.first_setups[hosting.language ?? language()] as Setup;
  const last = preferences.value.setups[mode];
  if (last && variantOf(last.variant)) return last;
  return mode === "pass" ? { ...first, level: null, names: ["", ""] } : first;
}

export const drawEntropy = (bytes = ENTROPY_BYTES) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

export const action = (type: Action["type"], more: Partial<Action> = {}): Action => ({
  type,
  steps: [],
  value: 0,
  ...more,
});

/** Has Python rebuild a match from its stored events. */
export async function reopen(id: string): Promise<View> {
  const saved = await savedMatch(id);
  if (!saved) throw new Problem("no_match");
  return ask("open", { saved });
}

/** Asks again, once `restore` has reopened the match, if the worker has died or lost track. */
export async function reopening<T>(question: () => Promise<T>, restore: () => Promise<unknown>) {
  try {
    return await question();
  } catch (error) {
    if (!["not_open", "worker"].includes(Problem.of(error).code)) throw error;
    await restore();
    return question();
  }
}

/** Asks about a match on this device. */
export function aboutMatch<T>(
  view: View,
  question: (at: { match: string; seq: number }) => Promise<T>,
) {
  async function restore() {
    if ((await reopen(view.id)).seq !== view.seq) throw new Problem("elsewhere");
  }
  return reopening(() => question({ match: view.id, seq: view.seq }), restore);
}

export function request(view: View, what: Action): Promise<Reply> {
  const seed = Math.floor(Math.random() * 2 ** 31);
  return aboutMatch(view, (at) => ask("act", { ...at, action: what, seed }, view.nets));
}

export const foresee = ({ id, seq }: View) => ask("foresee", { match: id, seq });

export async function forfeit(mode: Mode, current: Current) {
  await saveReply(mode, current, await request(await reopen(current.id), action("forfeit")));
}

interface Seating {
  /** A table of the career. Without one the match is practice, unless it is the gauntlet's. */
  table?: string | null;
  entropy?: string;
  phrase?: string;
  /** The player did not choose it, so the next Quick Match will not copy it. */
  isOneOff?: boolean;
}

export async function startMatch(mode: Mode, setup: Setup, seating: Seating = {}) {
  const { table = null, entropy = drawEntropy(), phrase = "" } = seating;
  const begun = await ask("begin", { setup, entropy, phrase, started: new Date().toISOString() });
  const [match, save] = [begun.view.id, (store: Writer) => saveBegun(store, mode, begun)];
  if (mode === "gauntlet") {
    const game = { match, key: setup.variant, opponent: setup.names[1] };
    await transact(() => propose("gauntlet", game), save);
  } else if (table) await transact(() => propose("sit", { match, key: table }), save);
  else await write(save);
  tellOtherTabs();
  if (seating.isOneOff) return;
  const setups = { ...preferences.value.setups, [mode]: setup };
  prefer(mode === "computer" ? { setups, table } : { setups });
}

export const matchPath = (mode: Mode) => (mode === "computer" ? "match" : `match/${mode}`);

export const runningMatches = async () => ({
  computer: await currentMatch("computer"),
  pass: await currentMatch("pass"),
  gauntlet: await currentMatch("gauntlet"),
});
