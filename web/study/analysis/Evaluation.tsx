import { useEffect, useState } from "preact/hooks";
import { t } from "../../locales";
import { prefer, preferences } from "../../storage/preferences";
import { Choice, Fold } from "../../ui/fields";
import { Button, Pending, ProblemNote, Progress } from "../../ui/parts";
import type { Python } from "../../worker/client";
import type { PlayView, Query } from "../../worker/messages";
import { AddPuzzle } from "../puzzles/AddPuzzle";
import { RolloutPanel } from "../rollout/RolloutPanel";
import type { RolloutJob } from "../rollout/rolloutJob";
import { Candidates } from "../verdict/Candidates";
import { CubeTable } from "../verdict/CubeTable";
import { doubleAsCandidate } from "../verdict/doubles";
import { ScoreTables } from "../verdict/ScoreTables";
import { analysisPath } from "./positionLink";
import { ScoreGrid } from "./ScoreGrid";
import { type Depth, useAnalysis } from "./useAnalysis";

const PLAYS_PICKED_AT_FIRST = 3;
const PLAYS_LISTED_AT_FIRST = 5;
const MORE_PLAYS = 15;
const DEPTHS: Depth[] = ["quick", "standard", "deep"];

interface Props {
  position: Query;
  nets: string[];
  rollout: RolloutJob;
  /** The worker for the deep level. */
  slowPython: Python;
  /** The board that is left by the play whose arrows are shown. */
  shown: string | null;
  onShow(result: string): void;
  /** Is given the same position at another score. */
  onScore(position: Query): void;
}

const resultsOf = (plays: PlayView[]) => plays.map(({ result }) => result);

/** The engine's best plays or cube action for the position on the analysis board. */
export function Evaluation(props: Props) {
  const { position, nets, rollout, slowPython, shown, onShow, onScore } = props;
  const [playsListed, setPlaysListed] = useState(PLAYS_LISTED_AT_FIRST);
  const [ticked, setTicked] = useState<string[]>();
  const depth = preferences.value.analysisDepth;
  const loaded = useAnalysis({ position, depth, nets, slowPython });
  const best = (loaded.value?.plays[0] ?? loaded.value?.doubles[0])?.result;
  useEffect(() => {
    if (best) onShow(best);
  }, [best]);
  const analysis = loaded.value;
  if (!analysis) return <Pending loaded={loaded} />;
  const { plays, cube, doubles } = analysis;
  if (!cube && !plays.length && !doubles.length) return <p>{t("match.blocked")}</p>;

  const names = [t("side.white"), t("side.black")];
  const picked =
    ticked ?? rollout.view.value?.results ?? resultsOf(plays.slice(0, PLAYS_PICKED_AT_FIRST));
  const listed = plays.filter(({ result }, rank) => rank < playsListed || picked.includes(result));
  const hasChoice = cube ? cube.may_double : plays.length + doubles.length > 1;
  const hasScoreValues = analysis.take_points.length + analysis.gammon_values.length > 0;
  return (
    <div class="section evaluation" aria-busy={Boolean(loaded.isDeepening)}>
      {cube && <CubeTable cube={cube} position={position} names={names} />}
      <Candidates
        label={t("analysis.plays")}
        plays={doubles.length ? doubles.map(doubleAsCandidate) : listed}
        shown={shown}
        onShow={onShow}
        picking={analysis.may_roll_out ? { picked, onPick: setTicked } : undefined}
      />
      {analysis.is_counted && <small>{t("analysis.counted_equity")}</small>}
      {plays.length > listed.length && (
        <button type="button" class="link" onClick={() => setPlaysListed(playsListed + MORE_PLAYS)}>
          {t("analysis.more_plays")}
        </button>
      )}
      <Choice
        label={t("depth")}
        value={depth}
        options={DEPTHS.map((value) => ({ value, label: t(`depth.${value}`) }))}
        onChange={(analysisDepth) => prefer({ analysisDepth })}
      />
      {loaded.isDeepening && (
        <div class="working">
          <Progress label={t("depth.working")} />
          <Button label={t("cancel")} onClick={() => prefer({ analysisDepth: "standard" })} />
        </div>
      )}
      <ProblemNote problem={loaded.problem} />
      {analysis.may_roll_out ? (<RolloutPanel
        job={rollout}
        results={resultsOf(plays).filter((result) => picked.includes(result))}
        names={names}
        shown={shown}
        onShow={onShow}
      />) : (<small>{t("error.rollout_within_turn")}</small>)}
      {hasChoice && (
        <AddPuzzle
          key={analysisPath(position)}
          position={position}
          deep={loaded.deepOf === position ? analysis : undefined}
          rollout={!best || rollout.view.value?.results.includes(best) ? rollout.view.value : null}
        />
      )}
      {hasScoreValues && (<Fold
        title={t("score.title")}
        isOpen={Boolean(cube?.may_double && position.match)}
        content={() => <ScoreTables values={analysis} names={names} />}
      />)}
      {analysis.has_grid && (
        <Fold
          title={t("grid.title")}
          content={() => <ScoreGrid position={position} nets={nets} onScore={onScore} />}
        />
      )}
    </div>
  );
}
