import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../locales";
import { playText } from "../../locales/figures";
import { Fold, Select } from "../../ui/fields";
import { Button, ProblemNote, Progress } from "../../ui/parts";
import type { RolloutSettings, RolloutView } from "../../worker/messages";
import { RolloutFields, USUAL_SETTINGS } from "./RolloutFields";
import { type FindingsProps, RolloutFindings } from "./RolloutFindings";
import { haveSameItems, type RolloutJob } from "./rolloutJob";

interface Props extends FindingsProps {
  job: RolloutJob;
  /** The boards that the picked plays leave. Before the roll there are none. */
  results: string[];
  /** Another button, to stand before the rollout's own. */
  otherButton?: ComponentChildren;
}

/** Where a rollout stands, and how its games were played. */
function statusLine(view: RolloutView, isRunning: boolean) {
  const { trials, settings } = view;
  const counts = { trials, total: settings.trials };
  let standing = t(isRunning ? "rollout.running" : "rollout.stopped", counts);
  if (view.is_finished) standing = t(view.is_settled ? "rollout.settled" : "rollout.close", counts);
  const parts = [
    standing,
    t("rollout.rolls_ahead", { count: settings.plies }),
    settings.turns ? t("rollout.cut_off", { count: settings.turns }) : t("rollout.to_the_end"),
    settings.seed && `${t("rollout.seed")} ${settings.seed}`,
  ];
  return parts.filter(Boolean).join(t("separator"));
}

/** A position's rollout: its findings, its buttons, and its settings folded away. */
export function RolloutPanel({ job, results, otherButton, ...findings }: Props) {
  const view = job.view.value;
  const isRunning = job.isRunning.value;
  const problem = job.problem.value;
  // Until the player changes them, the settings are those of the rollout on show.
  const [chosen, setChosen] = useState<RolloutSettings>();
  const settings = chosen ?? view?.settings ?? USUAL_SETTINGS;

  const mayGoOn = view !== undefined && problem?.code !== "outdated_rollout";
  // With the same plays and settings, a new rollout would only repeat this one.
  const mayBegin = !mayGoOn || chosen !== undefined || !haveSameItems(results, view.results);
  function begin() {
    setChosen(undefined);
    job.begin(results, settings);
  }

  return (
    <section class="section rollout">
      {view && (
        <>
          <h2>{t("rollout")}</h2>
          <RolloutFindings view={view} position={job.position} {...findings} />
          <small class="rollout-status">{statusLine(view, isRunning)}</small>
        </>
      )}
      {!isRunning && <KeptRolloutChoice job={job} onChoose={() => setChosen(undefined)} />}
      {isRunning && (
        <Progress label={t("rollout")} done={view ? view.trials / view.settings.trials : 0} />
      )}
      <ProblemNote problem={problem} />
      <div class="pair">
        {!isRunning && otherButton}
        {(isRunning || mayGoOn) && <StopOrGoOn job={job} />}
        {!isRunning && mayBegin && (
          <Button
            label={t("analysis.roll_out")}
            waiting={job.position.dice !== null && results.length === 0}
            onClick={begin}
          />
        )}
      </div>
      <Fold
        title={t("rollout.settings")}
        content={() => <RolloutFields settings={settings} onChange={setChosen} />}
      />
    </section>
  );
}

/** Tells a rollout from the others of its position. */
function rolloutName(view: RolloutView) {
  const notations = view.plays?.plays.map(({ notation }) => notation).join(", ");
  return [statusLine(view, false), notations && playText(notations)]
    .filter(Boolean)
    .join(t("separator"));
}

/** Chooses among a position's rollouts, if it has more than one. */
function KeptRolloutChoice({ job, onChoose }: { job: RolloutJob; onChoose(): void }) {
  const kept = job.kept.value;
  if (kept.length < 2) return null;
  function choose(key: string) {
    job.show(key);
    onChoose();
  }
  return (
    <Select
      label={t("rollout.kept")}
      value={job.shown.value?.key ?? ""}
      options={kept.map(({ key, view }) => [key, rolloutName(view)])}
      onChange={choose}
    />
  );
}

/** One button, so that the keyboard's focus stays on it when its job changes. */
function StopOrGoOn({ job }: { job: RolloutJob }) {
  const shown = job.shown.value;
  if (job.isRunning.value || !shown) {
    return <Button label={t("rollout.stop")} onClick={() => job.stop()} />;
  }
  if (shown.view.is_finished) {
    return <Button label={t("rollout.extend")} onClick={() => job.extend(shown)} />;
  }
  return <Button label={t("rollout.resume")} onClick={() => job.resume(shown)} />;
}
