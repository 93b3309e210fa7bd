import { t } from "../../locales";
import { useLoaded } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Tile } from "../../ui/parts";
import { go } from "../../ui/router";

/** The way to Insights. Its figures come with code that a first visit does without. */
export function InsightsCard({ importCount }: { importCount: number }) {
  const summary = useLoaded(() => import("../insights/ProfileSummary"), []).value;
  return (
    <Tile
      kind="insights-card"
      title={t("insights")}
      note={t("insights.note")}
      onClick={() => go("insights")}
    >
      <Icon name="next" />
      {summary && <summary.ProfileSummary key={importCount} />}
    </Tile>
  );
}
