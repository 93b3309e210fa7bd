// Sentences about how an online match ended, and what it did to the player's rating.
import { isolated, ltr, t } from "../../locales";
import { type NarratedSetup, signed, subject } from "../../locales/phrases";
import type { EndingView, MatchView } from "../httpTypes";
import type { Origin } from "./origin";
import { seatMarks, seatName } from "./seatNames";

/** A match on the server, in the form that the sentences about any match take. */
export const narratedSetupOf = (match: MatchView): NarratedSetup => ({
  variant: match.terms.variant,
  length: match.terms.length,
  options: match.terms.options,
  start: null,
  level: null,
  names: [match.players[0] ?? "", match.players[1] ?? ""],
  marks: seatMarks(match),
});

/** What the loser did or suffered. A match that was played to its end needs no such line. */
export function endingLine(
  setup: NarratedSetup,
  { how, winner, is_withdrawal }: Pick<EndingView, "how" | "winner"> & Partial<EndingView>,
) {
  if (winner === null || how === "played") return "";
  if (is_withdrawal) return t("said.withdrawn", subject(setup, 1 - winner));
  return t(`said.${how === "resigned" ? "forfeit" : how}`, subject(setup, 1 - winner));
}

/** A record has one event for every early end, so only the server can say which it was online. */
export function forfeitLine(setup: NarratedSetup, winner: number, origin?: Origin) {
  const ending = origin?.match?.ending;
  if (ending?.winner === winner) return endingLine(setup, ending);
  if (origin?.timedOutSide === 1 - winner) return endingLine(setup, { how: "timeout", winner });
  return t(origin?.isLocal ? "said.forfeit" : "said.forfeited", subject(setup, 1 - winner));
}

/** How a match went for one side, such as "Beat Bora". A voided one was neither won nor lost. */
export function outcomeFor(match: MatchView, side: number) {
  const name = isolated(seatName(match, 1 - side));
  if (match.ending?.is_voided) return t("lobby.voided", { name });
  return t(match.ending?.winner === side ? "lobby.won" : "lobby.lost", { name });
}

/** The player's rating before and after, if he sat at the match and it was rated. */
export function ratingLine({ result, side, ending }: MatchView) {
  if (ending?.is_voided) return t("online.voided");
  if (ending?.was_restored) return t("restore.result");
  if (side === null) return "";
  const [before, after] = result?.ratings?.[side]?.map(Math.round) ?? [];
  if (before === undefined || after === undefined) return "";
  const change = `${before} → ${after} (${signed(after - before, 0)})`;
  return t("online.rating", { change: ltr(change) });
}

/** Why the player's rating moved less than the match's length promised, if it did. */
export function ratingReason({ ending, side, terms }: MatchView) {
  if (ending?.was_restored) return ending.how === "void" ? "" : t("restore.rolls_known");
  if (!ending?.rated_length || side === null) return "";
  if (ending.rating_limit && side === ending.winner) return t(`rating.${ending.rating_limit}`);
  const count = ending.rated_length;
  if (count < (ending.full_rated_length ?? terms.length)) return t("rating.length", { count });
  return count < terms.length ? t("rating.counted", { count }) : "";
}
