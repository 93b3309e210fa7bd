// Runs one mode's match: sends each action to Python, stores the reply, and only then shows it.
import { batch, signal } from "@preact/signals";
import { Problem } from "../base/problem";
import { t } from "../locales";
import { subject } from "../locales/phrases";
import { seatOf } from "../storage/career";
import {
  amendCurrent,
  currentMatch,
  keepHelped,
  keepTimeOut,
  type Mode,
  saveReply,
} from "../storage/matches";
import { paced, preferences } from "../storage/preferences";
import { onChangeElsewhere } from "../storage/store";
import { clearToast, toast } from "../ui/notices";
import { go } from "../ui/router";
import type { Action, Reply, StepView, View } from "../worker/messages";
import { type Hint, isDecision, type Objection, objectionTo, showHint } from "./advice";
import { DeepHints } from "./deepHints";
import { foreseeRoll, reopen, replyTo } from "./matchCommands";
import { LAST_LOOK_MS, MatchController } from "./matchController";
import { PassAndPlayClock } from "./passAndPlayClock";
import type { StartQuickMatch } from "./preparedMatch";
import { sequelOf } from "./sequels";

export class LocalMatch extends MatchController {
  private readonly clock = signal<PassAndPlayClock | undefined>(undefined);
  /** The tutor's objection to the staged play, or to a cube decision. */
  readonly tutorWarning = signal<Objection | null>(null);
  readonly hint = signal<Hint | null>(null);
  readonly deepHints = new DeepHints();
  /** A forfeit that was chosen while the computer was playing. */
  private queuedForfeit?: Action;
  /** Another tab has played on while this one was busy. */
  private isStale = false;
  private foreseenRoll?: Reply;
  /** The tutor's last objection, if the player closed it without an answer. */
  private dismissed: Objection | null = null;
  /** The tutor judges a roll in place of a double beforehand, so that Roll need not wait. */
  private objectionToRoll?: { view: View; objection: Promise<Objection | null> };
  private readonly stopListening = onChangeElsewhere(() => this.refresh());

  constructor(readonly mode: Mode) {
    super();
    document.addEventListener("visibilitychange", this.catchUpClock);
  }

  /** Whether this is a free match against the computer. Only there does the coach help. */
  get isPractice(): boolean {
    return Boolean(this.scene.view.value?.setup.level) && !this.seat.value;
  }

  get reserves() {
    return this.clock.value?.reading.clock;
  }

  get freeTime() {
    return this.clock.value?.reading.freeTime;
  }

  /** Resumes the mode's match. If there is none, it calls `startQuickMatch` if given one. */
  open(startQuickMatch?: StartQuickMatch) {
    return this.run(async () => {
      if (startQuickMatch && !(await currentMatch(this.mode))) {
        const prepared = await startQuickMatch();
        if (prepared) {
          this.seat.value = prepared.seat ?? null;
          this.scene.show(prepared.started.view);
          this.foreseenRoll = prepared.roll;
          await this.scene.hurryThrough(prepared.replies);
          return;
        }
      }
      await this.load();
    });
  }

  override close() {
    super.close();
    this.deepHints.close();
    this.clock.value?.pause();
    document.removeEventListener("visibilitychange", this.catchUpClock);
    this.stopListening();
  }

  /** Stores each tick, as a page that is reloaded or killed gets no time to store anything. */
  private storeClock() {
    const view = this.scene.view.value;
    const reading = this.clock.value?.reading;
    if (view && reading) amendCurrent(this.mode, view, reading).catch(() => {});
  }

  /** While this tab was hidden, the clock may have run in another. */
  private readonly catchUpClock = async () => {
    if (document.hidden || !this.clock.value) return;
    const current = await currentMatch(this.mode).catch(() => undefined);
    if (current && current.id === this.scene.view.value?.id) this.clock.value.catchUpWith(current);
  };

  /** With the tutor on, a poor play or cube decision first brings a warning. */
  override act(action: Action) {
    const view = this.scene.view.value as View;
    if (this.isBusy.value) {
      if (action.type === "forfeit") this.queuedForfeit = action;
    } else if (this.isTutored && isDecision(action, view)) this.actIfSound(action, view);
    else super.act(action);
  }

  protected carryOut(action: Action) {
    if (this.heedsDismissedWarning(action)) this.markAsHelped();
    // In a ladder the next dice come at once, and the hint would seem to be about them.
    const toasted = this.hint.value?.toasted;
    if (toasted) clearToast(toasted);
    this.run(() => this.perform(action));
  }

  private get isTutored(): boolean {
    return preferences.value.tutor && this.isPractice;
  }

  /** Carries out a decision, unless the tutor objects to it. */
  private async actIfSound(action: Action, view: View) {
    const steps = this.stagedPlay.value?.steps.value;
    const foreseen = this.objectionToRoll;
    const isForeseen = action.type === "roll" && foreseen?.view === view;
    this.isBusy.value = true;
    const objection = await (isForeseen ? foreseen.objection : objectionTo(action, view));
    this.isBusy.value = false;
    if (this.scene.isClosed) return;
    if (this.isStale || this.queuedForfeit) return this.run(() => this.load());
    if (this.stagedPlay.value?.steps.value !== steps) return;
    if (objection) this.tutorWarning.value = objection;
    else super.act(action);
  }

  /** Carries out the action that the tutor has objected to. */
  insist() {
    const objection = this.tutorWarning.value;
    this.tutorWarning.value = null;
    if (objection && objection.seq === this.scene.view.value?.seq) super.act(objection.action);
  }

  /** Closes the tutor's warning, and leaves the staged play as it is. */
  dismissWarning() {
    this.dismissed = this.tutorWarning.value;
    this.tutorWarning.value = null;
  }

  /** Follows the tutor's warning, by taking back the whole staged play. He has now had help. */
  thinkAgain() {
    this.markAsHelped();
    this.tutorWarning.value = null;
    this.stagedPlay.value?.undoAll();
  }

  /** Closing a warning is no help, but changing one's mind after it is. */
  private heedsDismissedWarning(action: Action): boolean {
    const { dismissed } = this;
    const view = this.scene.view.value as View;
    if (dismissed?.seq !== view.seq || !isDecision(action, view)) return false;
    return JSON.stringify(action) !== JSON.stringify(dismissed.action);
  }

  private markAsHelped() {
    const view = this.scene.view.value as View;
    keepHelped(view.id).catch(() => {}); // The next action reports a full disk.
  }

  /** Takes back the staged play, and shows what the strongest level would do. */
  async askForHint() {
    const view = this.scene.view.value as View;
    this.thinkAgain();
    const deepHints = preferences.value.deepHints ? this.deepHints : undefined;
    this.hint.value = await showHint(view, deepHints);
  }

  /** Follows what another tab has done to the match. */
  private async refresh() {
    const current = await currentMatch(this.mode).catch(() => undefined);
    const view = this.scene.view.value;
    if (!view || (current?.id === view.id && current.seq === view.seq)) return;
    if (this.isBusy.value) this.isStale = true;
    else this.run(() => this.load());
  }

  private async load() {
    const current = await currentMatch(this.mode);
    const shown = this.scene.view.value;
    this.isStale = false;
    this.tutorWarning.value = null;
    if (!current) {
      if (!this.scene.isClosed) go(shown ? `result/${shown.id}` : "", { replace: true });
      return this.close();
    }
    const view = current.view ?? (await reopen(current.id));
    this.seat.value = await seatOf(current.id);
    this.stagedPlay.value = undefined;
    this.foreseenRoll = current.roll;
    this.scene.show(view, current.marks ?? []);
    if (current.view) reopen(current.id).catch(() => {}); // so that the first tap finds it open
    // The setting decides only for a new match, since an import can change it under a running one.
    const hasClock = current.seq === 0 ? preferences.value.clock : Boolean(current.clock);
    if (this.mode === "pass" && hasClock) {
      this.clock.value?.pause();
      this.clock.value = new PassAndPlayClock(view.setup, current, {
        onChange: () => this.storeClock(),
        onTimeOut: (side) => this.timeOut(side),
      });
    }
  }

  private timeOut(side: number) {
    const view = this.scene.view.value as View;
    toast(t("match.out_of_time", subject(view.setup, side)), { lasting: true });
    keepTimeOut(view.id, side).catch(() => {}); // storing the forfeit reports a full disk
    this.act({ type: "forfeit", side });
  }

  /** Does `work`, and then all that follows without a tap. */
  private async run(work: () => Promise<void>): Promise<void> {
    clearTimeout(this.timer);
    batch(() => {
      this.isBusy.value = true;
      this.problem.value = null;
    });
    try {
      await work();
      await this.playUntilATapIsNeeded();
    } catch (error) {
      const problem = Problem.of(error);
      if (problem.code === "elsewhere") return this.run(() => this.load());
      this.problem.value = problem;
      this.clock.value?.pause();
      return;
    }
    if (this.scene.isClosed) return;
    return this.isStale ? this.run(() => this.load()) : this.handOver();
  }

  private async playUntilATapIsNeeded() {
    while (!this.scene.isClosed) {
      const view = this.scene.view.value as View;
      await this.clock.value?.passTo(view.actor);
      const forfeit = this.queuedForfeit;
      this.queuedForfeit = undefined;
      if (view.is_over || this.scene.isClosed) return;
      if (forfeit) await this.perform(forfeit);
      else if (view.automatic) await this.perform({ type: "advance" });
      else return;
    }
  }

  /** Python's reply, or at once the one that was foreseen. */
  private fastestReplyTo(view: View, action: Action): Reply | Promise<Reply> {
    const asked = replyTo(view, action);
    const foreseen = action.type === "roll" && this.foreseenRollAfter(view);
    if (!foreseen) return asked;
    asked.catch(() => {}); // Python only has to keep up, and reopens the match if it has not
    return foreseen;
  }

  private foreseenRollAfter({ id, seq, phase }: View): Reply | undefined {
    const after = this.foreseenRoll?.view;
    const follows = phase === "roll" && after?.id === id && after.seq === seq + 1;
    return follows ? this.foreseenRoll : undefined;
  }

  /** Only a head start: without it, Roll asks Python as any other action does. */
  private async prepareRoll(view: View) {
    const roll = this.foreseenRollAfter(view) ?? (await foreseeRoll(view));
    this.foreseenRoll = roll;
    await amendCurrent(this.mode, view, { roll, marks: this.scene.marks.value });
  }

  /** The steps that stay marked on the board: those of a play that the next player did not make. */
  private marksAfter({ event, view }: Reply): StepView[] {
    if (event.type === "move") return event.side === 1 || view.is_shared ? event.steps : [];
    return event.type === "next_game" ? [] : this.scene.marks.value;
  }

  /** Asks for an action, stores the reply, and shows it. */
  private async perform(action: Action) {
    const before = this.scene.view.value as View;
    const reply = await this.fastestReplyTo(before, action);
    const { event, view } = reply;
    const marks = this.marksAfter(reply);
    await saveReply(this.mode, before, reply, { marks, ...this.clock.value?.reading });
    const wasStaged = this.stagedPlay.value !== undefined;
    batch(() => {
      if (wasStaged && action.type === "play") this.scene.board.value = view.board;
      this.stagedPlay.value = undefined;
    });
    await this.scene.present(reply, wasStaged);
    // Each play of a long turn has free time of its own, which stopping the clock brings about.
    if (sequelOf(event)) await this.clock.value?.passTo(null);
    // One tap on Roll both sets up the next game and rolls, if the player starts that game.
    const mustStillRoll = event.type === "next_game" && view.phase === "roll" && !view.automatic;
    if (mustStillRoll) await this.perform(action);
  }

  /** Gives the turn to the player, or goes on to Result if the match is over. */
  private async handOver() {
    const view = this.scene.view.value as View;
    this.clock.value?.run();
    if (view.is_over) {
      if (view.ended) await this.scene.pauses.linger(paced(LAST_LOOK_MS));
      if (!this.scene.isClosed) go(`result/${view.id}`, { replace: true });
      return;
    }
    this.offerTurn(view);
    if (view.phase === "roll" && !this.isBusy.value) this.prepareRoll(view).catch(() => {});
    if (view.can_double && this.isTutored) {
      this.objectionToRoll = { view, objection: objectionTo({ type: "roll" }, view) };
    }
  }
}
