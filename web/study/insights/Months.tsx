import { useState } from "preact/hooks";
import { t } from "../../locales";
import { Fold, Section } from "../../ui/fields";
import { IconButton } from "../../ui/parts";
import type { InsightsView, MonthRow, Trend } from "../../worker/messages";
import { MonthChart } from "./MonthChart";
import { luckText, matchesText, monthName, prText, rateText } from "./words";

/** PR and luck by month: a chart, the figures of one month, and a table of them all. */
export function Months({ view }: { view: InsightsView }) {
  const { by_month: rows, pr, undated } = view.overview;
  const { trend } = view.conclusions;
  const [pickedMonth, setPickedMonth] = useState<string>();
  const found = rows.findIndex(({ month }) => month === pickedMonth);
  const picked = found < 0 ? rows.length - 1 : found;
  const row = rows[picked];
  const pick = (index: number) => setPickedMonth(rows[index]?.month);
  return (
    <Section title={t("insights.months")}>
      {trend && <p>{trendSentence(trend)}</p>}
      {row && (
        <div class="plate">
          <MonthChart rows={rows} overall={pr ?? 0} picked={picked} onPick={pick} />
          <div class="picked-month">
            <IconButton
              icon="back"
              label={t("insights.months.previous")}
              waiting={picked === 0}
              onClick={() => pick(picked - 1)}
            />
            <MonthFigures row={row} />
            <IconButton
              icon="next"
              label={t("insights.months.next")}
              waiting={picked === rows.length - 1}
              onClick={() => pick(picked + 1)}
            />
          </div>
        </div>
      )}
      {row && <small>{t("insights.months.note")}</small>}
      {undated > 0 && <small>{t("insights.undated", { count: undated })}</small>}
      {row && (
        <Fold title={t("insights.months.table")} content={() => <MonthTable rows={rows} />} />
      )}
    </Section>
  );
}

const trendSentence = ({ direction, since, recent, earlier }: Trend) =>
  t(`insights.trend.${direction}`, {
    month: monthName(since),
    recent: rateText(recent),
    earlier: rateText(earlier),
  });

function MonthFigures({ row }: { row: MonthRow }) {
  return (
    <p role="status">
      <span>
        {monthName(row.month)}
        {t("separator")}
        <b>{t("insights.pr", { pr: rateText(row) })}</b>
      </span>
      <small>
        {matchesText(row.matches)}
        {t("separator")}
        {t("insights.luck", { luck: luckText(row.luck) })}
      </small>
    </p>
  );
}

function MonthTable({ rows }: { rows: MonthRow[] }) {
  const columns = ["insights.month", "insights.your_pr", "insights.opponents_pr", "review.luck"];
  return (
    <table class="month-table">
      <thead>
        <tr>
          {columns.map((key) => (
            <th key={key} scope="col">
              {t(key)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.toReversed().map((row) => (
          <tr key={row.month}>
            <th scope="row">
              {monthName(row.month, "short")} <small>{matchesText(row.matches)}</small>
            </th>
            <td>{rateText(row)}</td>
            <td>{prText(row.opponent_pr)}</td>
            <td>{luckText(row.luck)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
