import { t } from "../../locales";
import { Icon } from "../../ui/Icon";
import { Tile } from "../../ui/parts";
import { go } from "../../ui/router";
import type { TournamentSummary } from "../httpTypes";
import { lengthsLine, summaryLine } from "./TournamentHeading";

/** A tournament in a list, with how many have entered it. */
export function TournamentTile({ summary }: { summary: TournamentSummary }) {
  return (
    <Tile
      title={summary.is_removed ? t("tournament.removed") : summary.rules.name}
      note={`${summaryLine(summary)}\n${lengthsLine(summary.rules)}`}
      onClick={() => go(`tournament/${summary.code}`)}
    >
      <Icon name="profile" />
      {summary.entered}
    </Tile>
  );
}
