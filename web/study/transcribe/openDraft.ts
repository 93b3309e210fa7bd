// A draft that is on the screen. Each entry goes to Python, is stored, and only then is shown.
import { type Signal, signal } from "@preact/signals";
import { Problem } from "../../base/problem";
import { t } from "../../locales";
import { keepDraft, storedDraft } from "../../storage/drafts";
import { toast } from "../../ui/notices";
import { variantOf } from "../../worker/catalogue";
import { ask } from "../../worker/client";
import type {
  DraftAction,
  DraftCursor,
  DraftView,
  KeptDraft,
  StoredDraft,
} from "../../worker/messages";
import type { NumberedMove } from "./lifeCycle";

/** Earlier entries can still be taken back one by one, but not earlier corrections. */
const REMEMBERED_CHANGES = 200;

export const isSamePlace = (first: DraftCursor, second: DraftCursor) =>
  first.game === second.game && first.move === second.move;

const isSameDraft = (first: StoredDraft, second: StoredDraft) =>
  JSON.stringify(first) === JSON.stringify(second);

async function loadDraft(id: string) {
  const kept = await storedDraft(id);
  if (!kept) throw new Problem("no_draft");
  return kept;
}

function askPython(
  draft: StoredDraft,
  cursor: DraftCursor | null,
  action: DraftAction | null,
  mayRank: boolean,
) {
  const { variant } = action?.type === "set_up" ? action.setup : draft.setup;
  return ask("edit_draft", { draft, cursor, action, may_rank: mayRank }, variantOf(variant).nets);
}

/** Its methods must not overlap. `Entry` runs them one at a time. */
export class OpenDraft {
  readonly view: Signal<DraftView>;
  private earlier: { draft: StoredDraft; cursor: DraftCursor }[] = [];

  private constructor(
    public kept: KeptDraft,
    view: DraftView,
    private mayRank: boolean,
  ) {
    this.view = signal(view);
  }

  /** Loads a draft, with the cursor at its first fault or at its end. */
  static async load(id: string, mayRank: boolean) {
    const kept = await loadDraft(id);
    const { draft, view } = await askPython(kept.draft, null, null, mayRank);
    const opened = new OpenDraft(kept, view, mayRank);
    await opened.keep(draft, view);
    return opened;
  }

  /** Carries out an action at the cursor. */
  async act(action: DraftAction) {
    const before = { draft: this.kept.draft, cursor: this.view.value.cursor };
    await this.show(before.draft, before.cursor, action);
    if (isSameDraft(before.draft, this.kept.draft)) return;
    this.earlier = [...this.earlier, before].slice(-REMEMBERED_CHANGES);
  }

  /** Moves the cursor. With null it goes to the first fault, or else to the end. */
  goTo(cursor: DraftCursor | null) {
    return this.show(this.kept.draft, cursor, null);
  }

  /** Moves the cursor to a move that a review has named. */
  async goToNumbered({ game, line, side }: NumberedMove) {
    await this.goTo({ game: game - 1, move: 0 });
    const move = this.view.value.moves.findIndex(
      (each) => each.line === line && each.side === side,
    );
    if (move > 0) await this.goTo({ game: game - 1, move });
  }

  /** Undoes the last change. Before the first of this visit, it takes back the last entry. */
  async undo() {
    const last = this.earlier.at(-1);
    if (last) await this.show(last.draft, last.cursor, null);
    else await this.show(this.kept.draft, null, { type: "take_back" });
    this.earlier.pop();
  }

  async allowRanking(mayRank: boolean) {
    if (mayRank === this.mayRank) return;
    this.mayRank = mayRank;
    await this.goTo(this.view.value.cursor);
  }

  /** Shows whatever another tab has made of the draft. */
  async catchUp() {
    const kept = await loadDraft(this.kept.id);
    if (kept.revision === this.kept.revision) return;
    this.kept = kept;
    this.earlier = [];
    await this.goTo(null);
  }

  private async show(draft: StoredDraft, cursor: DraftCursor | null, action: DraftAction | null) {
    const reply = await askPython(draft, cursor, action, this.mayRank);
    await this.keep(reply.draft, reply.view);
    this.view.value = reply.view;
    for (const { key, values } of reply.notices) toast(t(key, values));
  }

  private async keep(draft: StoredDraft, view: DraftView) {
    const hasSameScore = view.final_score.join() === this.kept.score.join();
    if (hasSameScore && isSameDraft(draft, this.kept.draft)) return;
    const revision = this.kept.revision + 1;
    const changed = new Date().toISOString();
    const kept = { ...this.kept, revision, changed, score: view.final_score, draft };
    await keepDraft(kept);
    this.kept = kept;
  }
}
