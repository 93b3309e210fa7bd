import { t } from "../../locales";
import { formOf } from "../../play/setupChanges";
import type { Setup, VenueView } from "../../worker/messages";

/** What a challenge to a venue's host asks, and what it pays. */
export function ChallengeTerms({ venue, setup }: { venue: VenueView; setup: Setup }) {
  const terms = t("challenge.terms", {
    host: t(`host.${venue.host}`),
    table: t(`table.${venue.key}`),
    length: formOf(setup).challenge_length,
    stake: venue.stake,
  });
  return <p class="challenge-terms">{terms}</p>;
}
