// What the coach found in a finished match: whose way the dice leaned, and how the player played.
import { useEffect, useState } from "preact/hooks";
import { ltr, t } from "../locales";
import { decimal, signed, subject } from "../locales/phrases";
import { storedReview, storedStudy } from "../storage/studies";
import { Icon } from "../ui/Icon";
import { go } from "../ui/router";
import type { RatingView, Setup } from "../worker/messages";

const LOOK_AGAIN_MS = 1000;
const LUCK_PLACES = 2;

interface Findings {
  ratings: RatingView[];
  /** The player's side, if one of the two was his. */
  ownSide: number | null;
}

/** The findings of a match's stored review. It may be made at any time, here or in another tab. */
function useFindings(id: string): Findings | undefined {
  const [findings, setFindings] = useState<Findings>();
  useEffect(() => {
    async function look() {
      const review = await storedReview(id);
      if (!review) return;
      clearInterval(timer);
      setFindings({ ratings: review.ratings, ownSide: (await storedStudy(id))?.side ?? null });
    }
    // If the store cannot be read, Review will say so.
    const lookQuietly = () => look().catch(() => {});
    const timer = setInterval(lookQuietly, LOOK_AGAIN_MS);
    lookQuietly();
    return () => clearInterval(timer);
  }, [id]);
  return findings;
}

function luckLine(setup: Setup, ratings: RatingView[]) {
  const lucks = ratings.map(({ luck }) => Number(luck.toFixed(LUCK_PLACES)));
  const most = Math.max(...lucks);
  const least = Math.min(...lucks);
  if (most === least) return t("result.luck_even");
  return t("result.luck", {
    ...subject(setup, lucks.indexOf(most)),
    most: ltr(signed(most, LUCK_PLACES)),
    least: ltr(signed(least, LUCK_PLACES)),
  });
}

/** Until the match has been reviewed, this is only the way to its review. */
export function ReviewFindings({ id, setup }: { id: string; setup: Setup }) {
  const findings = useFindings(id);
  const ownSide = findings?.ownSide ?? null;
  const own = ownSide === null ? undefined : findings?.ratings[ownSide];

  function invitation() {
    if (!findings) return t("result.unreviewed");
    if (!own) return t("result.see_moves");
    return t(own.errors + own.blunders > 0 ? "result.worst" : "result.faultless");
  }

  return (
    <>
      {findings && <p>{luckLine(setup, findings.ratings)}</p>}
      <button type="button" class="findings" onClick={() => go(`review/${id}`)}>
        {typeof own?.pr === "number" && (
          <span>
            <b>{t("result.pr", { pr: decimal(own.pr, 1) })}</b> <small>{t("result.pr_note")}</small>
          </span>
        )}{" "}
        <span class="findings-link">{invitation()}</span>
        <Icon name="next" />
      </button>
    </>
  );
}
