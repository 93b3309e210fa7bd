// A restore can bring back a match whose end this device has seen. That end revealed the house's
// seed, so the match must not go on, and the device keeps what it had.
import { read } from "../../storage/store";
import type { Reader } from "../../storage/transaction";
import { useLoaded } from "../../ui/hooks";
import type { Entry } from "../../worker/messages";
import { call } from "../api";
import { keepOnlineMatches } from "../history/keptMatches";
import type { MatchView } from "../httpTypes";
import { useLive } from "../live/useLive";

async function storedEnd(store: Reader, code: string) {
  const lastKey = (await store.keys(`events/${code}/`)).at(-1);
  const last = lastKey ? (await store.get<Entry[]>(lastKey))?.at(-1) : undefined;
  return last?.type === "ended" ? last : undefined;
}

/** The house's seed, from the match's record or else its last entry, if this device has either. */
const revealedSeed = ({ code, commitment }: MatchView) =>
  read(async (store): Promise<string | undefined> => {
    const record = await store.get<string>(`record/${commitment}`);
    if (record) return JSON.parse(record).dice?.seed;
    return (await storedEnd(store, code))?.seed ?? undefined;
  });

/** Has the server void a running match of the player's if this device knows its seed, and returns
 * the match as it then stands. One that has only just ended is not affected. */
export async function voidedIfSeedIsKnown(match: MatchView): Promise<MatchView> {
  if (match.status === "over" || match.side === null) return match;
  const seed = await revealedSeed(match).catch(() => undefined);
  if (!seed) return match;
  const path = { code: match.code };
  const ended = await call("POST", "matches/{code}/known-seed", { path, body: { seed } }).catch(
    (problem) => {
      if (problem.code !== "bad_seed") throw problem;
      return match; // a damaged record must not keep him from his table
    },
  );
  // The copy is only a convenience, so a full disk must not hide the answer.
  await keepOnlineMatches([ended]).catch(() => {});
  return ended;
}

/** Does so on any screen, so that the opponent is protected before this player next looks. */
export function useVoidingByItself() {
  const tables = useLive("account/tables").value?.tables ?? [];
  const codes = tables.map(({ code }) => code).join();
  useLoaded(() => Promise.all(tables.map(voidedIfSeedIsKnown)), [codes], true);
}

/** Whether this device holds an end of the match that a restore has since undone. */
export async function hasLostEnding({ code, commitment, seq, result, ending }: MatchView) {
  if (!ending?.was_restored || !result) return false;
  return read(async (store) => {
    const end = await storedEnd(store, code);
    if (end) return end.seq !== seq || end.reason !== result.reason;
    // A match with no winner has no record, so any that this device has is of another end.
    return result.winner === null && (await store.get(`record/${commitment}`)) !== undefined;
  });
}
