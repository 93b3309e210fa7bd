// What the coach found in a finished match: whose way the dice leaned, and how the player played.
import { useEffect, useState } from "preact/hooks";
import { ltr, t } from "../locales";
import { decimal, signed, subject } from "../locales/phrases";
import { onDigestsChange } from "../storage/digests";
import { storedReview, storedStudy } from "../storage/studies";
import { Icon } from "../ui/Icon";
import { go } from "../ui/router";
import type { Setup } from "../worker/messages";

const LUCK_PLACES = 2;

interface Findings {
  lucks: number[];
  /** The player's PR, if one of the two sides was his and he had a decision to make. */
  pr: number | null;
  /** False only where the review is at hand, and has no error of his. */
  mayHaveErred: boolean;
}

/** Where reviews are limited, the background keeps a match's figures without its review. */
async function storedFindings(id: string): Promise<Findings | undefined> {
  const [study, review] = await Promise.all([storedStudy(id), storedReview(id)]);
  const lucks = review?.ratings.map(({ luck }) => luck) ?? study?.lucks;
  if (!study || !lucks) return undefined;
  if (study.side === null) return { lucks, pr: null, mayHaveErred: true };
  const own = review?.ratings[study.side];
  const mayHaveErred = !own || own.errors + own.blunders > 0;
  return { lucks, pr: study.prs[study.side] ?? null, mayHaveErred };
}

/** The findings of a match's review. It may be made at any time, here or in another tab. */
function useFindings(id: string): Findings | undefined {
  const [findings, setFindings] = useState<Findings>();
  useEffect(() => {
    // If the store cannot be read, Review will say so.
    const look = () => storedFindings(id).then(setFindings, () => {});
    look();
    return onDigestsChange(look);
  }, [id]);
  return findings;
}

function luckLine(setup: Setup, exactLucks: number[]) {
  const lucks = exactLucks.map((luck) => Number(luck.toFixed(LUCK_PLACES)));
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
  const pr = findings?.pr ?? null;

  function invitation() {
    if (!findings) return t("result.unreviewed");
    if (pr === null) return t("result.see_moves");
    return t(findings.mayHaveErred ? "result.worst" : "result.faultless");
  }

  return (
    <>
      {findings && <p>{luckLine(setup, findings.lucks)}</p>}
      <button type="button" class="findings" onClick={() => go(`review/${id}`)}>
        {pr !== null && (
          <span>
            <b>{t("result.pr", { pr: decimal(pr, 1) })}</b> <small>{t("result.pr_note")}</small>
          </span>
        )}{" "}
        <span class="findings-link">{invitation()}</span>
        <Icon name="next" />
      </button>
    </>
  );
}
