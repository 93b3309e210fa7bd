// Quick Match. The next one is prepared ahead, so that it opens before Python has started.
import { career, commit, propose } from "../career/career";
import { build } from "../generated/runtime.json";
import { Problem } from "../shell/problem";
import { type Change, storedCareer } from "../storage/career";
import { saveBegun } from "../storage/matches";
import { preferences } from "../storage/preferences";
import { read, tellOtherTabs, type Writer, write } from "../storage/store";
import { ask } from "../worker/client";
import type { Begun, Reply, Setup, TableView } from "../worker/messages";
import {
  action,
  catalogue,
  drawEntropy,
  foresee,
  lastSetup,
  reopen,
  request,
  startMatch,
} from "./starting";

/** A match with the events that need no tap already played. None of it has been shown. */
export interface Prepared {
  build: string;
  /** The choices that it was made for, as JSON. */
  choices: string;
  begun: Begun;
  replies: Reply[];
  roll?: Reply;
  /** Its stake, which is taken only when it starts. */
  stake?: Change;
}

export const tableOf = (key: string | null | undefined) =>
  catalogue.tables.find((table) => table.key === key);

/** That table, or the best below it at which the player can sit. */
export function tableWithin(key: string | null | undefined): TableView | undefined {
  const [wanted, view] = [tableOf(key), career.value];
  if (!wanted || !view) return wanted;
  const most = Math.min(wanted.stake, view.balance.coins);
  const fits = ({ stake, opens_at }: TableView) => stake <= most && opens_at <= view.level;
  return catalogue.tables.findLast(fits) ?? catalogue.tables[0];
}

/** A table sets the opponent, and is played from the usual position to a fixed length. */
export const atTable = (setup: Setup, table: TableView | undefined): Setup =>
  table ? { ...setup, level: table.opponent, start: null, length: setup.length ?? 3 } : setup;

/** Like the last match. The very first is at the cheapest table. */
export function quickChoices() {
  const { table: last, setups } = preferences.value;
  const table = tableWithin(
    last === undefined && !setups.computer ? catalogue.tables[0]?.key : last,
  );
  return { setup: atTable(lastSetup("computer"), table), table: table?.key ?? null };
}

const isReady = async (prepared: Prepared | undefined) =>
  prepared?.build === build &&
  prepared.choices === JSON.stringify(quickChoices()) &&
  (!prepared.stake || prepared.stake.revision === (await read(storedCareer)).revision);

let preparing: Promise<unknown> = Promise.resolve();

export function prepareQuickMatch() {
  preparing = preparing.then(prepare, prepare);
  return preparing;
}

async function prepare() {
  if (await isReady(await read((store) => store.get<Prepared>("prepared")))) return;
  const { setup, table } = quickChoices();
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
  const stake = table ? await propose("sit", { match: view.id, key: table }) : undefined;
  const choices = JSON.stringify({ setup, table });
  await write((store) => store.put("prepared", { build, choices, begun, replies, roll, stake }));
}

/** Starts a match like the last one. Returns what is left to show if it had been prepared. */
export async function startQuickMatch(): Promise<Prepared | undefined> {
  const prepared = await write(async (store) => {
    const found = await store.get<Prepared>("prepared");
    await store.delete("prepared");
    return found;
  });
  try {
    if (prepared && (await isReady(prepared))) return await start(prepared);
  } catch (error) {
    if (Problem.of(error).code !== "overtaken") throw error;
  }
  const { setup, table } = quickChoices();
  await startMatch("computer", setup, { table });
}

async function start(prepared: Prepared) {
  const { begun, replies, stake } = prepared;
  const header = { ...begun.header, started: new Date().toISOString() };
  const save = (store: Writer) => saveBegun(store, "computer", { ...begun, header }, replies);
  await (stake ? commit(stake, save) : write(save));
  tellOtherTabs();
  reopen(begun.view.id).catch(() => {}); // Python's copy lacks the date
  return prepared;
}
