import { t } from "../locales";
import { catalogue } from "../worker/catalogue";

/** The coins that are staked on a match at this seat. Only a venue has a stake. */
export const stakeAt = (seat: string | null | undefined) =>
  catalogue.venues.find((venue) => venue.key === seat)?.stake;

/** Says what giving up a match would cost. `seat` is a venue's key, "gauntlet" or another. */
export function StakeWarning({ seat }: { seat?: string | null }) {
  const stake = stakeAt(seat);
  if (!stake && seat !== "gauntlet") return null;
  return <p class="warning">{stake ? t("career.forfeit", { stake }) : t("gauntlet.forfeit")}</p>;
}
