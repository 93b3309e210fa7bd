import { ltr, t } from "../locales";
import type { Query } from "../worker/messages";
import { turnName } from "./positionDice";
import { doubleName } from "./verdict/doubles";

interface Props {
  pips?: number[];
  position: Query;
  /** In a ladder, the number on the dice of each later group. */
  groupsToCome?: number[];
}

/** What a diagram does not show: the race, the score and what is owed, the mover's first. */
export function RaceAndScore({ pips, position, groupsToCome = [] }: Props) {
  const { match, cube, options, owed } = position;
  const laterGroups = groupsToCome.map(doubleName).join(", ");
  // A side may have been set to need more points than the pasted match was long.
  const length = match?.length && Math.max(match.length, match.mover_away, match.opponent_away);
  const hasOneAtMatchPoint = match && (match.mover_away === 1) !== (match.opponent_away === 1);
  const parts = [
    pips && t("review.pips", { pips: ltr(pips.join("–")) }),
    length && t("length.points", { count: length }),
    match && t("review.away", { away: ltr(`${match.mover_away}–${match.opponent_away}`) }),
    match?.crawford && t("match.crawford"),
    hasOneAtMatchPoint && cube && !match.crawford && t("match.post_crawford"),
    !match && options.jacoby && t("option.jacoby"),
    !match && options.beavers && t("option.beavers"),
    options.scoring === "checkers" && t("option.scoring"),
    owed && owed.due !== "roll" && turnName(owed),
    laterGroups && t("turn.then", { groups: ltr(laterGroups) }),
    owed?.plain_rolls.some(Boolean) &&
      t("turn.plain_rolls", { rolls: ltr(owed.plain_rolls.join("–")) }),
  ];
  return <small class="race-and-score">{parts.filter(Boolean).join(" · ")}</small>;
}
