// A match's review: a quick pass over every game, and then each again at the standard depth.
// If the player asks, one decision or the whole match is then judged more deeply.
import { type Signal, signal } from "@preact/signals";
import { Problem } from "../../base/problem";
import { markOfRecord } from "../../storage/staleReviews";
import {
  claimSide,
  keepReview,
  REVIEW_VERSION,
  reviewOfAnyVersion,
  type StoredReview,
  storedReview,
  storedStudy,
} from "../../storage/studies";
import { ask, Python } from "../../worker/client";
import type { DecisionView, Study } from "../../worker/messages";
import { type MatchFile, matchFile, type RecordOf } from "../matchFile";
import { DeepPass } from "./deepPass";
import { type OnlineSideOf, type OwnSide, ownSideOf } from "./ownSide";
import { rate } from "./rate";
import { ReplayedGames } from "./replayedGames";
import { compare, keyOf, placeOf } from "./stops";
import { summedUp } from "./summedUp";

/** Where each pass begins and ends on the progress bar. The last hundredth is for storing. */
const PASSES = [
  { quick: true, from: 0, to: 0.25 },
  { quick: false, from: 0.25, to: 0.99 },
];

/** What a review needs from the features above it. */
export interface ReviewNeeds {
  recordOf: RecordOf;
  onlineSideOf: OnlineSideOf;
  /** Uses up one of the day's reviews, or throws the problem `no_reviews`. */
  payForReview(id: string): Promise<unknown>;
}

interface OpenedMatch {
  id: string;
  source: MatchFile;
  isImported: boolean;
  ownSide: OwnSide;
  review?: StoredReview;
}

/** The decisions with `newer` ones in their places. */
function withReplaced(decisions: DecisionView[], newer: DecisionView[]) {
  const byPlace = new Map([...decisions, ...newer].map((each) => [keyOf(placeOf(each)), each]));
  return [...byPlace.values()].sort((a, b) => compare(placeOf(a), placeOf(b)));
}

/** A match with its stored review, and the work of making or deepening that in other workers. */
export class ReviewJob {
  /** As much of the review as there is so far. */
  readonly review: Signal<StoredReview | undefined>;
  /** From 0 to 1 while the review is made, where 1 means finished and stored. */
  readonly progress: Signal<number | undefined>;
  readonly ownSide: Signal<OwnSide>;
  readonly problem = signal<Problem | undefined>(undefined);
  /** The keys of the places that are waiting to be judged again. */
  readonly beingJudged = signal<string[]>([]);
  readonly games: ReplayedGames;
  readonly deepPass: DeepPass;
  private readonly python = new Python();
  private isClosed = false;
  private lastChange: Promise<unknown> = Promise.resolve();

  private constructor(
    readonly match: OpenedMatch,
    private readonly needs: ReviewNeeds,
  ) {
    this.review = signal(match.review);
    this.progress = signal(match.review ? 1 : undefined);
    this.ownSide = signal(match.ownSide);
    this.games = new ReplayedGames(match.source, match.isImported);
    this.deepPass = new DeepPass(match.id, match.source);
  }

  /** Loads a match and any review of it. That starts no work, and uses up no review. */
  static async open(id: string, needs: ReviewNeeds): Promise<ReviewJob> {
    // Fetching a record drops the review of any other, so it comes first.
    const source = await matchFile(id, needs.recordOf);
    const [study, ownSide, review] = await Promise.all([
      storedStudy(id),
      ownSideOf(id, needs.onlineSideOf),
      storedReview(id),
    ]);
    const isImported = study?.imported ?? false;
    return new ReviewJob({ id, source, isImported, ownSide, review }, needs);
  }

  /** Makes the review if there is none, or goes on with a deep pass that was interrupted. */
  start() {
    return this.attempt(async () => {
      if (this.progress.value !== 1) await this.makeReview();
      else if (await this.deepPass.wasInterrupted()) await this.deepen();
    });
  }

  /** Ends the workers. A first review that is not finished is not stored. */
  close() {
    this.isClosed = true;
    this.python.end();
    this.deepPass.interrupt();
  }

  /** Judges the whole match again at the deep level. Until that is done, the old review stands. */
  deepen() {
    const keepSecondLooks = (deep: DecisionView[]) =>
      this.change(({ decisions }) => {
        const secondLooks = decisions.filter(({ second_look }) => second_look);
        return { decisions: withReplaced(deep, secondLooks), depth: "deep" };
      });
    return this.attempt(async () => {
      this.stopIfClosed();
      await this.deepPass.start(this.nets, keepSecondLooks);
    });
  }

  /** Judges one decision again at the deep level, with the plays that leave `results`. */
  judgeDeeply(decision: DecisionView, results: string[]) {
    const given = { ...this.match.source, decision, results };
    return this.judgeAgain(decision, () => this.python.ask("judge_one_deeply", given, this.nets));
  }

  /** Judges one decision again by a finished rollout of it. */
  judgeByRollout(decision: DecisionView, state: string) {
    const given = { ...this.match.source, decision, state };
    return this.judgeAgain(decision, () => ask("judge_by_rollout", given, this.nets));
  }

  /** Gives up on the decisions that are waiting for the deep level. */
  stopJudging() {
    this.python.end();
  }

  /** Says which side was the player's. It then counts for his PR and his puzzles. */
  claim(side: number | null) {
    const { id } = this.match;
    this.ownSide.value = { side, isWitnessed: false };
    return this.attempt(() =>
      this.inTurn(async () => {
        const decisions = this.review.value?.decisions ?? [];
        await claimSide(id, side, await ask("find_puzzles", { match: id, decisions }));
      }),
    );
  }

  get nets() {
    return this.review.value?.study.nets ?? [];
  }

  private async attempt(work: () => Promise<unknown>) {
    this.problem.value = undefined;
    try {
      await work();
    } catch (error) {
      const problem = Problem.of(error);
      if (problem.code !== "cancelled") this.problem.value = problem;
    }
  }

  /** Asking Python after `close` would start another worker. */
  private stopIfClosed() {
    if (this.isClosed) throw new Problem("cancelled");
  }

  private async makeReview() {
    const { id, source } = this.match;
    this.progress.value = 0;
    try {
      const study = await this.python.ask("study", { ...source, is_stored: true });
      // A review that is made again, because its format is old, has been paid for once.
      if (!(await reviewOfAnyVersion(id))) await this.needs.payForReview(id);
      this.stopIfClosed();
      await this.store(await this.judgeGames(study), []);
      this.progress.value = 1;
    } finally {
      if (this.progress.value !== 1) this.progress.value = undefined;
      this.python.end();
    }
  }

  private async judgeGames(study: Study) {
    const decisionsByGame: DecisionView[][] = [];
    let review: StoredReview = { version: REVIEW_VERSION, study, decisions: [], ratings: [] };
    for (const { quick, from, to } of PASSES) {
      for (let game = 0; game < study.games; game++) {
        const given = { ...this.match.source, game, quick };
        const judged = await this.python.ask("review", given, study.nets);
        decisionsByGame[game] = judged.decisions;
        review = { ...review, decisions: decisionsByGame.flat(), ratings: judged.ratings };
        this.review.value = review;
        this.progress.value = from + ((to - from) * (game + 1)) / study.games;
      }
    }
    return review;
  }

  private async judgeAgain(decision: DecisionView, judge: () => Promise<DecisionView>) {
    const key = keyOf(placeOf(decision));
    this.beingJudged.value = [...this.beingJudged.value, key];
    await this.attempt(async () => {
      const judged = await judge();
      await this.change(({ decisions }) => ({ decisions: withReplaced(decisions, [judged]) }));
    });
    this.beingJudged.value = this.beingJudged.value.filter((each) => each !== key);
  }

  /** Runs the changes to what is stored one at a time, so that none undoes another. */
  private inTurn(change: () => Promise<void>) {
    const done = this.lastChange.then(change);
    this.lastChange = done.catch(() => {});
    return done;
  }

  /** Changes a finished review, rates it again, stores it, and only then shows it. */
  private change(changesTo: (review: StoredReview) => Partial<StoredReview>) {
    return this.inTurn(async () => {
      // Another tab may have judged a decision again since this one read the review.
      const before = (await storedReview(this.match.id)) ?? this.review.value;
      if (!before) return;
      const changed = { ...before, ...changesTo(before) };
      const review = { ...changed, ratings: (await rate(changed.decisions)).match };
      await this.store(review, before.decisions);
      this.review.value = review;
    });
  }

  private async store(review: StoredReview, formerDecisions: DecisionView[]) {
    const { id, source, isImported } = this.match;
    const made_from = isImported ? undefined : markOfRecord(new TextDecoder().decode(source.file));
    await keepReview(id, {
      ...(await summedUp(ask, id, source, { ...review, made_from })),
      formerPuzzles: await ask("find_puzzles", { match: id, decisions: formerDecisions }),
      ownSide: this.ownSide.value.side,
    });
  }
}
