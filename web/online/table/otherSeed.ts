import type { CheckedLog } from "./checkedLog";

/** Whether it is only to be expected that the seat's seed is not this device's.
 * Otherwise the server may have put a seed of its own in the player's place. */
export function isOtherSeedUsual(log: Pick<CheckedLog, "isDaily" | "header" | "entries">) {
  const { isDaily, header, entries } = log;
  const wasOwnSeedReplaced = Boolean(header?.has_sent_hash);
  const hasPlayedElsewhere = entries.some(
    (entry) => entry.type === "event" && entry.id !== undefined && entry.side === header?.side,
  );
  // Only in a daily match can another device begin the sealing again.
  if (isDaily) return hasPlayedElsewhere || !wasOwnSeedReplaced;
  return hasPlayedElsewhere && !wasOwnSeedReplaced;
}
