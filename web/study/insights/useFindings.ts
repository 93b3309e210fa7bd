import { useEffect, useRef, useState } from "preact/hooks";
import { Problem } from "../../base/problem";
import { onDigestsChange } from "../../storage/digests";
import type { Loaded } from "../../ui/hooks";
import type { InsightsFilter } from "../../worker/messages";
import {
  type Findings,
  findingsOf,
  isUnfiltered,
  keptFindings,
  type OwnStudies,
  ownStudies,
} from "./findings";

const SHORTEST_REST_MS = 2000;
/** While reviews keep finishing, summing them up takes no more than about a fifth of a core. */
const REST_FOR_EACH_MS_OF_WORK = 4;

const nextPaint = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

export interface LiveFindings extends Loaded<Findings> {
  /** What is on show was kept from before, or belongs to another filter. */
  isStale: boolean;
}

/** The findings for a filter. The kept ones come first, and then they follow the stored reviews. */
export function useFindings(chosen: InsightsFilter): LiveFindings {
  const [state, setState] = useState<LiveFindings>({ isStale: true });
  const studies = useRef<Promise<OwnStudies> | undefined>(undefined);

  useEffect(() => {
    let isWanted = true;
    let isBusy = true;
    let timer: ReturnType<typeof setTimeout> | undefined;

    async function showKept() {
      const value = isUnfiltered(chosen) ? await keptFindings() : undefined;
      if (!isWanted || !value) return;
      setState({ value, isStale: true });
      // Reading the digests would hold up the drawing.
      await nextPaint();
    }

    async function sumUp() {
      if (!isWanted) return;
      isBusy = true;
      const began = performance.now();
      try {
        studies.current ??= ownStudies();
        const value = await findingsOf(await studies.current, chosen);
        if (isWanted) setState({ value, isStale: false });
      } catch (error) {
        if (isWanted) setState({ problem: Problem.of(error), isStale: false });
      }
      const rest = REST_FOR_EACH_MS_OF_WORK * (performance.now() - began);
      if (isWanted) timer = setTimeout(endRest, Math.max(rest, SHORTEST_REST_MS));
    }

    function endRest() {
      isBusy = false;
      if (!studies.current) sumUp();
    }

    const stopListening = onDigestsChange(() => {
      studies.current = undefined;
      if (!isBusy) sumUp();
    });
    setState(({ value }) => ({ value, isStale: true }));
    // A store that cannot be read is reported by `sumUp`.
    showKept()
      .catch(() => {})
      .then(sumUp);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      stopListening();
    };
  }, [chosen.period, chosen.variant, chosen.source]);

  return state;
}
