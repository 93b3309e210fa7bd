// Who sits at a match on the server, for the table and for Result.
import { ltr, t } from "../../locales";
import type { SeatDetails, TableDetails } from "../../play/SeatedName";
import { useLoaded } from "../../ui/hooks";
import { get } from "../api";
import type { Seat, Terms } from "../httpTypes";

export const pageOf = (player: { id: string }) => `player/${player.id}`;

/** A rating in whole points. One that is not yet established is marked as such. */
export function ratingText(rating: number, isProvisional = false) {
  const points = ltr(String(Math.round(rating)));
  return isProvisional ? t("people.unsettled", { rating: points }) : points;
}

/** A match's seats and its stake. It rests with no `code`, and asks again when `inputs` change. */
export function useSeating(code: string | undefined, inputs: unknown[] = []) {
  const load = async () => (code ? get("matches/{code}/seats", { path: { code } }) : undefined);
  return useLoaded(load, [code, ...inputs], true).value;
}

/** Each side of a match. */
export const useSeats = (code: string | undefined, inputs: unknown[] = []): (Seat | null)[] =>
  useSeating(code, inputs)?.seats ?? [];

export function detailsOf(seat: Seat | null): SeatDetails | undefined {
  if (!seat) return undefined;
  const rating = ratingText(seat.rating, seat.is_provisional);
  return { page: pageOf(seat), rating };
}

/** The details as the board shows them, with the player who has `ownSide` as side 0. */
export function boardDetails(
  seats: (Seat | null)[],
  ownSide: number | null | undefined,
  terms?: Pick<Terms, "rated" | "variant">,
): TableDetails {
  const [host, joiner] = seats.map(detailsOf);
  const [near, far] = ownSide === 1 ? [joiner, host] : [host, joiner];
  // A player's own name lies beside his thumb, and his clock runs while he is on another screen.
  const own = near && ownSide != null ? { ...near, page: undefined } : near;
  const ownName = ownSide == null ? undefined : seats[ownSide]?.variant;
  const variant = ownName === terms?.variant ? undefined : ownName;
  return {
    variant,
    seats: [own, far],
    stake: terms && t(terms.rated ? "online.rated" : "online.unrated"),
  };
}
