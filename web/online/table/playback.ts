// Acts checked entries out on the board, with the pauses that let a player follow them.
import { signal } from "@preact/signals";
import { t } from "../../locales";
import { LAST_LOOK_MS } from "../../play/matchController";
import type { Scene } from "../../play/scene";
import { paced } from "../../storage/preferences";
import { toast } from "../../ui/notices";
import type { OnlineStep, OnlineView } from "../../worker/messages";

/** How long the dice of a turn that the server has played for the player lie before his play. */
const FORCED_PLAY_MS = 1400;

interface Circumstances {
  /** The step whose play lies on the board already. */
  stagedStep?: OnlineStep;
  /** What is on the screen before the first step. */
  before?: OnlineView;
  /** The steps were made while the player had no connection to the table. */
  wasAway: boolean;
  isDaily: boolean;
  isWatching: boolean;
}

export class Playback {
  readonly isRunning = signal(false);
  /** It is showing what happened in a daily match while the player was away. */
  readonly isInRecap = signal(false);

  constructor(
    private readonly scene: Scene,
    private readonly show: (step: OnlineStep, isStaged: boolean) => Promise<void>,
  ) {}

  /** Goes straight to where the match stands. */
  skipRecap() {
    this.isInRecap.value = false;
    this.scene.pauses.skip();
  }

  async run(steps: OnlineStep[], circumstances: Circumstances) {
    const { stagedStep, wasAway, isDaily, isWatching } = circumstances;
    const isRecap = isDaily && wasAway && steps.some(({ event }) => event);
    let onScreen = circumstances.before;
    this.isRunning.value = true;
    this.isInRecap.value = isRecap;
    for (const step of steps) {
      const isSkipped = isRecap && !this.isInRecap.value;
      if (isSkipped && step !== steps.at(-1)) continue;
      if (!isSkipped && !isWatching) await this.explainIfForced(step, onScreen);
      await this.show(isSkipped ? { ...step, event: null } : step, step === stagedStep);
      onScreen = step.online;
      if (!isSkipped) await this.holdResult(step, wasAway && !isRecap);
    }
    this.isInRecap.value = false;
    this.isRunning.value = false;
    const count = steps.filter(isOwnForcedPlay).length;
    if (isRecap && count && !this.scene.isClosed) toast(t("daily.played_for_you", { count }));
  }

  private async explainIfForced(step: OnlineStep, onScreen: OnlineView | undefined) {
    if (!isOwnForcedPlay(step) || this.scene.isClosed) return;
    const isBlocked = step.event?.type === "move" && !step.event.steps.length;
    // A message for each group of a ladder would cover the caption, which says where the dice go.
    if (!onScreen?.view.ladder) this.scene.explain(t(isBlocked ? "match.blocked" : "match.forced"));
    await this.scene.pauses.wait(paced(FORCED_PLAY_MS));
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

function isOwnForcedPlay({ event, is_forced }: OnlineStep) {
  return Boolean(is_forced) && event?.type === "move" && event.side === 0;
}
