// How a draft begins, becomes an imported match, and is opened again for a correction.
import { drawEntropy } from "../../base/entropy";
import { encoded } from "../../base/files";
import { Problem } from "../../base/problem";
import { language } from "../../locales";
import { finishDraft, keepDraft, type RealDiceStudy, storedDrafts } from "../../storage/drafts";
import { importedFile, keepFile } from "../../storage/studies";
import { go } from "../../ui/router";
import { ask } from "../../worker/client";
import type { DraftDetails, KeptDraft, Setup, StoredDraft } from "../../worker/messages";

const ID_BYTES = 8;

/** A move as a review numbers it. The game is counted from 1. */
export interface NumberedMove {
  game: number;
  line: number;
  side: number;
}

let moveToCorrect: NumberedMove | undefined;

/** The move from which the player has just come to correct it. It is given only once. */
export function takeMoveToCorrect() {
  const move = moveToCorrect;
  moveToCorrect = undefined;
  return move;
}

async function keepNewDraft(draft: StoredDraft, replaces: string | null) {
  const id = drawEntropy(ID_BYTES);
  const changed = new Date().toISOString();
  await keepDraft({ id, revision: 1, changed, replaces, score: [0, 0], draft });
  return id;
}

/** Stores a new draft, and opens it. */
export async function beginDraft(setup: Setup, details: DraftDetails) {
  const draft = await ask("begin_draft", { setup, details });
  go(`real_dice/${await keepNewDraft(draft, null)}`);
}

/** Stores a draft as an imported match, in place of any that it corrects. Returns that match's id. */
export async function saveAsMatch(kept: KeptDraft) {
  const file = encoded(await ask("draft_as_file", { draft: kept.draft }));
  const study = await ask("study", { file, language: language(), is_stored: false });
  await keepFile(study, file, language());
  await finishDraft(kept, study.id);
  return study.id;
}

async function draftThatCorrects({ id, real_dice }: RealDiceStudy) {
  const begun = (await storedDrafts()).find(({ replaces }) => replaces === id);
  if (begun) return begun.id;
  const file = await importedFile(id);
  if (!file) throw new Problem("no_match");
  const draft = await ask("draft_from_file", { file, level: real_dice.level ?? null });
  return keepNewDraft(draft, id);
}

/** Opens a stored match as a draft again. The match stays as it is until the draft is finished. */
export async function reopenMatch(study: RealDiceStudy, move?: NumberedMove) {
  const id = await draftThatCorrects(study);
  moveToCorrect = move;
  go(`real_dice/${id}`, { replace: true });
}
