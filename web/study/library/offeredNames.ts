import type { OwnName, StoredStudy } from "../../worker/messages";

const OTHER_NAMES_OFFERED = 5;

export interface OfferedName extends OwnName {
  /** In how many imported matches it appears. */
  matches: number;
  isOwn: boolean;
}

/** The player's names, and the commonest others in the matches where his side is not known.
 * The commonest comes first, so that choosing a name does not move it. */
export function offeredNames(studies: StoredStudy[], own: OwnName[]): OfferedName[] {
  const byKey = new Map(own.map((name) => [name.key, { ...name, matches: 0, isOwn: true }]));
  for (const { facts, side } of studies) {
    for (const [index, key] of facts?.name_keys.entries() ?? []) {
      const isOpponent = side !== null && side !== index;
      if (!key || isOpponent) continue;
      const name = facts?.players[index] ?? key;
      const offered = byKey.get(key) ?? { name, key, matches: 0, isOwn: false };
      byKey.set(key, { ...offered, matches: offered.matches + 1 });
    }
  }
  const ranked = [...byKey.values()].sort(
    (first, second) => second.matches - first.matches || (first.key < second.key ? -1 : 1),
  );
  const others = ranked.filter(({ isOwn }) => !isOwn).slice(0, OTHER_NAMES_OFFERED);
  return ranked.filter((name) => name.isOwn || others.includes(name));
}
