import { isolated, t } from "../locales";
import { playerName } from "../locales/phrases";
import type { Report, Summary } from "../worker/messages";
import { ReviewFindings } from "./ReviewFindings";
import { Stamp } from "./Stamp";

function doublesLine({ setup, doubles, rolls }: Summary) {
  const [first = "", second = ""] = [0, 1].map((side) =>
    t("result.doubles_of", {
      name: isolated(playerName(setup, side)),
      doubles: doubles[side] ?? 0,
      rolls: rolls[side] ?? 0,
    }),
  );
  return t("result.doubles", { first, second });
}

/** The stamp, with what a player who doubts the dice asks next: who had the doubles and the luck. */
export function DiceReport({ id, report }: { id: string; report: Report }) {
  const { summary, difference } = report;
  const wasPlayed = summary.rolls.some((count) => count > 0);
  if (difference || !wasPlayed) return <Stamp report={report} />;
  return (
    <div class="dice-report">
      <Stamp report={report} />
      <p>{doublesLine(summary)}</p>
      <ReviewFindings id={id} setup={summary.setup} />
    </div>
  );
}
