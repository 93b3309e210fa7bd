import { t } from "../../locales";
import type { DecisionView } from "../../worker/messages";
import { Candidates } from "../verdict/Candidates";
import { doubleAsCandidate, doubleName } from "../verdict/doubles";

interface Props {
  decision: DecisionView;
  /** The name of the double that the player has tapped. */
  tapped?: string;
  onTap(name: string, notation: string): void;
}

/** The six doubles that could be named after a 1-2, each with its best play.
 * None is marked as played, since the player may have played his own otherwise. */
export function Doubles({ decision: { doubles = [] }, tapped, onTap }: Props) {
  // Two doubles may leave the same board, so a row is known by its dice.
  const rows = doubles.map((double) => ({
    ...doubleAsCandidate(double),
    result: doubleName(double.die),
  }));
  return (
    <Candidates
      label={t("review.doubles")}
      plays={rows}
      shown={tapped ?? rows[0]?.result ?? null}
      onShow={onTap}
    />
  );
}
