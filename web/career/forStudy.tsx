// The career's parts of Review and Profile. The route table hands them to those screens.
import { hosting } from "../base/hosting";
import { t } from "../locales";
import type { ProfileCareer } from "../study/profile/profileCareer";
import { Button } from "../ui/parts";
import { route } from "../ui/router";
import { AdOffer } from "./ads/AdOffer";
import { career, changeCareer, proposeMerge, refreshCareer, transact } from "./career";
import { PassForGems } from "./PassForGems";
import { goToStore } from "./storeErrand";
import { useTimeUntil } from "./useTimeUntil";

/** How a profile's export and import reach the career. */
export const profileCareer: ProfileCareer = {
  settle: refreshCareer,
  merge: (other, alongside) => transact(() => proposeMerge(other), alongside),
};

/** Uses up one of the day's reviews. Without a store they are free. */
export async function payForReview(match: string) {
  if (hosting.store) await changeCareer({ type: "use_review", match });
}

/** The offer once the day's reviews are used up: wait, watch an ad, or get the pass. */
export function MoreReviews({ onGranted }: { onGranted(): void }) {
  const view = career.value;
  const when = useTimeUntil(view?.tomorrow ?? 0);
  // A replay never makes a review by itself, so the store leads back to the review.
  const toStore = () => goToStore({ path: route.value.replace(/^replay\//, "review/") });
  return (
    <div class="more-reviews" role="status">
      <h2>{t("review.used_up")}</h2>
      {view && <p>{t("review.offer", { when })}</p>}
      <div class="row">
        <AdOffer reward="review" onPaid={onGranted} />
        <Button primary label={t("pass.name")} onClick={toStore} />
        {view?.perks.can_buy_pass && (
          <PassForGems gems={view.perks.pass_gems} onBought={onGranted} />
        )}
      </div>
    </div>
  );
}
