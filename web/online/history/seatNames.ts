// The names of a match's players, with their marks.
import { isolated } from "../../locales";
import { markedName, type NameMark, nameMarkOf, usualName } from "../../locales/phrases";
import type { OnlineView } from "../../worker/messages";
import type { MatchView } from "../httpTypes";

/** A copy that an earlier release has kept does not say who was a bot. */
type Seats = Pick<MatchView, "players" | "guests"> & Partial<MatchView>;

export const seatMark = ({ guests, bots }: Seats, side: number) =>
  nameMarkOf({ is_guest: guests[side], is_bot: bots?.[side] });

export const seatMarks = (match: Seats) => [seatMark(match, 0), seatMark(match, 1)];

/** The name of a side's player as plain text, or of the one who is challenged to sit there. */
export function seatName(match: Seats, side: number) {
  const name = match.players[side] ?? match.challenged;
  return name ? markedName(usualName(name), seatMark(match, side)) : "";
}

/** The name of the reader's opponent, or of the host if the reader has no seat. */
export const opponentName = (match: MatchView) => seatName(match, match.side === 0 ? 1 : 0);

/** The opponent's name for a sentence, on a screen that has no bar to say that he is a bot. */
export function opponentInWords({ view }: OnlineView, [, mark]: NameMark[]) {
  return isolated(markedName(view.setup.names[1], mark === "bot" ? mark : undefined));
}
