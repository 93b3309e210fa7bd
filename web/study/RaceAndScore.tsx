import { t } from "../locales";
import { pairText } from "../locales/figures";
import type { Query } from "../worker/messages";

interface Props {
  pips?: number[];
  position: Query;
  /** More to say in the same line. */
  remarks?: string[];
}

/** What a diagram does not show: the race and the score, the mover's first. */
export function RaceAndScore({ pips, position, remarks = [] }: Props) {
  const { match, cube, options } = position;
  // A side may have been set to need more points than the pasted match was long.
  const length = match?.length && Math.max(match.length, match.mover_away, match.opponent_away);
  const hasOneAtMatchPoint = match && (match.mover_away === 1) !== (match.opponent_away === 1);
  const parts = [
    pips && t("review.pips", { pips: pairText(pips) }),
    length && t("length.points", { count: length }),
    match && t("review.away", { away: pairText([match.mover_away, match.opponent_away]) }),
    match?.crawford && t("match.crawford"),
    hasOneAtMatchPoint && cube && !match.crawford && t("match.post_crawford"),
    !match && options.jacoby && t("option.jacoby"),
    !match && options.beavers && t("option.beavers"),
    options.scoring === "checkers" && t("option.scoring"),
    ...remarks,
  ];
  return <small class="race-and-score">{parts.filter(Boolean).join(t("separator"))}</small>;
}
