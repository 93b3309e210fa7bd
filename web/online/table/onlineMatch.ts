// Runs an online match: checks each entry in Python, stores it, and only then shows or answers it.
// Python also decides what is sent again and what has been answered: see protocol/outbox.py.

import { batch, signal } from "@preact/signals";
import { Problem } from "../../base/problem";
import { t } from "../../locales";
import { playerName } from "../../locales/phrases";
import { errorSentence } from "../../locales/problems";
import { freeTimeAt, reservesAt } from "../../play/countdown";
import { reopening } from "../../play/matchCommands";
import { LAST_LOOK_MS, MatchController } from "../../play/matchController";
import { paced } from "../../storage/preferences";
import { announce, toast } from "../../ui/notices";
import { go } from "../../ui/router";
import { catalogue } from "../../worker/catalogue";
import { ask } from "../../worker/client";
import type {
  Action,
  AnsweredCommand,
  ClientFrame,
  Command,
  EntriesFrame,
  Entry,
  OnlineStep,
  OnlineView,
  PhraseFrame,
  PresenceFrame,
  RefusedFrame,
  ServerFrame,
  View,
  WelcomeFrame,
} from "../../worker/messages";
import { socketAddress } from "../api";
import { onwardFrom } from "../daily/onward";
import { isRestoreNews } from "../daily/recap";
import { roughTimeLeft, SHORT_TIME_MS } from "../daily/timeLeft";
import { noteLook } from "../daily/turnsInMind";
import type { DailyGames } from "../httpTypes";
import { KeptSocket } from "../keptSocket";
import { follow } from "../live/connection";
import { login } from "../login";
import { PresentNames } from "../moderation/presentNames";
import { followRefusal } from "../moderation/socketRefusals";
import { CheckedLog, needsNoOpenMatch } from "./checkedLog";
import { helloFrame } from "./hello";

const CLOCK_TICK_MS = 250;
/** How long the dice of a turn that the server has played for the player lie before his play. */
const FORCED_PLAY_MS = 1400;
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
  /** The board is acting out what happened in a daily match while the player was away. */
  readonly isInRecap = signal(false);
  private readonly isActingOut = signal(false);
  private readonly log: CheckedLog;
  private readonly names = new PresentNames(() => this.nearSeat);
  private stopFollowing?: () => void;
  /** The commands that have no answer yet. Only queued work may change this. */
  private waiting: Command[] = [];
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
    if (!wait?.sides.includes(side) || this.isInRecap.value) return undefined;
    const leftMs = wait.deadline - this.now.value;
    return { text: roughTimeLeft(leftMs), isShort: leftMs < SHORT_TIME_MS };
  }

  override get waysOnward() {
    const wait = this.online.value?.daily;
    if (!wait || wait.sides.includes(0) || this.isActingOut.value || this.isWatching)
      return undefined;
    return onwardFrom(this.code, this.dailyGames.value);
  }

  /** Goes straight to where the match stands. */
  skipRecap() {
    this.isInRecap.value = false;
    this.scene.pauses.skip();
  }

  override close() {
    if (!this.scene.isClosed && !this.isActingOut.value) this.noteLookAt(this.online.value);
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
    this.enqueue(() => void this.waiting.push(command));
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
      this.waiting.push(command);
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
          this.waiting = [];
          this.online.value = undefined;
        }
        this.noteAbsences(frame.away);
        return this.takeEntries(frame);
      case "entries":
        return this.takeEntries(frame);
      case "presence":
        return this.noteAbsences(frame.away);
      case "phrase":
        return this.showPhrase(frame);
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

  private showPhrase({ side, phrase }: PhraseFrame) {
    const setup = this.online.value?.view.setup;
    const shownSide = side === this.nearSeat ? 0 : 1;
    const isKnown = catalogue.phrases.includes(phrase); // a later release may have more
    if (!setup || !isKnown) return;
    const words = t(`phrase.${phrase}`);
    const line = `${playerName(setup, shownSide)}: ${words}`;
    if (shownSide === 0) return toast(line);
    this.scene.say(words);
    announce(line);
  }

  private async takeRefusal(frame: RefusedFrame) {
    await followRefusal(frame.code);
    const answered = await this.settle(frame, this.online.value);
    if (!answered.length) return;
    const problem = new Problem(frame.code, frame.detail);
    if (problem.code === "mismatch") throw problem;
    if (REFUSALS_TO_EXPLAIN.includes(problem.code)) toast(errorSentence(problem));
    this.offerTurnIfDue();
  }

  private async takeEntries(frame: WelcomeFrame | EntriesFrame) {
    const fresh = frame.entries.filter(({ seq }) => seq > this.log.entries.length);
    const isRestored = isRestoreNews(fresh, this.log.entries.length > 0);
    const steps = await this.log.check(fresh, this.online.value !== undefined);
    const latest = steps.at(-1)?.online;
    await this.log.keep(fresh, latest);
    if (this.log.isDaily) this.joinDailyGames();
    const answered = await this.settle(frame, latest ?? this.online.value);
    if (!latest) return;

    if (isRestored && !latest.reason) toast(restoreNotice(fresh, latest), { lasting: true });
    // A daily match is opened many times, and its seeds may change until the first roll.
    const isOtherSeedNews = this.log.isDaily
      ? fresh.some(({ type }) => type === "seed") && latest.status === "playing"
      : !this.online.value?.has_other_seed && !latest.reason;
    // That is usual in a daily match, unless this device had begun to give a seed of its own.
    const lasting = !this.log.isDaily || Boolean(this.log.header?.has_sent_hash);
    if (latest.has_other_seed && isOtherSeedNews) toast(t("online.other_seed"), { lasting });
    // Only the first of these plays can be the one that lies staged on the board.
    const wasStaged = this.stagedPlay.value !== undefined && answered.some(isAcceptedMove);
    const stagedStep = wasStaged ? steps.find(({ event }) => event?.type === "move") : undefined;
    clearTimeout(this.timer);
    this.isBusy.value = true;
    this.noteLookAt(latest);
    await this.actOut(steps, stagedStep, frame.type === "welcome");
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

  private async actOut(steps: OnlineStep[], stagedStep: OnlineStep | undefined, wasAway: boolean) {
    const isRecap = this.log.isDaily && wasAway && steps.some(({ event }) => event);
    this.isActingOut.value = true;
    this.isInRecap.value = isRecap;
    for (const step of steps) {
      const isSkipped = isRecap && !this.isInRecap.value;
      if (isSkipped && step !== steps.at(-1)) continue;
      if (!isSkipped) await this.explainIfForced(step);
      await this.show(isSkipped ? { ...step, event: null } : step, step === stagedStep);
      if (!isSkipped) await this.holdResult(step, wasAway && !isRecap);
    }
    this.isInRecap.value = false;
    this.isActingOut.value = false;
    const count = steps.filter(isOwnForcedPlay).length;
    if (isRecap && count && !this.scene.isClosed) toast(t("daily.played_for_you", { count }));
  }

  private async explainIfForced(step: OnlineStep) {
    if (!isOwnForcedPlay(step) || this.isWatching || this.scene.isClosed) return;
    const isBlocked = step.event?.type === "move" && !step.event.steps.length;
    // A message for each group of a ladder would cover the caption, which says where the dice go.
    if (!this.online.value?.view.ladder)
      this.scene.explain(t(isBlocked ? "match.blocked" : "match.forced"));
    await this.scene.pauses.wait(paced(FORCED_PLAY_MS));
  }

  /** Sends what Python says is due after a frame, and returns the commands that it answered. */
  private async settle(frame: ServerFrame, online: OnlineView | undefined) {
    const given = {
      waiting: this.waiting,
      frame,
      side: this.log.header?.side ?? null,
      owed: online?.owed ?? null,
    };
    const settlement = await reopening(() => ask("settle_online", given), needsNoOpenMatch);
    this.waiting = settlement.waiting;
    for (const command of settlement.to_send) this.socket.value?.send(command);
    return settlement.answered;
  }

  private offerTurnIfDue() {
    const view = this.online.value?.view;
    if (view && !view.automatic && !this.waiting.length) this.offerTurn(view);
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

  /** Keeps the end of a game on the board, until the player taps or its time is up.
   * The server has begun the next game already, but starts no clock during the pause.
   * If the player `wasAway`, that pause may be over, so his is a short one. */
  private async holdResult({ event, online }: OnlineStep, wasAway: boolean) {
    const { ended, is_over } = online.view;
    if (!ended || !event || this.scene.isClosed) return;
    const betweenGamesMs = wasAway ? LAST_LOOK_MS : online.pause_after_game;
    await this.scene.pauses.linger(is_over ? paced(LAST_LOOK_MS) : betweenGamesMs);
  }
}

/** A backup from before the dice were sealed may lead to other dice. */
function restoreNotice(fresh: Entry[], { status }: OnlineView) {
  const wereSealed = status === "playing" && !fresh.some(({ type }) => type === "seed");
  return wereSealed ? `${t("daily.restored")} ${t("daily.same_dice")}` : t("daily.restored");
}

function isOwnForcedPlay({ event, is_forced }: OnlineStep) {
  return Boolean(is_forced) && event?.type === "move" && event.side === 0;
}

function isAcceptedMove({ command, refusal }: AnsweredCommand) {
  return command.type === "move" && !refusal;
}

function newCommandId() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
