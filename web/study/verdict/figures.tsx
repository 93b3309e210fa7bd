// The cells that the tables of equities share.
import { ltr, t } from "../../locales";
import { decimal, signed } from "../../locales/phrases";
import type { ChancesView } from "../../worker/messages";

/** Anything less shows as zero in three decimal places. */
const SMALLEST_DIFFERENCE = 0.0005;

/** The five chances, in the order of their columns. */
const CHANCES: (keyof ChancesView)[] = [
  "win",
  "win_gammon",
  "win_backgammon",
  "lose_gammon",
  "lose_backgammon",
];

/** The chances that a game has. Where it has no gammons, `points` take their place. */
export function chancesOf(judged: { points?: number; lacks_backgammons?: boolean }) {
  if (judged.points !== undefined) return CHANCES.slice(0, 1);
  return CHANCES.filter((name) => !(judged.lacks_backgammons && name.endsWith("backgammon")));
}

/** A chance as a number of percent, without the sign. */
export const percent = (chance: number, places = 1) => decimal(100 * chance, places);

/** A chance with the language's own percent sign. */
export const withPercentSign = (chance: number, places = 1) =>
  ltr(t("figure.percent", { number: percent(chance, places) }));

/** A column's heading: a short name, which a screen reader or a pointer can expand. */
export function ColumnHeading({ name }: { name: string }) {
  return (
    <th scope="col" class={name}>
      <abbr title={t(`column.${name}.full`)}>{t(`column.${name}`)}</abbr>
    </th>
  );
}

/** An equity, with its standard error if it comes from a rollout. */
export function EquityCell({ equity, error }: { equity: number; error?: number }) {
  return (
    <td class="equity">
      <b dir="ltr">{signed(equity)}</b>
      {error !== undefined && <small dir="ltr">±{decimal(error, 3)}</small>}
    </td>
  );
}

/** The points that a side wins on average, less those that it loses. */
export function PointsCell({ points }: { points: number }) {
  return (
    <td class="points">
      <span dir="ltr">{signed(points, 2)}</span>
    </td>
  );
}

/** How far an equity is from that of the right action. It is empty for the right action itself. */
export function DifferenceCell({ difference, error }: { difference?: number; error?: number }) {
  if (difference === undefined) return <td class="difference" />;
  const isTie = Math.abs(difference) < SMALLEST_DIFFERENCE;
  return (
    <td class={isTie ? "difference tie" : "difference"}>
      <span dir="ltr">{isTie ? decimal(0, 3) : signed(difference)}</span>
      {error !== undefined && <small dir="ltr">±{decimal(error, 3)}</small>}
    </td>
  );
}
