import type { ComponentChildren } from "preact";
import { Scoreline } from "../../play/Scoreline";
import type { Report } from "../../worker/messages";
import { forfeitLine } from "./endings";
import { marksOf, useOrigin } from "./origin";

const NO_BREAK_SPACE = "\u00a0";

/** The scoreline, with what a record does not say: the players' marks, and why it ended early. */
export function ScorelineWithOrigin({
  report,
  isNeutral,
  children,
}: {
  report: Report;
  isNeutral?: boolean;
  children?: ComponentChildren;
}) {
  const { origin, isAsking } = useOrigin(report.summary);
  const isKnown = origin?.match || !isAsking;
  return (
    <Scoreline
      report={report}
      isNeutral={isNeutral}
      marks={marksOf(report.summary.setup.names, origin?.match)}
      explainForfeit={(setup, winner) =>
        // Until the server has answered, the line keeps its height.
        isKnown ? forfeitLine(setup, winner, origin) : NO_BREAK_SPACE
      }
    >
      {children}
    </Scoreline>
  );
}
