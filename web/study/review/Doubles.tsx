import { t } from "../../locales";
import type { DecisionView, JudgedDouble } from "../../worker/messages";
import { Candidates } from "../verdict/Candidates";

/** Two doubles may leave the same board, so each is known by its dice. */
export const nameOfDouble = ({ die }: JudgedDouble) => `${die}-${die}`;

/** A double with its best play, if it has one. */
export const doubleWithPlay = (double: JudgedDouble) =>
  double.notation ? `${nameOfDouble(double)}: ${double.notation}` : nameOfDouble(double);

interface Props {
  decision: DecisionView;
  /** The name of the double that the player has tapped. */
  tapped?: string;
  onTap(name: string, notation: string): void;
}

/** The six doubles that could be named after a 1-2, each with its best play. */
export function Doubles({ decision: { doubles = [], made }, tapped, onTap }: Props) {
  const rows = doubles.map((double) => ({
    ...double,
    result: nameOfDouble(double),
    notation: doubleWithPlay(double),
  }));
  return (
    <Candidates
      label={t("review.doubles")}
      plays={rows}
      made={rows.find(({ result }) => result === made)?.notation}
      shown={tapped ?? rows[0]?.result ?? null}
      onShow={onTap}
    />
  );
}
