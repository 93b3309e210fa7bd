import { useState } from "preact/hooks";
import { t } from "../../locales";
import { useTask } from "../../ui/hooks";
import { Button, ProblemNote, Progress } from "../../ui/parts";
import { ask } from "../../worker/client";
import type { DecisionView, PlayView, RolloutView } from "../../worker/messages";
import { RolloutPanel } from "../rollout/RolloutPanel";
import { useRolloutJob } from "../rollout/useRolloutJob";
import { Candidates } from "../verdict/Candidates";
import { CubeTable } from "../verdict/CubeTable";
import { Doubles } from "./Doubles";
import type { ReviewJob } from "./reviewJob";
import { keyOf, placeOf } from "./stops";

const BEST_PLAYS_TICKED = 3;
/** A decision that has fewer plays than this has all its legal ones. */
const BEST_PLAYS_KEPT = 5;
const MORE_PLAYS = 10;

export interface FindingsProps {
  job: ReviewJob;
  decision: DecisionView;
  names: string[];
  /** The board that is left by the play that the player has tapped. */
  tapped?: string;
  onTap(result: string, notation: string): void;
}

const resultsOf = (plays: PlayView[]) => plays.map(({ result }) => result);

/** The results of the best few plays, and of the play that was made. */
const bestAndMade = ({ plays, made }: DecisionView, bestCount: number) =>
  resultsOf(plays.filter(({ notation }, rank) => rank < bestCount || notation === made));

const deeplyJudged = ({ plays }: DecisionView) =>
  resultsOf(plays.filter(({ rolled_out }) => rolled_out));

const tickedAtFirst = (decision: DecisionView) =>
  decision.second_look ? deeplyJudged(decision) : bestAndMade(decision, BEST_PLAYS_TICKED);

/** A rollout can grade a play only if it holds that play and the best. */
const canGrade = ({ results }: RolloutView, decision: DecisionView) =>
  bestAndMade(decision, 1).every((result) => results.includes(result));

/** A play, as far behind the best as it was before the best was judged more deeply. */
function keepingItsGap(play: PlayView, bestBefore: PlayView, best: PlayView): PlayView {
  const behind = (figure: "equity" | "mwc") =>
    (best[figure] ?? 0) - Math.max((bestBefore[figure] ?? 0) - (play[figure] ?? 0), 0);
  return { ...play, equity: behind("equity"), mwc: play.mwc && behind("mwc") };
}

/** A review keeps only a decision's best few plays. This asks the engine for the others. */
function useMorePlays({ position, plays }: DecisionView, nets: string[]) {
  const [everyPlay, setEveryPlay] = useState<PlayView[]>();
  const [count, setCount] = useState(0);
  const task = useTask();
  const others = everyPlay?.filter(({ result }) => !resultsOf(plays).includes(result));
  async function listMore() {
    setEveryPlay(everyPlay ?? (await ask("analyse", { position, depth: "standard" }, nets)).plays);
    setCount(count + MORE_PLAYS);
  }
  const [best] = plays;
  const bestAsListed = everyPlay?.find(({ result }) => result === best?.result);
  const shifted = (play: PlayView) =>
    best && bestAsListed ? keepingItsGap(play, bestAsListed, best) : play;
  return {
    plays: others?.slice(0, count).map(shifted) ?? [],
    hasMore: others ? others.length > count : plays.length >= BEST_PLAYS_KEPT,
    listMore: () => task.run(listMore),
    problem: task.problem,
  };
}

/** A decision's figures, and the ways to judge it again: by the deep level, or by a rollout. */
export function Findings({ job, decision, names, tapped, onTap }: FindingsProps) {
  const { side, kind, cube, made } = decision;
  // Judging a decision again copies its position, which must not end the rollout of that.
  const [position] = useState(decision.position);
  const rollout = useRolloutJob(position);
  rollout.onFinish = (view) => {
    if (canGrade(view, decision)) job.judgeByRollout(decision, view.state);
  };
  const more = useMorePlays(decision, job.nets);
  const [ticked, setTicked] = useState<string[]>();

  const plays = [...decision.plays, ...more.plays];
  const picked = ticked ?? rollout.view.value?.results ?? tickedAtFirst(decision);
  const shown = tapped ?? plays[0]?.result ?? null;
  // The position of an answer to a double is the doubler's.
  const mover = kind === "take" ? 1 - side : side;
  const moversNameFirst = mover === 0 ? names : names.toReversed();
  const isBeingJudged = job.beingJudged.value.includes(keyOf(placeOf(decision)));
  const mayJudgeAgain =
    job.progress.value === 1 && (cube !== null || kind === "name" || plays.length > 1);
  const mayRollOut = mayJudgeAgain && !decision.is_within_turn;
  const judgeDeeper = !isBeingJudged && <JudgeDeeperButton {...{ job, decision, picked }} />;
  return (
    <>
      {cube && (
        <CubeTable
          cube={cube}
          position={position}
          names={moversNameFirst}
          isDoubled={kind === "take"}
        />
      )}
      <Doubles {...{ decision, tapped, onTap }} />
      <Candidates
        label={t("analysis.plays")}
        plays={plays}
        made={made}
        shown={shown}
        onShow={onTap}
        picking={mayRollOut ? { picked, onPick: setTicked } : undefined}
      />
      {mayJudgeAgain && (
        <>
          {more.hasMore && (
            <button type="button" class="link" onClick={more.listMore}>
              {t("analysis.more_plays")}
            </button>
          )}
          <ProblemNote problem={more.problem} />
          {isBeingJudged && (
            <div class="working">
              <Progress label={t("depth.working")} />
              <Button label={t("cancel")} onClick={() => job.stopJudging()} />
            </div>
          )}
          {mayRollOut ? (
            <RolloutPanel
              job={rollout}
              results={picked}
              otherButton={judgeDeeper}
              names={moversNameFirst}
              shown={shown}
              onShow={onTap}
            />
          ) : (
            <div class="pair">{judgeDeeper}</div>
          )}
        </>
      )}
    </>
  );
}

/** The button that has the deep level judge a decision, while that could add something. */
function JudgeDeeperButton(props: { job: ReviewJob; decision: DecisionView; picked: string[] }) {
  const { job, decision, picked } = props;
  const { second_look } = decision;
  const deepResults = deeplyJudged(decision);
  const hasJudgedAllPicked = picked.every((result) => deepResults.includes(result));
  if (second_look === "rollout" || (second_look && hasJudgedAllPicked)) return null;
  const results = [...new Set([...picked, ...deepResults])];
  const judge = () => job.judgeDeeply(decision, results);
  return <Button label={t("review.look_deeper")} onClick={judge} />;
}
