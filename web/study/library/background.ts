// Works through the backlog on any screen: it reads the inbox and reviews what lacks a review.
import { effect, untracked } from "@preact/signals";
import { Problem } from "../../base/problem";
import { onBacklogChange, storedBacklog } from "../../storage/backlog";
import { finishImport } from "../../storage/inbox";
import { onChangeElsewhere } from "../../storage/store";
import { route } from "../../ui/router";
import { workersOnThisDevice } from "../../worker/workerCount";
import { nextChores } from "./chores";
import { Crew } from "./crew";
import { areReviewsFree, isHeldForFairPlay, obstacle } from "./status";
import { inTurn } from "./turns";
import { isQuiet, settlingMs, workerShare } from "./workerShare";

/** How often the server is asked whether an online match has ended somewhere else. */
const FAIR_PLAY_CHECK_MS = 30_000;

/** What the background needs from the features above it. */
export interface BackgroundNeeds {
  areReviewsFree(): Promise<boolean>;
  isPlayingOnline(): Promise<boolean>;
}

const screenNow = () => route.peek().split("/")[0] ?? "";

class Background {
  private readonly crew = new Crew();
  private isAwake = false;
  private isWorking = false;
  /** Something has changed since the backlog was last read. */
  private mustLookAgain = false;
  private isImporting = false;
  private hasSettled = false;
  private takesOver = !document.hidden;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly needs: BackgroundNeeds) {}

  /** The player has gone to another screen. */
  follow() {
    if (!isQuiet(screenNow())) this.hasSettled = false;
    this.wakeIn(settlingMs(screenNow()));
    this.reconsider();
  }

  /** Fits the work to the screen. Workers whose number is still right are not disturbed. */
  private reconsider() {
    const share = this.share();
    if (this.isWorking && share === this.crew.size) return;
    this.crew.shrinkTo(share);
    if (this.isImporting || share > 0) this.wake();
  }

  /** The player has come back to this tab. */
  takeOver() {
    this.takesOver = true;
    this.wake();
  }

  /** The player has added files, changed his names, paused or resumed. */
  async obey() {
    obstacle.value = undefined;
    this.takesOver ||= !document.hidden && !this.isWorking && document.hasFocus();
    this.wake();
    // Looking again would otherwise wait for the reviews that are under way.
    if (this.isWorking && !(await this.plan().catch(() => undefined))) this.crew.shrinkTo(0);
  }

  wakeIn(milliseconds: number) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.hasSettled = isQuiet(screenNow());
      this.reconsider();
    }, milliseconds);
  }

  async wake() {
    this.mustLookAgain = true;
    this.crew.dropRest();
    if (this.isAwake) return;
    this.isAwake = true;
    try {
      while (this.mustLookAgain && !obstacle.value) {
        this.mustLookAgain = false;
        if (await this.plan()) await this.takeTurn();
      }
    } catch (error) {
      obstacle.value = Problem.of(error);
    } finally {
      this.isAwake = false;
    }
  }

  private share() {
    const { isImporting, hasSettled } = this;
    const cores = navigator.hardwareConcurrency || 1;
    const most = workersOnThisDevice();
    return workerShare({ screen: screenNow(), isImporting, hasSettled, cores, most });
  }

  /** The chores that this tab may do now, if there are any. */
  private async plan() {
    const areFree = await this.needs.areReviewsFree();
    areReviewsFree.value = areFree;
    const backlog = await storedBacklog(areFree);
    const chores = nextChores(backlog, areFree);
    const isUnfinished = backlog.tally?.isFinished === false;
    if (isUnfinished && chores.length === 0) await finishImport();
    const isAwaited = isUnfinished || backlog.inbox.length > 0 || backlog.puzzlesDue.length > 0;
    this.isImporting = isAwaited && chores.length > 0;
    if (backlog.isPaused || chores.length === 0 || this.share() === 0) return undefined;
    isHeldForFairPlay.value = await this.needs.isPlayingOnline();
    if (!isHeldForFairPlay.value) return chores;
    this.wakeIn(FAIR_PLAY_CHECK_MS);
    return undefined;
  }

  private takeTurn() {
    const { takesOver } = this;
    this.takesOver = false;
    const turn = { isLost: false };
    return inTurn(
      takesOver,
      () => this.workThrough(turn),
      () => {
        turn.isLost = true;
        this.mustLookAgain = true; // This tab goes on if the other one closes.
        this.crew.shrinkTo(0);
      },
    );
  }

  private async workThrough(turn: { isLost: boolean }) {
    this.isWorking = true;
    try {
      for (let chores = await this.plan(); chores && !turn.isLost; chores = await this.plan()) {
        await this.crew.work(chores, this.share());
      }
    } finally {
      this.isWorking = false;
      this.crew.shrinkTo(0);
    }
  }
}

export function startBackground(needs: BackgroundNeeds) {
  const background = new Background(needs);
  effect(() => {
    void route.value; // it runs again on each new screen
    untracked(() => background.follow());
  });
  onBacklogChange(() => background.obey());
  onChangeElsewhere(() => background.wakeIn(settlingMs(screenNow())));
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) background.takeOver();
  });
  background.wake();
}
