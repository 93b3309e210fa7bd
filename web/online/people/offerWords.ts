// Sentences about a table that is kept for one player.
import { isolated, t } from "../../locales";
import { seatName } from "../history/seatNames";
import type { MatchView } from "../httpTypes";

export const hostName = (match: MatchView) => isolated(seatName(match, 0));

/** Why a table closed before both had sat down. `invited` is the name that it was kept for. */
export function closingLine(match: MatchView, invited: string) {
  const isHost = match.side === 0;
  if (match.closed_as === "declined") return t("offer.declined", { name: isolated(invited) });
  if (match.closed_as === "lapsed") return t("offer.lapsed");
  return t("offer.withdrawn", { who: isHost ? "you" : "other", name: hostName(match) });
}

/** He need not be told of what he did himself. */
export function isClosingNews({ closed_as, side }: MatchView) {
  return closed_as !== null && closed_as !== (side === 0 ? "withdrawn" : "declined");
}
