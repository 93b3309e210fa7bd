// Starting matches. The next Quick Match is prepared ahead, so it opens before Python has started.
import generated from "../generated/catalogue.json";
import { build } from "../generated/runtime.json";
import { language } from "../locales";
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
import { read, write } from "../storage/store";
import { ask } from "../worker/client";
import type { Action, Begun, Catalogue, Reply, Setup, VariantView, View } from "../worker/messages";

export const catalogue = generated as unknown as Catalogue;

const ENTROPY_BYTES = 112;

/** A match with the events that need no tap already played. None of it has been shown. */
export interface Prepared {
  build: string;
  /** The set-up that it was made for, as JSON. */
  setup: string;
  begun: Begun;
  replies: Reply[];
  roll?: Reply;
}

export const variantOf = (key: string) =>
  catalogue.variants.find((variant) => variant.key === key) as VariantView;

export function lastSetup(mode: Mode): Setup {
  const first = catalogue.first_setups[language()] as Setup;
  const last = preferences.value.setups[mode];
  if (last && variantOf(last.variant)) return last;
  return mode === "computer" ? first : { ...first, level: null, names: ["", ""] };
}

export const drawEntropy = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(ENTROPY_BYTES)), (byte) =>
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

/** Asks about a match. A worker that has died, or lost track, starts again from storage. */
export async function aboutMatch<T>(
  view: View,
  question: (at: { match: string; seq: number }) => Promise<T>,
) {
  const at = { match: view.id, seq: view.seq };
  try {
    return await question(at);
  } catch (error) {
    if (!["not_open", "worker"].includes(Problem.of(error).code)) throw error;
    if ((await reopen(view.id)).seq !== view.seq) throw new Problem("elsewhere");
    return question(at);
  }
}

export function request(view: View, what: Action): Promise<Reply> {
  const seed = Math.floor(Math.random() * 2 ** 31);
  return aboutMatch(view, (at) => ask("act", { ...at, action: what, seed }, view.nets));
}

export const foresee = ({ id, seq }: View) => ask("foresee", { match: id, seq });

export async function forfeit(mode: Mode, current: Current) {
  await saveReply(mode, current, await request(await reopen(current.id), action("forfeit")));
}

export async function startMatch(mode: Mode, setup: Setup, entropy = drawEntropy(), phrase = "") {
  const begun = await ask("begin", { setup, entropy, phrase, started: new Date().toISOString() });
  await saveBegun(mode, begun);
  prefer({ setups: { ...preferences.value.setups, [mode]: setup } });
}

const fits = (prepared: Prepared | undefined, setup: Setup) =>
  prepared?.build === build && prepared.setup === JSON.stringify(setup);

let preparing: Promise<void> | undefined;

export function prepareQuickMatch() {
  preparing ??= prepare().finally(() => {
    preparing = undefined;
  });
  return preparing;
}

async function prepare() {
  const setup = lastSetup("computer");
  if (fits(await read((store) => store.get<Prepared>("prepared")), setup)) return;
  const begun = await ask("begin", { setup, entropy: drawEntropy(), phrase: "", started: "" });
  const replies: Reply[] = [];
  let { view } = begun;
  while (view.automatic) {
    const reply = await request(view, action("advance"));
    if (reply.view.ended || reply.notices.length) return;
    replies.push(reply);
    view = reply.view;
  }
  const roll = view.phase === "roll" ? await foresee(view) : undefined;
  await write((store) =>
    store.put("prepared", { build, setup: JSON.stringify(setup), begun, replies, roll }),
  );
}

/** Starts a match like the last one. Returns what is left to show if it had been prepared. */
export async function startQuickMatch(): Promise<Prepared | undefined> {
  const setup = lastSetup("computer");
  const prepared = await write(async (store) => {
    const found = await store.get<Prepared>("prepared");
    await store.delete("prepared");
    return found;
  });
  if (!prepared || !fits(prepared, setup)) return void (await startMatch("computer", setup));
  const header = { ...prepared.begun.header, started: new Date().toISOString() };
  await saveBegun("computer", { ...prepared.begun, header }, prepared.replies);
  reopen(prepared.begun.view.id).catch(() => {}); // Python's copy lacks the date
  return prepared;
}

export const runningMatches = async () => ({
  computer: await currentMatch("computer"),
  pass: await currentMatch("pass"),
});
