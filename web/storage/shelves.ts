// The profiles that this device keeps besides the open one. Each has a shelf in the store.
//
//   shelf/NAME         whose profile it is, and its last set-ups
//   shelved/NAME/KEY   each of its rows, under the key that it has while the profile is open
//
// An account's shelf is named by the account's id. One of the device's own is `own-N`.
import { storedCareer } from "./career";
import { hasEarnings, type StoredCareer } from "./careerRow";
import { MATCH_ROWS } from "./matchRows";
import { OWNER_KEY, type Owner, type ProfileAccount, storedOwner } from "./owner";
import type { LastSetups } from "./preferences";
import type { Reader, Writer } from "./transaction";

export interface Shelf {
  name: string;
  /** Null for one of the device's own. */
  account: ProfileAccount | null;
  /** The number of exchanges before it was put away, by which shelves are ordered. */
  order: number;
  lastSetups: LastSetups;
  /** It has been added to an account, and only running matches are left. */
  isAdded?: boolean;
}

/** How much a profile holds. */
export interface Contents {
  matches: number;
  running: number;
  hasCareer: boolean;
  isEmpty: boolean;
}

const ROWS_AT_A_TIME = 200;
/** Events stay where they are: they are most of the rows, and are read only through a header. */
const NOT_SHELVED = /^(owner$|shelf\/|shelved\/|events\/)/;

const prefixOf = (shelf: Shelf) => `shelved/${shelf.name}/`;

/** The latest first. */
export const shelves = async (store: Reader) =>
  (await store.list<Shelf>("shelf/")).sort((a, b) => b.order - a.order);

/** Reads a shelf's rows as if its profile were open. */
export function onShelf(store: Reader, shelf: Shelf): Reader {
  const base = prefixOf(shelf);
  return {
    get: (key) => store.get(base + key),
    list: (prefix) => store.list(base + prefix),
    keys: async (prefix) => (await store.keys(base + prefix)).map((key) => key.slice(base.length)),
  };
}

export async function contentsOf(profile: Reader): Promise<Contents> {
  const idsUnder = async (prefix: string) =>
    (await profile.keys(prefix)).map((key) => key.slice(prefix.length));
  const ids = await Promise.all(["record/", "study/", "draft/"].map(idsUnder));
  const matches = new Set(ids.flat()).size;
  const running = (await profile.keys("current/")).length;
  const puzzles = (await profile.keys("puzzle/")).length;
  const hasCareer = hasEarnings(await profile.get<StoredCareer>("career"));
  return { matches, running, hasCareer, isEmpty: !(matches || running || puzzles || hasCareer) };
}

async function move(store: Writer, keys: string[], from: string, to: string) {
  async function moveRow(key: string) {
    await store.put(to + key, await store.get(from + key));
    await store.delete(from + key);
  }
  for (let first = 0; first < keys.length; first += ROWS_AT_A_TIME) {
    await Promise.all(keys.slice(first, first + ROWS_AT_A_TIME).map(moveRow));
  }
}

/** Puts the open profile on its shelf, and opens the one on `wanted`, or else an empty one. */
export async function exchange(
  store: Writer,
  wanted: Shelf | undefined,
  next: Pick<Owner, "account" | "login">,
  lastSetups: LastSetups,
) {
  const { account, exchanges } = await storedOwner(store);
  const { revision } = await storedCareer(store);
  const shelf = { name: account?.id ?? `own-${exchanges}`, account, order: exchanges, lastSetups };
  await store.delete("prepared"); // it names a revision of the career, and is made again
  const openKeys = (await store.keys("")).filter((key) => !NOT_SHELVED.test(key));
  await move(store, openKeys, "", prefixOf(shelf));
  await store.put(`shelf/${shelf.name}`, shelf);
  if (wanted) {
    await move(store, await onShelf(store, wanted).keys(""), prefixOf(wanted), "");
    await store.delete(`shelf/${wanted.name}`);
  }
  // A change that was worked out for the other career must not fit this one.
  const career = await storedCareer(store);
  await store.put("career", { ...career, revision: Math.max(revision, career.revision) + 1 });
  await store.put(OWNER_KEY, { version: 1, ...next, exchanges: exchanges + 1 });
}

/** Rows that the open profile takes over as they are, unless it has them. */
const FINISHED_ROWS = [...MATCH_ROWS, "library", "puzzle", "draft"];

/** Moves all that is finished from a shelf into the open profile, whose career the caller has
 * merged. Running matches stay on the shelf, with the career that must settle them. */
export async function takeFinished(store: Writer, shelf: Shelf) {
  const profile = onShelf(store, shelf);
  const running = (await profile.list<{ id: string }>("current/")).map(({ id }) => id);
  for (const key of await profile.keys("")) {
    const [kind = "", id = ""] = key.split("/");
    const isFinished = FINISHED_ROWS.includes(kind) && !running.includes(id);
    if (isFinished && (await store.get(key)) === undefined) {
      await store.put(key, await profile.get(key));
    }
    if (isFinished || !running.length) await store.delete(prefixOf(shelf) + key);
  }
  if (running.length) await store.put(`shelf/${shelf.name}`, { ...shelf, isAdded: true });
  else await store.delete(`shelf/${shelf.name}`);
}
