// The names under which the player appears in match files. They decide which side was his.
import type { OwnName, OwnNames, StoredStudy } from "../worker/messages";
import { announceBacklog } from "./backlog";
import { announceDigestsChange } from "./digests";
import { read, write } from "./store";
import { NAMES_KEY, ownNamesIn, putStudy, withSideByName } from "./studyRows";
import type { Writer } from "./transaction";

const VERSION = 1;

export const storedOwnNames = () => read(ownNamesIn);

const joined = (names: OwnName[], more: OwnName[]) => [
  ...names,
  ...more.filter(({ key }) => !names.some((name) => name.key === key)),
];

async function putNames(store: Writer, names: OwnName[], changed: number) {
  await store.put(NAMES_KEY, { version: VERSION, names, changed } satisfies OwnNames);
  const studies = await store.list<StoredStudy>("study/");
  const affected = studies.filter((study) => withSideByName(study, names).side !== study.side);
  await Promise.all(affected.map((study) => putStudy(store, study)));
}

async function changeNames(change: (names: OwnName[]) => OwnName[]) {
  await write(async (store) => putNames(store, change(await ownNamesIn(store)), Date.now()));
  announceDigestsChange();
  announceBacklog();
}

export const addOwnNames = (more: OwnName[]) => changeNames((names) => joined(names, more));

export const removeOwnName = (key: string) =>
  changeNames((names) => names.filter((name) => name.key !== key));

/** Adds the names of a profile file to the device's. */
export const joinNames = async (store: Writer, other: OwnNames) =>
  putNames(store, joined(await ownNamesIn(store), other.names), Date.now());

/** Takes the names of a backup if they are newer, so that one that he has removed stays away. */
export async function takeNewerNames(store: Writer, { names, changed }: OwnNames) {
  const own = await store.get<OwnNames>(NAMES_KEY);
  if (!own || changed > own.changed) await putNames(store, names, changed);
}
