// The PR broken down: by game plan, by kind of cube error, by variant and by opponent.
import { locale, t } from "../../locales";
import { Section, TextField } from "../../ui/fields";
import { Button } from "../../ui/parts";
import type { InsightsView, OpponentRow, Overview, VariantRow } from "../../worker/messages";
import { showChosen } from "../history/chosenMatches";
import { BarRow, RateRow } from "./Bars";
import { keepScroll, useKept } from "./keptPlace";
import { highestOf } from "./scales";
import { costText, decisionsText, luckText, opponentName, prText } from "./words";

const OPPONENTS_AT_FIRST = 6;
const MORE_OPPONENTS = 20;
const LONGEST_SEARCH = 40;

export function Plans({ view: { overview, conclusions } }: { view: InsightsView }) {
  const rows = overview.by_plan;
  if (!rows.length) return null;
  const scale = highestOf([overview, ...rows]);
  return (
    <Section title={t("insights.plans")}>
      <small>{t("insights.bars")}</small>
      <ul class="bars plate">
        {rows.map((row) => {
          const isCostly = conclusions.costly_plans.includes(row.plan);
          const notes = [decisionsText(row.decisions), isCostly && t("insights.plans.costly")];
          return (
            <RateRow
              key={row.plan}
              {...{ scale, isCostly, notes }}
              name={t(`plan.${row.plan}`)}
              rate={row}
              overall={overview.pr}
            />
          );
        })}
      </ul>
    </Section>
  );
}

export function CubeErrors({ overview }: { overview: Overview }) {
  const rows = overview.cube_errors;
  if (!rows.length) return null;
  const scale = Math.max(...rows.map(({ loss }) => loss)) || 1;
  return (
    <Section title={t("insights.cube")}>
      <ul class="bars plate">
        {rows.map(({ kind, errors, occasions, loss, cost }) => (
          <li key={kind}>
            <BarRow
              name={t(`leak.${kind}`)}
              figure={costText(cost)}
              bar={{ value: loss, scale }}
              notes={[t(`insights.cube.${kind}`, { errors, occasions })]}
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}

const opponentAndLuck = (row: Pick<VariantRow, "opponent_pr" | "luck">) => [
  t("insights.their_pr", { pr: prText(row.opponent_pr) }),
  t("insights.luck", { luck: luckText(row.luck) }),
];

export function Variants({ overview }: { overview: Overview }) {
  const rows = overview.by_variant;
  // One variant's row would only repeat the headline.
  if (rows.length <= 1) return null;
  const scale = highestOf([overview, ...rows]);
  return (
    <Section title={t("insights.variants")}>
      <ul class="bars plate">
        {rows.map((row) => (
          <RateRow
            key={row.variant}
            name={t(`variant.${row.variant}`)}
            rate={row}
            scale={scale}
            overall={overview.pr}
            notes={[t("insights.games", { count: row.games }), ...opponentAndLuck(row)]}
          />
        ))}
      </ul>
    </Section>
  );
}

export function Opponents({ view: { overview, opponents_studies } }: { view: InsightsView }) {
  const [search, setSearch] = useKept("opponentSearch");
  const [more, setMore] = useKept("moreOpponents");
  const count = OPPONENTS_AT_FIRST + more;
  const all = overview.by_opponent;
  function showMatches(row: OpponentRow) {
    keepScroll();
    showChosen({ opponent: row.opponent, studies: opponents_studies[all.indexOf(row)] ?? [] });
  }
  const folded = (text: string) => text.trim().toLocaleLowerCase(locale()).replaceAll("ı", "i");
  const sought = folded(search);
  const found = sought
    ? all.filter(({ opponent }) => folded(opponentName(opponent)).includes(sought))
    : all;
  const shown = found.slice(0, count);
  const scale = highestOf([overview, ...shown]);
  return (
    <Section title={t("insights.opponents")}>
      {(all.length > OPPONENTS_AT_FIRST || search) && (
        <TextField
          label={t("insights.opponents.find")}
          value={search}
          longest={LONGEST_SEARCH}
          onChange={setSearch}
        />
      )}
      {shown.length ? (
        <ul class="bars plate">
          {shown.map((row) => (
            <RateRow
              key={row.opponent}
              name={<bdi>{opponentName(row.opponent)}</bdi>}
              onOpen={() => showMatches(row)}
              rate={row}
              scale={scale}
              overall={overview.pr}
              notes={[
                t("profile.won", { won: row.wins, played: row.matches }),
                ...opponentAndLuck(row),
              ]}
            />
          ))}
        </ul>
      ) : (
        <p role="status">{t("insights.opponents.none")}</p>
      )}
      {found.length > count && (
        <Button
          label={t("insights.opponents.more")}
          onClick={() => setMore(more + MORE_OPPONENTS)}
        />
      )}
    </Section>
  );
}
