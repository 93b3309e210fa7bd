import "./insights.css";
import "./charts.css";
import "./leaks.css";
import { t } from "../../locales";
import { playQuickMatch } from "../../play/quickMatchTap";
import { Fold } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { Button, Page, Pending } from "../../ui/parts";
import type { InsightsView } from "../../worker/messages";
import { FaultyMatches } from "../library/FaultyMatches";
import { CubeErrors, Opponents, Plans, Variants } from "./Breakdowns";
import { Filters } from "./Filters";
import { EVERY_MATCH, type Uncounted } from "./findings";
import { Headline } from "./Headline";
import { leaveFor, useKept, useKeptScroll } from "./keptPlace";
import { Leaks } from "./Leaks";
import { Months } from "./Months";
import { Unreviewed, WithoutSide } from "./Uncounted";
import { useFindings } from "./useFindings";

const EXPLAINED = ["pr", "margin", "luck", "kinds"];

/** What all of the player's reviewed matches say about his play, and what to work on. */
export function Insights() {
  const [filter, setFilter] = useKept("filter");
  const loaded = useFindings(filter);
  const findings = loaded.value;
  const view = findings?.view;
  const updating = view && loaded.isStale && <small>{t("insights.updating")}</small>;
  const helped = findings?.withHelp ?? 0;
  const sideless = findings?.withoutSide ?? 0;
  const withoutSide = <WithoutSide count={sideless} />;
  // A few such matches are likely other people's, and need not head the screen for ever.
  const lacksMostSides = sideless > (findings?.counted ?? 0);
  return (
    <Page title={t("insights")} kind={view ? "insights wide" : "insights"} tools={updating}>
      <Pending loaded={loaded} />
      {findings && !view && <NoMatches {...findings} />}
      {findings && <Unreviewed count={findings.withoutDigest} />}
      {lacksMostSides && withoutSide}
      {view && <Filters filter={filter} view={view} onChange={setFilter} />}
      {view && view.overview.matches > 0 && <Figures view={view} isStale={loaded.isStale} />}
      {view?.overview.matches === 0 && (
        <div class="nothing-yet">
          <p>{t("insights.none_chosen")}</p>
          {view.left_out_as_undated > 0 && (
            <small>{t("insights.undated.left_out", { count: view.left_out_as_undated })}</small>
          )}
          <Button label={t("insights.show_all")} onClick={() => setFilter(EVERY_MATCH)} />
        </div>
      )}
      {!lacksMostSides && withoutSide}
      {view && <FaultyMatches isOnlyHis />}
      {helped > 0 && <small>{t("insights.helped", { count: helped })}</small>}
    </Page>
  );
}

function Figures({ view, isStale }: { view: InsightsView; isStale: boolean }) {
  const { overview } = view;
  useKeptScroll();
  return (
    <div class="insights-figures" aria-busy={isStale}>
      <div class="abreast">
        <Headline view={view} />
        <Months view={view} />
      </div>
      <Leaks view={view} />
      <div class="abreast">
        <div class="pile">
          <Plans view={view} />
          <Variants overview={overview} />
        </div>
        <div class="pile">
          <CubeErrors overview={overview} />
          <Opponents view={view} />
        </div>
      </div>
      <Fold
        title={t("insights.about")}
        content={() => EXPLAINED.map((topic) => <p key={topic}>{t(`insights.about.${topic}`)}</p>)}
      />
    </div>
  );
}

function NoMatches({ withoutDigest, withoutSide }: Uncounted) {
  return (
    <div class="nothing-yet">
      <Icon name="analysis" />
      <p>{t("insights.empty")}</p>
      {withoutDigest + withoutSide === 0 && (
        <div class="row">
          <Button primary label={t("insights.add")} onClick={() => leaveFor("library")} />
          <Button label={t("quick_match")} onClick={playQuickMatch} />
        </div>
      )}
    </div>
  );
}
