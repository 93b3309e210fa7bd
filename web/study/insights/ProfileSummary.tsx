import { t } from "../../locales";
import { EVERY_MATCH } from "./findings";
import { useFindings } from "./useFindings";
import { marginText, matchesText, prText } from "./words";

/** The gist of Insights, for its card in Profile. Working it out also makes Insights open at once. */
export function ProfileSummary() {
  const overview = useFindings(EVERY_MATCH).value?.view?.overview;
  if (!overview) return null;
  const [costliest] = overview.leaks;
  return (
    <dl class="insights-summary">
      <div>
        <dt>{matchesText(overview.matches)}</dt>
        <dd dir="ltr">
          PR <b>{prText(overview.pr)}</b> <small>{marginText(overview.margin)}</small>
        </dd>
      </div>
      {costliest && (
        <div>
          <dt>{t("insights.costliest")}</dt>
          <dd>{t(`leak.${costliest.kind}`)}</dd>
        </div>
      )}
    </dl>
  );
}
