// Matches with real dice that are still being entered.
//
//   draft/ID          a draft, with its revision
//   closed-draft/ID   a draft that was finished or deleted here, so that no backup brings it back
//
// A finished draft is an imported match, whose study has the key `real_dice`.
import { Problem } from "../base/problem";
import type { KeptDraft, StoredStudy } from "../worker/messages";
import { dropMatch } from "./deletion";
import { announceDigestsChange } from "./digests";
import { read, tellOtherTabs, write } from "./store";
import type { Reader, Writer } from "./transaction";

/** The study of a match that was entered here. `level` is the computer's, if it played. */
export interface RealDiceStudy extends StoredStudy {
  real_dice: { level: string | null };
}

export const isRealDice = (study?: StoredStudy): study is RealDiceStudy =>
  Boolean((study as Partial<RealDiceStudy> | undefined)?.real_dice);

export const draftsIn = (store: Reader) => store.list<KeptDraft>("draft/");

/** Every draft, the latest first. */
export const storedDrafts = async () =>
  (await read(draftsIn)).sort((first, second) => second.changed.localeCompare(first.changed));

export const storedDraft = (id: string) => read((store) => store.get<KeptDraft>(`draft/${id}`));

async function requireRevision(store: Reader, id: string, revision: number) {
  const stored = await store.get<KeptDraft>(`draft/${id}`);
  if ((stored?.revision ?? 0) !== revision) throw new Problem("overtaken");
}

/** Stores the next revision of a draft, unless another tab has done so. The first is 1. */
export async function keepDraft(kept: KeptDraft) {
  await write(async (store) => {
    await requireRevision(store, kept.id, kept.revision - 1);
    await store.put(`draft/${kept.id}`, kept);
  });
  tellOtherTabs();
}

async function closeDraft(store: Writer, id: string) {
  await store.delete(`draft/${id}`);
  await store.put(`closed-draft/${id}`, true);
}

export async function deleteDraft(id: string) {
  await write((store) => closeDraft(store, id));
  tellOtherTabs();
}

/** Closes a draft whose match has been stored as `studyId`, and drops the match that it corrects. */
export async function finishDraft(kept: KeptDraft, studyId: string) {
  const { id, revision, replaces } = kept;
  const { level } = kept.draft.setup;
  await write(async (store) => {
    await requireRevision(store, id, revision);
    const study = await store.get<StoredStudy>(`study/${studyId}`);
    if (!study) throw new Problem("no_match");
    const former = replaces ? await store.get<StoredStudy>(`study/${replaces}`) : undefined;
    const knownSide = level ? 0 : (former?.side ?? null);
    const ownSide = knownSide !== null && { side: knownSide, is_side_by_name: false };
    await store.put(`study/${studyId}`, { ...study, ...ownSide, real_dice: { level } });
    if (former && former.id !== studyId) await dropMatch(store, former.id);
    await closeDraft(store, id);
  });
  tellOtherTabs();
  announceDigestsChange();
}

/** Adds the drafts of an imported profile that this device lacks, or has in an older state. */
export async function addDrafts(store: Writer, drafts: KeptDraft[]) {
  for (const imported of drafts) {
    if (await store.get(`closed-draft/${imported.id}`)) continue;
    const own = await store.get<KeptDraft>(`draft/${imported.id}`);
    if (own && own.changed >= imported.changed) continue;
    // A tab that has the draft open must see that it has changed.
    const revision = own ? Math.max(own.revision + 1, imported.revision) : imported.revision;
    await store.put(`draft/${imported.id}`, { ...imported, revision });
  }
}
