import { t } from "../../locales";
import type { InsightsView } from "../../worker/messages";
import { decisionsText, luckText, marginText, matchesText, prText } from "./words";

/** The player's PR, the few figures that go with it, and how much they rest on. */
export function Headline({ view }: { view: InsightsView }) {
  const { overview, conclusions, left_out_as_undated: undated } = view;
  const { plays, cube } = overview;
  return (
    <section class="headline plate">
      <h2>{t("insights.your_pr")}</h2>
      <p class="overall-pr" dir="ltr">
        <b>{prText(overview.pr)}</b> {marginText(overview.margin)}
      </p>
      <small>
        {matchesText(overview.matches)}
        {t("separator")}
        {decisionsText(overview.decisions)}
      </small>
      {conclusions.is_thin && <p class="warning">{t("insights.thin")}</p>}
      <dl>
        <Figure name="review.play_pr" value={prText(plays.pr)} note={marginText(plays.margin)} />
        {cube.decisions > 0 && (
          <Figure name="review.cube_pr" value={prText(cube.pr)} note={marginText(cube.margin)} />
        )}
        <Figure name="insights.opponents_pr" value={prText(overview.opponent_pr)} />
        <Figure name="insights.won" value={String(overview.wins)} />
        <Figure name="insights.lost" value={String(overview.losses)} />
        <Figure
          name="insights.luck_a_game"
          value={luckText(overview.luck)}
          note={marginText(overview.luck_margin, 2)}
        />
      </dl>
      {conclusions.luck && <small>{t(`insights.luck.${conclusions.luck}`)}</small>}
      {undated > 0 && <small>{t("insights.undated.left_out", { count: undated })}</small>}
    </section>
  );
}

function Figure({ name, value, note }: { name: string; value: string; note?: string }) {
  return (
    <div>
      <dt>{t(name)}</dt>
      <dd dir="ltr">
        {value} {note && <small>{note}</small>}
      </dd>
    </div>
  );
}
