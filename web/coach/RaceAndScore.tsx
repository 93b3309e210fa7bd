import { ltr, t } from "../locales";
import type { Query } from "../worker/messages";

/** What a diagram does not show: the race and the score, the mover's first. */
export function RaceAndScore({ pips, position: { match } }: { pips: number[]; position: Query }) {
  const parts = [
    t("review.pips", { pips: ltr(pips.join("–")) }),
    match && t("review.away", { away: ltr(`${match.mover_away}–${match.opponent_away}`) }),
    match?.crawford && t("match.crawford"),
  ];
  return <small class="race-and-score">{parts.filter(Boolean).join(" · ")}</small>;
}
