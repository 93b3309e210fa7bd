// Gives the player's share of a daily match's dice while he is elsewhere in the app.
import { useEffect } from "preact/hooks";
import { route } from "../../ui/router";
import { catalogue } from "../../worker/catalogue";
import type { ClientFrame, ServerFrame, WelcomeFrame } from "../../worker/messages";
import { socketAddress } from "../api";
import { KeptSocket } from "../keptSocket";
import { useLive } from "../live/useLive";
import { login } from "../login";
import { CheckedLog } from "../table/checkedLog";
import { helloFrame } from "../table/hello";

const LONGEST_VISIT_MS = 60_000;

/** One visit at a time, because Python keeps one online match open. */
let visits: Promise<void> = Promise.resolve();

export function useSealingByItself() {
  const turns = useLive("account/daily").value?.your_turn ?? [];
  const due = turns.filter(({ task }) => task === "seal").map(({ match }) => match);
  useEffect(() => {
    let isCurrent = true;
    for (const { code } of due) {
      // After a failure the match stays under "Your turn", and its table says what is wrong.
      visits = visits.then(() => (isCurrent ? visit(code) : undefined)).catch(() => {});
    }
    return () => {
      isCurrent = false;
    };
  }, [due.map(({ code, seq }) => `${code} ${seq}`).join()]);
}

/** Sends what is owed, and leaves at the answer. Only a device that has sat there has a seed. */
async function visit(code: string) {
  const log = new CheckedLog(code);
  await log.load();
  const isOnScreen = route.peek().toUpperCase() === `TABLE/${code}`;
  if (!log.entries.length || isOnScreen) return;
  const { promise: done, resolve: leave } = promiseOfLeaving();
  const socket = new KeptSocket<ClientFrame, ServerFrame>(
    socketAddress(code),
    () => helloFrame(login.value?.token, log.lastEntryToName, catalogue.understands),
    async (frame) => {
      if (frame.type === "entries" || frame.type === "refused") leave();
      if (frame.type !== "welcome") return;
      const owed = await owedAfter(frame, log).catch(() => undefined);
      if (owed) socket.send(owed);
      else leave();
    },
  );
  await done;
  socket.close();
}

function promiseOfLeaving() {
  let resolve = () => {};
  const promise = new Promise<void>((settle) => {
    resolve = settle;
    setTimeout(settle, LONGEST_VISIT_MS);
  });
  return { promise, resolve };
}

/** Checks and stores the log first, as the table does. A restore and a new round of the sealing
 * are left to the table: he must hear of the one, and may begin only a few of the other. */
async function owedAfter({ side, entries }: WelcomeFrame, log: CheckedLog) {
  if (entries.some(({ type }) => type === "restored" || type === "event")) return undefined;
  await log.sitDown(side);
  if (await log.giveUpWhatWasLost(entries)) return undefined;
  const fresh = entries.filter(({ seq }) => seq > log.entries.length);
  const latest = (await log.check(fresh, false)).at(-1)?.online;
  await log.keep(fresh, latest);
  return latest?.owed?.type === "reseal" ? undefined : latest?.owed;
}
