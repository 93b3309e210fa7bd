// Looking up what Python has said of the venues, which are the stake levels that players read as
// tables. The rules are in career/venues.py and app/career/venue_catalogue.py.
import { formOf } from "../../play/setupChanges";
import { catalogue } from "../../worker/catalogue";
import type { Setup, VenueOffer, VenueView } from "../../worker/messages";
import { career } from "../career";

/** The venue with this key. Practice and the gauntlet have none. */
export const venueOf = (key: string | null | undefined) =>
  catalogue.venues.find((venue) => venue.key === key);

/** Whether the player may choose a venue. Until his career is known, it is a beginner's offer. */
export const offerAt = (venue: VenueView): VenueOffer =>
  career.value?.venues[venue.key] ?? venue.first_offer;

/** That venue, or the best below it that the player may choose. It stands while that is unknown. */
export function nearestVenue(key: string | null | undefined): VenueView | undefined {
  const wanted = venueOf(key);
  return wanted && career.value ? venueOf(offerAt(wanted).nearest) : wanted;
}

/** The set-up with all that the venue decides filled in. Without a venue it is unchanged. */
export const atVenue = (setup: Setup, venue: VenueView | undefined): Setup =>
  venue ? { ...setup, ...venue.fixed, length: setup.length ?? formOf(setup).usual_length } : setup;

/** Whether a match at this venue would be a challenge to its host, because it is known to be closed. */
export const isChallenge = (venue: VenueView) =>
  career.value !== undefined && !offerAt(venue).is_open;

/** The venue whose host is challenged at this seat, if it is a challenge's seat. */
export const challengedAt = (seat: string | null) =>
  catalogue.venues.find(({ key }) => seat === `challenge.${key}`);

/** Like `atVenue`, and long enough for a challenge if the venue is closed. */
export function forVenue(setup: Setup, venue: VenueView | undefined): Setup {
  if (!venue || !isChallenge(venue)) return atVenue(setup, venue);
  const length = Math.max(setup.length ?? 0, formOf(setup).challenge_length);
  return { ...atVenue(setup, venue), length };
}

/** Whether the venue would change nothing in this set-up. Any other set-up is practice. */
export function fitsVenue(setup: Setup, venue: VenueView): boolean {
  const fitted = forVenue(setup, venue);
  return (Object.keys(fitted) as (keyof Setup)[]).every((key) => fitted[key] === setup[key]);
}
