// The career's part of Result: what the match paid, and a rematch at the same venue.
import { t } from "../../locales";
import { rematch } from "../../play/Result";
import { receiptOf, seatOf } from "../../storage/career";
import { Fold } from "../../ui/fields";
import { type Loaded, useLoaded } from "../../ui/hooks";
import { ProblemNote } from "../../ui/parts";
import { go } from "../../ui/router";
import type { Payment, Setup } from "../../worker/messages";
import { career, refreshCareer } from "../career";
import { Payments } from "../wallet/Payments";
import { NoRewards } from "./PracticeNote";
import { sitAt } from "./startAtVenue";
import { challengedAt, isChallenge, nearestVenue } from "./venues";

interface Receipt {
  /** A venue's key, "gauntlet", a challenge's seat, or null for a match outside the career. */
  seat: string | null;
  payments?: Payment[];
}

/** Loads a match's seat and what it paid. If the app closed before paying, this pays. */
export function useReceipt(id: string): Loaded<Receipt> {
  return useLoaded(async () => {
    const seat = await seatOf(id);
    // What comes after the match depends on the career, which a new release has yet to read.
    if (seat && !(career.value && (await receiptOf(id)))) await refreshCareer();
    return { seat, payments: await receiptOf(id) };
  }, [id]);
}

interface RewardsProps {
  id: string;
  setup: Setup;
  receipt: Loaded<Receipt>;
}

/** What a match paid, line by line, or why it paid nothing. */
export function MatchRewards({ id, setup, receipt }: RewardsProps) {
  const payments = receipt.value?.payments;
  return (
    <>
      <ProblemNote problem={receipt.problem} />
      <NoRewards id={id} setup={setup} payments={payments} />
      {payments && payments.length > 0 && (
        <Fold title={t("rewards")} content={() => <Payments payments={payments} />} />
      )}
    </>
  );
}

/** How many reviews are left today, on a site that limits them. */
export function ReviewsLeft() {
  const count = career.value?.perks.reviews_left;
  return typeof count === "number" ? <small>{t("review.left", { count })}</small> : null;
}

/** What the main button does after a match at this seat, if that is more than a rematch. */
export function nextAtSeat(seat: string | null): string | undefined {
  if (seat === "gauntlet") return t("gauntlet.continue");
  const challenged = challengedAt(seat);
  if (!challenged || isChallenge(challenged)) return undefined;
  return t("table.sit", { table: t(`table.${nearestVenue(challenged.key)?.key}`) });
}

/** Goes on with the gauntlet, or starts the same match at the same venue or the best below it.
 * A challenge is repeated until it has opened its venue. */
export async function rematchAtSeat(setup: Setup, seat: string | null) {
  if (seat === "gauntlet") return go("gauntlet", { replace: true });
  const challenged = challengedAt(seat);
  const isStillClosed = challenged && isChallenge(challenged);
  const venue = isStillClosed ? challenged : nearestVenue(challenged?.key ?? seat);
  return venue ? sitAt(setup, venue, { replace: true }) : rematch(setup);
}
