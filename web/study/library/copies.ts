// Taking a match into the library once, however many files hold it.
import { dropMatch } from "../../storage/deletion";
import { announceDigestsChange } from "../../storage/digests";
import { storedRecord } from "../../storage/matches";
import { read, write } from "../../storage/store";
import { putFile } from "../../storage/studies";
import { studiesWithOpening } from "../../storage/studyRows";
import type { Writer } from "../../storage/transaction";
import type { Python } from "../../worker/client";
import type { MatchFacts, StoredStudy, Study } from "../../worker/messages";
import { type MatchFile, matchFile } from "../matchFile";

type Ask = Python["ask"];

/** A study that holds the same match as a new file. */
interface Copy {
  kept: StoredStudy;
  /** The new file has more of the match, and takes the study's place. */
  isOutdone: boolean;
}

/** Whether the shorter of two matches that open alike is the start of the longer one. */
async function isOneCutShort(ask: Ask, source: MatchFile, kept: StoredStudy, actions: number) {
  // A match that was reviewed from the server's record has no file here to compare.
  const other = await matchFile(kept.id, storedRecord).catch(() => undefined);
  if (!other) return false;
  const start = await ask("start_identity", { ...source, actions });
  return start === (await ask("start_identity", { ...other, actions }));
}

async function copyOf(ask: Ask, source: MatchFile, facts: MatchFacts, others: StoredStudy[]) {
  for (const kept of others) {
    if (kept.facts?.identity !== facts.identity) continue;
    // Until a file is reviewed, nothing is lost by taking one that also says when it was played.
    const isUnreviewed = kept.imported && kept.prs.length === 0;
    return { kept, isOutdone: isUnreviewed && !kept.facts.date && facts.date !== null };
  }
  for (const kept of others) {
    const keptActions = kept.facts?.actions ?? facts.actions;
    if (keptActions === facts.actions) continue;
    if (await isOneCutShort(ask, source, kept, Math.min(keptActions, facts.actions))) {
      return { kept, isOutdone: kept.imported && facts.actions > keptActions };
    }
  }
  return undefined;
}

let lastAdmission: Promise<unknown> = Promise.resolve();

/** Stores a file that has been read as `study`, unless a copy of its match is here.
 * Returns the id of the study that holds the match.
 *
 * `alongside` runs first in the same transaction, and can call the storing off with false. */
export function admit(
  ask: Ask,
  source: MatchFile,
  study: Study,
  alongside?: (store: Writer, isCopy: boolean) => Promise<boolean>,
): Promise<string> {
  async function storeOnce() {
    const { id, facts } = study;
    const alike = facts ? await read((store) => studiesWithOpening(store, facts.opening)) : [];
    const isSameFile = alike.some((kept) => kept.id === id);
    const copy: Copy | undefined =
      facts && !isSameFile ? await copyOf(ask, source, facts, alike) : undefined;
    const isWanted = !copy || copy.isOutdone;
    await write(async (store) => {
      const mayStore = (await alongside?.(store, isSameFile || copy !== undefined)) ?? true;
      if (!mayStore || !isWanted) return;
      if (copy) await dropMatch(store, copy.kept.id);
      await putFile(store, study, source.file, source.language);
    });
    announceDigestsChange();
    return isWanted ? id : copy.kept.id;
  }
  // Two copies that are read at once by two workers must still find each other.
  const admission = lastAdmission.then(storeOnce);
  lastAdmission = admission.catch(() => {});
  return admission;
}
