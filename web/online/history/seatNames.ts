// A player's name with its mark. A program is marked as one, and not as a guest.
import { isolated, t } from "../../locales";
import { markedName } from "../../locales/phrases";
import type { MatchView } from "../httpTypes";

/** A copy that an earlier release has kept does not say who was a bot. */
type Match = MatchView & { bots?: boolean[] };

export const humanGuests = ({ guests, bots }: Match) =>
  guests.map((isGuest, side) => isGuest && !bots?.[side]);

export function seatName({ players, guests, bots }: Match, side: number) {
  const name = players[side] ?? "";
  return bots?.[side] ? t("bot.named", { name: isolated(name) }) : markedName(name, guests[side]);
}
