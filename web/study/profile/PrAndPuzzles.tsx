import { t } from "../../locales";
import { decimal } from "../../locales/phrases";
import { duePuzzles } from "../../storage/puzzles";
import { keepDecisionCounts, reviewOfAnyVersion, storedStudies } from "../../storage/studies";
import { Section } from "../../ui/fields";
import { useLoaded } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Tile } from "../../ui/parts";
import { go } from "../../ui/router";
import { ask } from "../../worker/client";
import type { PrHistory } from "../../worker/messages";
import { Graph } from "../Graph";

/** The graph reaches at least this PR, so that good play looks low. */
const LOWEST_GRAPH_TOP = 10;

/** The first release did not count a study's decisions, but its review still has them. */
async function countMissingDecisions() {
  for (const { id, side, decisions } of await storedStudies()) {
    if (decisions || side === null) continue;
    const review = await reviewOfAnyVersion(id);
    if (!review) continue;
    await keepDecisionCounts(id, await ask("count_decisions", { decisions: review.decisions }));
  }
}

/** The PRs of the reviewed matches, or null if there are none. */
export async function loadPrHistory() {
  await countMissingDecisions();
  return ask("pr_history", { studies: await storedStudies() });
}

/** The player's PR over his latest reviewed matches, and the way to his puzzles. */
export function PrAndPuzzles({ history }: { history: PrHistory | null | undefined }) {
  // Puzzles that a review has only just claimed are stored by the time that Python has answered.
  const due = useLoaded(duePuzzles, [history], true).value ?? [];
  return (
    <Section title={t("profile.form")}>
      {history && <PrGraph {...history} />}
      {history === null && <p>{t("profile.no_pr")}</p>}
      <Tile
        title={t("puzzles")}
        note={t("puzzles.due", { due: due.length })}
        onClick={() => go("puzzles")}
      >
        <Icon name="next" />
      </Tile>
    </Section>
  );
}

function PrGraph({ prs, overall }: PrHistory) {
  return (
    <>
      <Graph
        values={prs}
        bottom={0}
        top={Math.max(...prs, LOWEST_GRAPH_TOP)}
        dots={prs.map((_, index) => ({ index }))}
        label={prs.map((pr) => decimal(pr, 1)).join("; ")}
      />
      <p>{t("profile.pr", { mean: decimal(overall, 1), matches: prs.length })}</p>
    </>
  );
}
