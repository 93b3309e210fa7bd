// What every kind of match shares: the scene, staging a play, and plays that need no thought.
import { batch, signal } from "@preact/signals";
import { Problem } from "../base/problem";
import type { StagedPlay } from "../board/stagedPlay";
import { t } from "../locales";
import { savedMatch } from "../storage/matches";
import { paced, preferences } from "../storage/preferences";
import { ask } from "../worker/client";
import type { Action, FreeTime, PastEvent, View } from "../worker/messages";
import { Scene } from "./scene";
import { pauseAfter } from "./sequels";
import { startStaging } from "./startStaging";

// Pauses at normal speed, before the app acts for the player.
const FORCED_PLAY_MS = 600;
const BLOCKED_TURN_MS = 1700;
const FIRST_GROUP_MS = 900;
const AUTO_ROLL_MS = 350;
/** In fast mode, how long a complete play can still be undone before it is confirmed. */
const TIME_TO_UNDO_MS = 1200;

/** How long the end of a game stays on the board. */
export const LAST_LOOK_MS = 3000;

/** Turns the player's taps into actions. `LocalMatch` and `OnlineMatch` carry them out. */
export abstract class MatchController {
  readonly scene = new Scene((view) => this.gameUpTo(view));
  readonly stagedPlay = signal<StagedPlay | undefined>(undefined);
  /** An action is on its way, or being shown: taps wait. */
  readonly isBusy = signal(true);
  readonly problem = signal<Problem | null>(null);
  /** The key of the match's venue, or "gauntlet", and null outside the career. */
  readonly seat = signal<string | null>(null);
  protected timer?: ReturnType<typeof setTimeout>;

  /** Each side's time, in milliseconds, if there is a clock. */
  abstract get reserves(): [number, number] | undefined;

  /** Whose clock runs, and the free time that he has left. */
  abstract get freeTime(): FreeTime | undefined;

  /** A side's time where it is counted in days, and is not shown as a clock's face. */
  timeInWords(_side: number): { text: string; isShort: boolean } | undefined {
    return undefined;
  }

  /** Where the player may go while he waits for an opponent who may take days. */
  get waysOnward(): { label: string; run(): void }[] | undefined {
    return undefined;
  }

  /** Does an action, and all that follows from it. */
  protected abstract carryOut(action: Action): void;

  /** Carries out an action, unless an earlier one is still under way. */
  act(action: Action) {
    if (!this.isBusy.value) this.carryOut(action);
  }

  /** Makes the staged play, if it is complete. */
  confirm() {
    const stagedPlay = this.stagedPlay.value;
    if (stagedPlay?.node.value.complete) this.act({ type: "play", steps: stagedPlay.steps.value });
  }

  /** Takes back the last staged move. */
  undo() {
    clearTimeout(this.timer);
    if (!this.isBusy.value) this.stagedPlay.value?.undo();
  }

  /** Stops everything, because the screen has been left. */
  close() {
    this.scene.close();
    clearTimeout(this.timer);
  }

  /** The plays and choices of the game in which `view` stands, from the stored match. */
  protected async gameUpTo({ id, seq }: View): Promise<PastEvent[]> {
    const stored = await savedMatch(id);
    if (!stored) throw new Problem("no_match");
    return ask("game_so_far", { saved: { ...stored, events: stored.events.slice(0, seq) } });
  }

  /** Gives the turn to the player, or makes his obvious play for him after a moment. */
  protected offerTurn(view: View) {
    const { autoRoll, autoBearOff, forcedPlays } = preferences.value;
    const { turn } = view;
    const isPlayedForHim = { blocked: true, forced: forcedPlays, bearing_off: autoBearOff };
    const pauseInLongTurn = pauseAfter(this.scene.log.events.value.at(-1)?.event);
    if (turn?.reason && turn.obvious && isPlayedForHim[turn.reason]) {
      const play: Action = { type: "play", steps: turn.obvious };
      if (view.ladder) {
        // A message for each group would cover the caption, which says where the dice go.
        this.carryOutAfter(pauseInLongTurn ?? FIRST_GROUP_MS, play);
      } else if (turn.blocked_by) {
        this.scene.explain(`${t("match.blocked")} ${t(`rule.${turn.blocked_by}`)}`);
        this.carryOutAfter(BLOCKED_TURN_MS, play);
      } else {
        this.scene.explain(t(`match.${turn.reason}`));
        this.carryOutAfter(FORCED_PLAY_MS, play);
      }
    } else if (view.phase === "roll" && autoRoll && !view.can_double) {
      this.carryOutAfter(pauseInLongTurn ?? AUTO_ROLL_MS, { type: "roll" });
    } else {
      batch(() => {
        this.stagedPlay.value = turn
          ? startStaging(turn, view.board.stacks, () => this.confirmSoonInFastMode())
          : undefined;
        this.isBusy.value = false;
      });
    }
  }

  private carryOutAfter(milliseconds: number, action: Action) {
    this.timer = setTimeout(() => this.carryOut(action), paced(milliseconds));
  }

  private confirmSoonInFastMode() {
    clearTimeout(this.timer);
    if (preferences.value.fastMode) this.timer = setTimeout(() => this.confirm(), TIME_TO_UNDO_MS);
  }
}
