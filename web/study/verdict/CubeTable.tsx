import { t } from "../../locales";
import { classNames } from "../../ui/classNames";
import type { CubeAction, Query } from "../../worker/messages";
import { isRedouble, verdictLine } from "./cubeWords";
import {
  ColumnHeading,
  chancesOf,
  DifferenceCell,
  EquityCell,
  PointsCell,
  withPercentSign,
} from "./figures";

const COURSES = ["no_double", "double_take", "double_beaver", "double_pass"] as const;
type Course = (typeof COURSES)[number];

const DOUBLE_NAMES: Record<Course, string> = {
  no_double: "coach.no_double",
  double_take: "verdict.double_take",
  double_beaver: "verdict.double_beaver",
  double_pass: "verdict.double_pass",
};
const REDOUBLE_NAMES: Record<Course, string> = {
  no_double: "coach.no_redouble",
  double_take: "verdict.redouble_take",
  double_beaver: "coach.redouble_beaver",
  double_pass: "verdict.redouble_pass",
};

interface Props {
  cube: CubeAction;
  position: Query;
  /** The names of the side to roll and of his opponent. */
  names: string[];
  /** Marks the right answer to a double, even if the double was wrong. */
  isDoubled?: boolean;
  /** The standard errors, if the equities come from a rollout. */
  errors?: Partial<Record<Course, number>>;
}

function bestAnswerToDouble({ beaver, take }: CubeAction): Course {
  if (beaver) return "double_beaver";
  return take ? "double_take" : "double_pass";
}

/** The verdict on the cube, the equity of each action, and both sides' chances. */
export function CubeTable({ cube, position, names, isDoubled, errors }: Props) {
  const right = cube.double || isDoubled ? bestAnswerToDouble(cube) : "no_double";
  const courseNames = isRedouble(position) ? REDOUBLE_NAMES : DOUBLE_NAMES;
  const matchChances: Partial<Record<Course, number | null>> | undefined = cube.mwc ?? undefined;
  return (
    <div class="figures">
      {cube.verdict && (
        <p class={classNames("cube-verdict", { "no-decision": !cube.may_double })}>
          {verdictLine(cube.verdict)}
        </p>
      )}
      <table class="cube-table">
        <thead>
          <tr>
            <td />
            <th scope="col">{t("coach.equity")}</th>
            {cube.may_double && <ColumnHeading name="difference" />}
            {matchChances && <ColumnHeading name="mwc" />}
          </tr>
        </thead>
        <tbody>
          {COURSES.map((course) => {
            const equity = cube[course];
            // A review that an earlier release stored has no `double_beaver` at all.
            if (typeof equity !== "number") return null;
            const isRight = course === right;
            return (
              <tr key={course} class={classNames({ right: isRight })}>
                <th scope="row">
                  {t(cube.may_double ? courseNames[course] : "analysis.before_roll")}
                </th>
                <EquityCell equity={equity} error={errors?.[course]} />
                {cube.may_double && (
                  <DifferenceCell difference={isRight ? undefined : equity - (cube[right] ?? 0)} />
                )}
                {matchChances && <td>{withPercentSign(matchChances[course] ?? 0, 2)}</td>}
              </tr>
            );
          })}
        </tbody>
      </table>
      {cube.pass_beaver && <small>{t("coach.beaver_passed")}</small>}
      <ChancesTable cube={cube} names={names} />
    </div>
  );
}

function ChancesTable({ cube, names }: { cube: CubeAction; names: string[] }) {
  const { chances, points } = cube;
  // It is rounded as it is shown, so that the two sides' wins add up to 100%.
  const win = Math.round(1000 * chances.win) / 1000;
  const allColumns = ["wins", "gammons", "backgammons"];
  const columns = allColumns.slice(
    0,
    chancesOf(cube).filter((name) => name.startsWith("win")).length,
  );
  const sides = [
    [win, chances.win_gammon, chances.win_backgammon],
    [1 - win, chances.lose_gammon, chances.lose_backgammon],
  ].map((ofSide) => ofSide.slice(0, columns.length));
  const headings = points === undefined ? columns : [...columns, "points"];
  return (
    <table class="chances-table">
      <thead>
        <tr>
          <td />
          {headings.map((name) => (
            <th key={name} scope="col">
              {t(`column.${name}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...sides.entries()].map(([side, ofSide]) => (
          <tr key={side}>
            <th scope="row">
              <bdi>{names[side]}</bdi>
            </th>
            {[...ofSide.entries()].map(([column, chance]) => (
              <td key={column}>{withPercentSign(chance)}</td>
            ))}
            {points !== undefined && <PointsCell points={side === 0 ? points : -points} />}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
