// What the player is in the middle of entering: a die, some notation, or steps on the board.
// Keys and taps wait in one queue, so he can type ahead of Python.
import { batch, computed, signal } from "@preact/signals";
import { Problem } from "../../base/problem";
import { startStaging } from "../../play/startStaging";
import type { DraftAction, DraftCursor } from "../../worker/messages";
import { isSamePlace, type OpenDraft } from "./openDraft";
import { playsMatching, typedNumber } from "./typedPlays";
import { isNaming } from "./words";

/** Besides its usual way, a turn can be given another roll, or have its checkers set freely. */
export type Mode = "usual" | "rerolling" | "free";

export class Entry {
  /** The first die of a roll, or the notation so far. */
  readonly typed = signal("");
  readonly mode = signal<Mode>("usual");
  readonly isResigning = signal(false);
  readonly problem = signal<Problem | undefined>(undefined);
  /** How many keys and taps have yet to be carried out. */
  readonly waiting = signal(0);
  /** The row of the list of plays that the arrow keys have chosen. */
  private readonly chosenRow = signal<number | undefined>(undefined);
  private queue = Promise.resolve();
  private failures = 0;

  constructor(readonly draft: OpenDraft) {}

  get view() {
    return this.draft.view.value;
  }

  get isAtEnd() {
    return isSamePlace(this.view.cursor, this.view.end);
  }

  get wantsDice() {
    const { awaits } = this.view;
    return ["opening", "roll", "naming"].includes(awaits) || this.mode.value === "rerolling";
  }

  get isNaming() {
    return isNaming(this.view, this.mode.value === "rerolling");
  }

  /** Whether the turn at the cursor can be given other dice. A ladder's later groups cannot. */
  get canReroll() {
    const { choice, moves, cursor } = this.view;
    const origin = moves[cursor.move]?.origin;
    return choice !== null && (origin === undefined || origin === "named");
  }

  /** The roll that is waiting for its play, unless the player is changing that roll. */
  get choice() {
    return this.wantsDice ? null : this.view.choice;
  }

  readonly listedPlays = computed(() =>
    playsMatching(this.choice?.candidates ?? [], this.typed.value),
  );

  readonly stagedPlay = computed(() => {
    const { choice } = this;
    if (!choice || this.mode.value === "free") return undefined;
    return startStaging(choice.turn, this.view.board.stacks);
  });

  /** The play that Enter would make. An unranked list has none until he has chosen or typed. */
  readonly highlighted = computed(() => {
    const plays = this.listedPlays.value;
    const typed = this.typed.value;
    const row = this.chosenRow.value;
    const number = typedNumber(typed);
    if (this.mode.value === "free" || this.stagedPlay.value?.made.value.length) return undefined;
    if (row !== undefined) return plays[row];
    if (number) return plays[number - 1];
    if (typed.trim()) return plays[0];
    const entered = plays.find((play) => play.is_entered);
    // A stray Enter must not put the engine's choice in place of a play that he has entered.
    const isUnplayed = this.view.moves[this.view.cursor.move]?.play === null;
    return entered ?? (this.choice?.is_ranked && isUnplayed ? plays[0] : undefined);
  });

  /** Runs a task after those before it. If one fails, those that were typed ahead are dropped,
   * because they were meant for a position that has not come about. */
  enqueue(task: () => unknown): Promise<void> {
    const failuresBefore = this.failures;
    this.waiting.value += 1;
    this.queue = this.queue.then(async () => {
      try {
        if (this.failures === failuresBefore) await task();
      } catch (error) {
        await this.fail(Problem.of(error));
      }
      this.waiting.value -= 1;
    });
    return this.queue;
  }

  /** Runs a task for a tap, unless the screen that was tapped is about to change. */
  tap(task: () => unknown) {
    if (!this.waiting.value) this.enqueue(task);
  }

  type(text: string) {
    batch(() => {
      this.typed.value = text;
      this.chosenRow.value = undefined;
      this.problem.value = undefined;
    });
  }

  setMode(mode: Mode) {
    this.type("");
    this.mode.value = mode;
  }

  async enterDie(die: number) {
    if (!this.wantsDice) return;
    const first = this.isNaming ? die : Number(this.typed.value);
    if (first) await this.act({ type: "roll", dice: [first, die] });
    else this.type(String(die));
  }

  moveHighlight(rows: number) {
    const plays = this.listedPlays.value;
    const present = this.highlighted.value;
    const row = present ? plays.indexOf(present) + rows : 0;
    this.stagedPlay.value?.undoAll();
    this.chosenRow.value = Math.max(0, Math.min(row, plays.length - 1));
  }

  /** What Enter and Confirm do. */
  async confirm() {
    const staged = this.stagedPlay.value;
    const text = this.highlighted.value?.play ?? this.typed.value.trim();
    if (this.mode.value === "free") await this.act({ type: "keep" });
    else if (this.choice && text) await this.act({ type: "notation", text });
    else if (staged?.node.value.complete)
      await this.act({ type: "play", steps: staged.steps.value });
    else if (this.view.awaits === "go_on") await this.act({ type: "go_on" });
    else if (this.view.can_skip) await this.act({ type: "skip" });
  }

  async act(action: DraftAction) {
    await this.draft.act(action);
    this.setMode(action.type === "move_checker" ? "free" : "usual");
  }

  async goTo(cursor: DraftCursor | null) {
    await this.draft.goTo(cursor);
    this.setMode("usual");
  }

  /** Undoes the smallest thing that can be undone. */
  async undo() {
    const staged = this.stagedPlay.value;
    if (this.typed.value) return this.type("");
    if (staged?.made.value.length) return staged.undo();
    const { cursor } = this.view;
    await this.draft.undo();
    const isSameTurn = isSamePlace(cursor, this.view.cursor) && this.view.choice !== null;
    this.setMode(this.mode.value === "free" && isSameTurn ? "free" : "usual");
  }

  /** Gives up whatever is under way, and then the correction itself. */
  async cancel() {
    if (this.typed.value || this.mode.value !== "usual") this.setMode("usual");
    else if (this.stagedPlay.value?.made.value.length) this.stagedPlay.value.undoAll();
    else await this.goTo(this.view.end);
  }

  /** Shows what another tab has entered. */
  async catchUp() {
    const before = this.view;
    await this.draft.catchUp();
    if (this.view !== before) this.setMode("usual");
  }

  private async fail(problem: Problem) {
    if (problem.code === "overtaken") await this.catchUp().catch(() => {});
    this.failures += 1;
    if (this.wantsDice) this.type("");
    this.problem.value = problem;
  }
}
