import { t } from "../../locales";
import { Section } from "../../ui/fields";
import { Button } from "../../ui/parts";
import { address } from "../api";
import { EntrantName } from "./entrantNames";
import type { ShownStanding, ShownTournament } from "./fromFeeds";

/** The tie-break that each format has room to show. */
const SHOWN_TIE_BREAK = {
  swiss: "buchholz",
  round_robin: "berger",
  knockout: "losses",
  arena: "losses",
} as const;
const SHEETS = ["standings", "games"] as const;

/** The standings, with links to download and print them. */
export function Standings({ tournament }: { tournament: ShownTournament }) {
  const { code, players, rules, you } = tournament;
  const columns = ["points", SHOWN_TIE_BREAK[rules.kind], "difference"] as const;
  const isWithdrawn = (row: ShownStanding) => players[row.player]?.is_withdrawn;
  const hasResult = (row: ShownStanding) => row.points > 0 || row.losses > 0;
  const rows = tournament.standings.filter((row) => hasResult(row) || !isWithdrawn(row));
  return (
    <Section title={t("tournament.standings")}>
      <table class="standings">
        <thead>
          <tr>
            <th scope="col">{t("new.players")}</th>
            {columns.map((column) => (
              <th key={column} scope="col">
                {t(`standing.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.player} class={row.player === you ? "own" : ""}>
              <th scope="row">
                <small>{row.place}.</small>{" "}
                <EntrantName tournament={tournament} index={row.player} />{" "}
                {isWithdrawn(row) && <small>{t("tournament.withdrawn")}</small>}
              </th>
              {columns.map((column) => (
                <td key={column} dir="ltr">
                  {row[column]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="row">
        {SHEETS.map((sheet) => (
          <a
            key={sheet}
            class="button"
            download
            href={address("tournaments/{code}/{sheet}.csv", { path: { code, sheet } })}
          >
            {t(`tournament.${sheet}`)} CSV
          </a>
        ))}
        <Button label={t("tournament.print")} onClick={() => print()} />
      </div>
    </Section>
  );
}
