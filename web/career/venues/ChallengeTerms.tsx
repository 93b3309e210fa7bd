import { t } from "../../locales";
import type { VenueView } from "../../worker/messages";

/** What a challenge to a venue's host asks, and what it pays. */
export function ChallengeTerms({ venue }: { venue: VenueView }) {
  const terms = t("challenge.terms", {
    host: t(`host.${venue.host}`),
    table: t(`table.${venue.key}`),
    length: venue.challenge_length,
    stake: venue.stake,
  });
  return <p class="challenge-terms">{terms}</p>;
}
