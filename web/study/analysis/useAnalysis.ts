import { useEffect, useState } from "preact/hooks";
import { Problem } from "../../base/problem";
import type { Choices } from "../../storage/preferences";
import type { Loaded } from "../../ui/hooks";
import { ask, type Python } from "../../worker/client";
import type { PositionAnalysis, Query } from "../../worker/messages";

export type Depth = Choices["analysisDepth"];

interface Question {
  position: Query;
  depth: Depth;
  nets: string[];
  /** The worker for deep answers. It is ended if one is no longer wanted. */
  slowPython: Python;
}

interface Answer extends Loaded<PositionAnalysis> {
  /** The value is at the standard depth, and the deep one is on its way. */
  isDeepening?: boolean;
  /** The position whose deep answer the value is. */
  deepOf?: Query;
}

/** The engine's view of a position. The last one stays until the next has come. */
export function useAnalysis({ position, depth, nets, slowPython }: Question): Answer {
  const [answer, setAnswer] = useState<Answer>({});
  useEffect(() => {
    let isWanted = true;
    let isDeepening = false;
    async function analyse() {
      const isDeep = depth === "deep";
      const value = await ask("analyse", { position, depth: isDeep ? "standard" : depth }, nets);
      if (!isWanted) return;
      isDeepening = isDeep;
      setAnswer({ value, isDeepening });
      if (!isDeep) return;
      const deepAnswer = await slowPython.ask("analyse", { position, depth }, nets).then(
        (deepValue) => ({ value: deepValue, deepOf: position }),
        (error) => ({ value, problem: Problem.of(error) }),
      );
      isDeepening = false;
      if (isWanted) setAnswer(deepAnswer);
    }
    analyse().catch((error) => isWanted && setAnswer({ problem: Problem.of(error) }));
    return () => {
      isWanted = false;
      if (isDeepening) slowPython.end();
    };
  }, [position, depth]);
  return answer;
}
