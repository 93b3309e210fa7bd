// What the match screen shows from moment to moment, and how each event is acted out on it.
import { batch, signal } from "@preact/signals";
import type { Throw } from "../board/Dice";
import { feedback } from "../board/feedback";
import { afterSteps } from "../board/stacks";
import { t } from "../locales";
import { diceCall } from "../locales/calls";
import { diceText } from "../locales/dice";
import {
  eventLine,
  gameLine,
  howItEnded,
  type NameMark,
  type NarratedSetup,
  subject,
} from "../locales/phrases";
import { paced, preferences } from "../storage/preferences";
import { announce, clearToast, toast } from "../ui/notices";
import type {
  BoardView,
  EventView,
  MoveEventView,
  Reply,
  StepView,
  View,
} from "../worker/messages";
import { inFrameNumbers } from "./frameNotation";
import { type GameLoader, GameLog } from "./gameLog";
import { longTurnLine, soundSequel } from "./longTurns";
import { Pauses } from "./pauses";
import { Reactions, voiceOf } from "./reactions";
import { pauseAfter, sequelOf } from "./sequels";

// Pauses at normal speed.
const DICE_TUMBLE_MS = 900;
const SETTING_UP_MS = 620;
const STEP_MS = 380;
const LADDER_STEP_MS = 210;
const TIME_TO_READ_MS = 1100;
/** How many times faster than usual the opening of a prepared match is shown. */
const HURRIED_SPEED = 4;
/** How long the far player's words stay, at any speed. */
const SPEECH_MS = 3800;

export class Scene {
  readonly view = signal<View | null>(null);
  readonly board = signal<BoardView | null>(null);
  readonly dice = signal<Throw | null>(null);
  /** The last play, which stays marked. */
  readonly marks = signal<StepView[]>([]);
  /** The latest event in words. */
  readonly caption = signal("");
  /** The event that is being acted out, which the view does not yet follow from. */
  readonly underWay = signal<EventView | null>(null);
  /** What the far player is saying. */
  readonly speech = signal("");
  readonly log: GameLog;
  readonly pauses = new Pauses();
  /** The screen has been left: nothing more is heard or waited for. */
  isClosed = false;
  /** For a watcher: each side's mark, so that sentences can tell namesakes apart. */
  playerMarks: NameMark[] = [];
  private throwCount = 0;
  private speed = 1;
  private readonly reactions = new Reactions();
  private speechTimer?: ReturnType<typeof setTimeout>;
  /** Why the last play was made for the player. */
  private explanation?: string;

  constructor(loadGame: GameLoader) {
    this.log = new GameLog(loadGame);
  }

  /** Shows a view at once, with nothing left over from what was shown before. */
  show(view: View, marks: StepView[] = []) {
    batch(() => {
      this.caption.value = "";
      this.marks.value = marks;
      this.log.restart(view);
      this.moveOnTo(view);
      this.settleDice();
    });
  }

  close() {
    this.isClosed = true;
    this.pauses.skip();
    clearTimeout(this.speechTimer);
  }

  /** Keeps the dice from tumbling when they are next drawn. */
  settleDice() {
    const dice = this.dice.value;
    if (dice && !dice.isAtRest) this.dice.value = { ...dice, isAtRest: true };
  }

  /** Shows some words of the far player's beside him. */
  say(words: string) {
    clearTimeout(this.speechTimer);
    this.speech.value = words;
    this.speechTimer = setTimeout(() => {
      this.speech.value = "";
    }, SPEECH_MS);
  }

  /** Says why a play is being made for the player. */
  explain(text: string) {
    this.explanation = text;
    toast(text);
  }

  /** The view's setup, as sentences about this match take it. */
  narratedSetup({ setup }: View): NarratedSetup {
    return { ...setup, marks: this.playerMarks };
  }

  /** Acts out a stored reply. A play that `isStaged` is on the board already. */
  async present(
    { event, view, notices }: Pick<Reply, "view" | "notices"> & { event: EventView | null },
    isStaged: boolean,
  ) {
    if (this.isClosed) return;
    for (const { key, values } of notices)
      toast(t(key), { detail: String(values.detail ?? ""), lasting: true });
    if (event) await this.actOut(event, view, isStaged);
    const follows = this.view.value?.seq === view.seq - 1 || this.view.value?.seq === view.seq;
    batch(() => {
      if (event || follows) this.moveOnTo(view);
      else this.show(view);
      if (event) this.setDiceDownAfter(event);
      if (event) this.log.note(event, view);
      if (event) this.react(event, view);
    });
    if (event && view.dice_to_play) await this.goOnWithLongTurn(event, view);
    if (!view.automatic) this.pauses.stopHurrying();
    if (view.ended && event?.type !== "stop" && !this.isClosed) {
      announce(`${gameLine(this.narratedSetup(view), view.ended)} ${howItEnded(view.ended)}`);
      feedback.fanfare(view.is_shared || view.ended.winner === 0);
    }
  }

  /** Quickly shows the opening of a match, which the player has not asked to watch. Ties are left out. */
  async hurryThrough(replies: Reply[]) {
    this.speed = HURRIED_SPEED;
    for (const reply of replies) {
      if (reply.view.phase !== "opening") await this.present(reply, false);
      else announce(eventLine(reply.view.setup, reply.event));
    }
    this.speed = 1;
  }

  private moveOnTo(view: View) {
    const { dice, actor, turn, ladder, dice_to_play: all } = view;
    const thrown = this.dice.value;
    const owner = turn?.position.side ?? ladder?.side;
    const side = owner ?? (view.phase === "play" ? actor : (thrown?.side ?? null));
    const isAtRest = thrown?.isAtRest ?? !thrown;
    batch(() => {
      this.view.value = view;
      this.underWay.value = null;
      this.board.value = view.board;
      this.dice.value = dice && { id: this.throwCount, faces: dice, side, all, isAtRest };
    });
  }

  private setDiceDownAfter(event: EventView) {
    const dice = this.dice.value;
    const isSetDown = event.type === "name_double" || sequelOf(event) === "next_group";
    if (dice && isSetDown) this.dice.value = { ...dice, isSetDown };
  }

  /** Says and sounds how a turn goes on, and leaves time to take it in before the far side acts. */
  private async goOnWithLongTurn(event: EventView, view: View) {
    if (this.isClosed) return;
    const sequel = sequelOf(event);
    const line = longTurnLine(this.narratedSetup(view), view, sequel);
    if (line && sequel !== "next_group") announce(line);
    if (sequel && view.turn)
      announce(t("match.to_play", { dice: diceText(view.dice_to_play ?? []) }));
    soundSequel(sequel, view);
    if (view.automatic) await this.wait(pauseAfter(event) ?? 0);
  }

  private react(event: EventView, view: View) {
    const moment = preferences.value.reactions && this.reactions.after(event, view);
    if (moment) this.say(t(`reaction.${moment}`, { voice: voiceOf(view.setup) }));
  }

  private async actOut(event: EventView, view: View, isStaged: boolean) {
    const line = eventLine(this.narratedSetup(view), inFrameNumbers(event, view.board));
    const isByOpponent = "side" in event && event.side === 1 && !view.is_shared;
    announce(line);
    batch(() => {
      this.caption.value = line;
      this.underWay.value = event;
    });
    switch (event.type) {
      case "opening":
        this.throwDice(event.dice, null);
        await this.wait(DICE_TUMBLE_MS);
        break;
      case "roll":
        // At instant speed the opponent rolls before the explanation can have been read.
        if (this.explanation && (!isByOpponent || paced(1) > 0)) clearToast(this.explanation);
        if (preferences.value.diceCalls) this.caption.value = `${line} ${diceCall(event.dice)}`;
        this.throwDice(event.dice, event.side);
        if (isByOpponent) await this.wait(DICE_TUMBLE_MS);
        break;
      case "move":
        if (this.explanation && event.sequel) clearToast(this.explanation);
        if (!isStaged) await this.slide(event);
        this.marks.value = isByOpponent || view.is_shared ? event.steps : [];
        if (event.pins_mother && !view.ended)
          toast(t("match.mother_pinned", subject(this.narratedSetup(view), event.side)));
        if (isByOpponent) await this.wait(event.steps.length ? STEP_MS / 2 : TIME_TO_READ_MS);
        break;
      case "name_double":
        feedback.setDown();
        break;
      case "next_game":
        this.speech.value = "";
        this.marks.value = [];
        this.moveOnTo(view);
        await this.wait(SETTING_UP_MS);
        break;
      default:
        if (this.explanation) clearToast(this.explanation);
        feedback.cube();
    }
  }

  private throwDice(faces: [number, number], side: number | null) {
    this.throwCount += 1;
    this.dice.value = { id: this.throwCount, faces, side };
    feedback.dice();
  }

  /** Moves a play's checkers one step at a time. */
  private async slide({ steps, dice_left, ladder }: MoveEventView) {
    const [firstStep] = steps;
    const all = firstStep && [firstStep.die, ...(dice_left[0] ?? [])];
    this.marks.value = [];
    for (const [index, step] of steps.entries()) {
      const board = this.board.value as BoardView;
      const dice = this.dice.value;
      const stacks = afterSteps(board.stacks, [step]);
      batch(() => {
        this.board.value = { ...board, stacks };
        this.dice.value = dice && { ...dice, all, left: dice_left[index] };
      });
      if (!this.isClosed) feedback.step(step, stacks);
      await this.wait(ladder ? LADDER_STEP_MS : STEP_MS);
    }
  }

  private wait(milliseconds: number) {
    return this.pauses.wait(this.isClosed ? 0 : paced(milliseconds) / this.speed);
  }
}
