// Runs an online match: checks each entry in Python, stores it, and only then shows or answers it.

import { batch, signal } from "@preact/signals";
import { Problem } from "../../base/problem";
import { errorSentence } from "../../locales/problems";
import { freeTimeAt, reservesAt } from "../../play/countdown";
import { MatchController } from "../../play/matchController";
import { toast } from "../../ui/notices";
import { go } from "../../ui/router";
import { catalogue } from "../../worker/catalogue";
import { ask } from "../../worker/client";
import type {
  Action,
  AnsweredCommand,
  ClientFrame,
  Command,
  EntriesFrame,
  OnlineStep,
  OnlineView,
  PresenceFrame,
  RefusedFrame,
  ServerFrame,
  View,
  WelcomeFrame,
} from "../../worker/messages";
import { socketAddress } from "../api";
import { onwardFrom } from "../daily/onward";
import { SHORT_TIME_MS, shortTimeLeft } from "../daily/timeLeft";
import { noteLook } from "../daily/turnsInMind";
import type { DailyGames } from "../httpTypes";
import { KeptSocket } from "../keptSocket";
import { follow } from "../live/connection";
import { login } from "../login";
import { PresentNames } from "../moderation/presentNames";
import { followRefusal } from "../moderation/socketRefusals";
import { CheckedLog } from "./checkedLog";
import { helloFrame } from "./hello";
import { newCommandId, Outbox } from "./outbox";
import { Playback } from "./playback";
import { type RestoreNews, restoreNewsIn, showPhrase, tellOfOtherSeed } from "./tableNotices";

const CLOCK_TICK_MS = 250;
/** After any other refusal of a command, the player just gets his turn back. */
const REFUSALS_TO_EXPLAIN = ["too_soon", "already_refused"];

type Absences = PresenceFrame["away"];

export class OnlineMatch extends MatchController {
  readonly online = signal<OnlineView | undefined>(undefined);
  readonly socket = signal<KeptSocket<ClientFrame, ServerFrame> | undefined>(undefined);
  /** The server's time since when the opponent has been away, or null while he is here. */
  readonly opponentAwaySince = signal<number | null>(null);
  /** Whether a phrase would reach the opponent. None is kept for later. */
  readonly isOpponentHere = signal(false);
  /** The server's time, a few times a second. */
  readonly now = signal(0);
  /** The player's daily games, once this match has turned out to be one. */
  readonly dailyGames = signal<DailyGames | undefined>(undefined);
  /** A restore that the player has yet to read about. */
  readonly restoreNews = signal<RestoreNews | undefined>(undefined);
  readonly playback = new Playback(this.scene, (step, isStaged) => this.show(step, isStaged));
  private readonly log: CheckedLog;
  private readonly outbox = new Outbox((command) => this.socket.value?.send(command));
  private readonly names = new PresentNames(() => this.nearSeat);
  private stopFollowing?: () => void;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly ticker = setInterval(() => {
    this.now.value = this.socket.value?.now ?? 0;
  }, CLOCK_TICK_MS);

  constructor(
    readonly code: string,
    date?: Date,
  ) {
    super();
    this.log = new CheckedLog(code, date);
    this.enqueue(() => this.start());
  }

  get ownSide() {
    return this.log.header?.side;
  }

  get isWatching() {
    return this.log.isWatching;
  }

  get reserves(): [number, number] | undefined {
    const clock = this.online.value?.clock;
    return clock ? reservesAt(clock, this.now.value) : undefined;
  }

  get freeTime() {
    const clock = this.online.value?.clock;
    return clock ? freeTimeAt(clock, this.now.value) : undefined;
  }

  override timeInWords(side: number) {
    const wait = this.online.value?.daily;
    if (!wait?.sides.includes(side) || this.playback.isInRecap.value) return undefined;
    const leftMs = wait.deadline - this.now.value;
    return { text: shortTimeLeft(leftMs), isShort: leftMs < SHORT_TIME_MS };
  }

  override get waysOnward() {
    const wait = this.online.value?.daily;
    if (!wait || wait.sides.includes(0) || this.playback.isRunning.value || this.isWatching)
      return undefined;
    return onwardFrom(this.code, this.dailyGames.value);
  }

  override close() {
    if (!this.scene.isClosed && !this.playback.isRunning.value) this.noteLookAt(this.online.value);
    super.close();
    this.stopFollowing?.();
    this.names.close();
    clearInterval(this.ticker);
    this.socket.value?.close();
  }

  override act(action: Action) {
    if (action.type === "forfeit") this.endMatch("forfeit");
    else super.act(action);
  }

  /** Gives up the match, or claims it. Neither waits for the player's turn or for an animation. */
  endMatch(type: "forfeit" | "claim") {
    const command: Command = { type, id: newCommandId(), seq: this.log.entries.length };
    this.socket.value?.send(command);
    this.enqueue(() => this.outbox.keep(command));
  }

  say(phrase: string) {
    this.socket.value?.send({ type: "phrase", phrase });
  }

  protected carryOut(action: Action) {
    const seqOnScreen = this.online.value?.view.seq;
    clearTimeout(this.timer);
    this.isBusy.value = true;
    this.enqueue(async () => {
      if (seqOnScreen !== this.log.entries.length) return; // another device of this player has acted
      const given = { action, command_id: newCommandId() };
      const command = await this.log.aboutMatch((at) => ask("say_online", { ...at, ...given }));
      this.outbox.keep(command);
      this.socket.value?.send(command);
    });
  }

  protected override gameUpTo({ seq }: View) {
    return this.log.gameUpTo(seq);
  }

  /** The seat of the player at the bottom of the screen. A spectator sits behind the host. */
  private get nearSeat() {
    return this.log.header?.side ?? 0;
  }

  /** Runs work after all earlier work. A failure closes the match, and is shown in its place. */
  private enqueue(work: () => void | Promise<void>) {
    this.queue = this.queue
      .then(() => (this.scene.isClosed ? undefined : work()))
      .catch((error) => {
        this.problem.value = Problem.of(error);
        this.close();
      });
  }

  private async start() {
    this.names.follow(this.code, () => this.enqueue(() => this.showPresentNames()));
    await this.log.load();
    if (this.scene.isClosed) return;
    this.socket.value = new KeptSocket<ClientFrame, ServerFrame>(
      socketAddress(this.code),
      () => helloFrame(login.value?.token, this.log.lastEntryToName, catalogue.understands),
      (frame) => this.enqueue(() => this.receive(frame)),
    );
  }

  /** A frame of a type that this release does not know is passed over. */
  private async receive(frame: ServerFrame) {
    switch (frame.type) {
      case "welcome":
        await this.log.sitDown(frame.side);
        if (this.log.isDaily && (await this.log.giveUpWhatWasLost(frame.entries))) {
          this.outbox.clear();
          this.online.value = undefined;
        }
        this.noteAbsences(frame.away);
        return this.takeEntries(frame);
      case "entries":
        return this.takeEntries(frame);
      case "presence":
        return this.noteAbsences(frame.away);
      case "phrase":
        return showPhrase(this.scene, this.online.value?.view.setup, frame, this.nearSeat);
      case "refused":
        return this.takeRefusal(frame);
    }
  }

  /** Absence means nothing in a daily match, so it is not shown there. */
  private noteAbsences([host, joiner]: Absences) {
    const since = this.nearSeat === 0 ? joiner : host;
    this.isOpponentHere.value = since === null;
    this.opponentAwaySince.value = this.log.isDaily ? null : since;
  }

  private async takeRefusal(frame: RefusedFrame) {
    await followRefusal(frame.code);
    const answered = await this.outbox.settle(frame, this.ownSide, this.online.value);
    if (!answered.length) return;
    const problem = new Problem(frame.code, frame.detail);
    if (problem.code === "mismatch") throw problem;
    if (REFUSALS_TO_EXPLAIN.includes(problem.code)) toast(errorSentence(problem));
    this.offerTurnIfDue();
  }

  private async takeEntries(frame: WelcomeFrame | EntriesFrame) {
    const fresh = frame.entries.filter(({ seq }) => seq > this.log.entries.length);
    const steps = await this.log.check(fresh, this.online.value !== undefined);
    const latest = steps.at(-1)?.online;
    await this.log.keep(fresh, latest);
    if (this.log.isDaily) this.joinDailyGames();
    const answered = await this.outbox.settle(frame, this.ownSide, latest ?? this.online.value);
    if (!latest) return;

    if (latest.reason || this.isWatching) this.restoreNews.value = undefined;
    else this.restoreNews.value = restoreNewsIn(fresh, latest) ?? this.restoreNews.value;
    tellOfOtherSeed(this.log, fresh, this.online.value, latest);
    // Only the first of these plays can be the one that lies staged on the board.
    const wasStaged = this.stagedPlay.value !== undefined && answered.some(isAcceptedMove);
    const stagedStep = wasStaged ? steps.find(({ event }) => event?.type === "move") : undefined;
    clearTimeout(this.timer);
    this.isBusy.value = true;
    this.noteLookAt(latest);
    await this.playback.run(steps, {
      stagedStep,
      before: this.online.value,
      wasAway: frame.type === "welcome",
      isDaily: this.log.isDaily,
      isWatching: this.isWatching,
    });
    if (latest.finished && !this.scene.isClosed)
      go(`result/${this.isWatching ? this.code : latest.finished.summary.id}`, { replace: true });
    else this.offerTurnIfDue();
  }

  private joinDailyGames() {
    this.opponentAwaySince.value = null;
    if (this.isWatching || this.scene.isClosed) return;
    this.stopFollowing ??= follow("account/daily", ({ value }) => {
      this.dailyGames.value = value;
    });
  }

  private noteLookAt(online: OnlineView | undefined) {
    if (online?.terms.days && !this.isWatching) noteLook(this.code, !online.view.automatic);
  }

  private offerTurnIfDue() {
    const view = this.online.value?.view;
    if (view && !view.automatic && this.outbox.isEmpty) this.offerTurn(view);
  }

  private showPresentNames() {
    const { online, names, scene } = this;
    if (online.value) online.value = names.inOnlineView(online.value);
    if (scene.view.value) scene.view.value = names.inView(scene.view.value);
  }

  private async show({ event, online: asLogged }: OnlineStep, isStaged: boolean) {
    const online = this.names.inOnlineView(asLogged);
    const { view } = online;
    batch(() => {
      this.online.value = online;
      this.now.value = this.socket.value?.now ?? 0;
      if (isStaged) this.scene.board.value = view.board;
      this.stagedPlay.value = undefined;
    });
    await this.scene.present({ event, view, notices: [] }, isStaged);
  }
}

function isAcceptedMove({ command, refusal }: AnsweredCommand) {
  return command.type === "move" && !refusal;
}
