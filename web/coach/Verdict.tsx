// The engine's view of a position, as a table.
import { ltr, t } from "../locales";
import { decimal, signed } from "../locales/phrases";
import type { ChancesView, CubeAction, PlayView, RolloutView } from "../worker/messages";

const percent = (chance: number) => decimal(100 * chance, 1);

export const rolloutLine = ({ equity, standard_error }: RolloutView) =>
  `${signed(equity)} ± ${decimal(standard_error, 3)}`;

const chancesLine = ({ win, win_gammon, lose_gammon }: ChancesView) =>
  t("coach.chances", {
    win: percent(win),
    gammons: percent(win_gammon),
    against: percent(lose_gammon),
  });

interface Props {
  plays: PlayView[];
  /** The notation of the play that was made. */
  made?: string;
  shown?: string;
  onShow(result: string): void;
}

/** The choice stays first. The play that was made may have been searched deeper than its betters. */
const inOrder = (plays: PlayView[]) => [
  ...plays.slice(0, 1),
  ...plays.slice(1).sort((a, b) => b.equity - a.equity),
];

export function Candidates({ plays, made, shown, onShow }: Props) {
  return (
    <ol class="candidates">
      {inOrder(plays).map(({ result, notation, equity, chances }) => (
        <li key={result}>
          <button type="button" aria-pressed={result === shown} onClick={() => onShow(result)}>
            <strong dir="ltr">{notation}</strong>
            {notation === made && <em>{t("coach.played")}</em>}
            <b dir="ltr">{signed(equity)}</b>
            <small>{chancesLine(chances)}</small>
          </button>
        </li>
      ))}
    </ol>
  );
}

/** It marks the right action: the doubler's, or with `isDoubled` the answer to his double. */
export function CubeTable({ cube, isDoubled }: { cube: CubeAction; isDoubled?: boolean }) {
  const right = !(cube.double || isDoubled)
    ? "no_double"
    : cube.take
      ? "double_take"
      : "double_pass";
  return (
    <>
      <dl class="cube-table">
        {(["no_double", "double_take", "double_pass"] as const).map(
          (key) =>
            cube[key] !== null && (
              <div key={key} class={key === right ? "right" : ""}>
                <dt>{t(cube.may_double ? `coach.${key}` : "coach.equity")}</dt>
                <dd>{ltr(signed(cube[key]))}</dd>
              </div>
            ),
        )}
      </dl>
      <small>{chancesLine(cube.chances)}</small>
    </>
  );
}
