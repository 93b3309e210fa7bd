import { t } from "../../locales";
import { playText } from "../../locales/figures";
import { classNames } from "../../ui/classNames";
import type { ChancesView } from "../../worker/messages";
import {
  ColumnHeading,
  chancesOf,
  DifferenceCell,
  EquityCell,
  PointsCell,
  percent,
} from "./figures";

/** A play as a search or a rollout has judged it. Only a rollout gives trials and errors. */
export interface Candidate {
  result: string;
  notation: string;
  equity: number;
  chances: ChancesView;
  /** The points to expect. They take the place of the gammons in a game that has none. */
  points?: number;
  lacks_backgammons?: boolean;
  mwc?: number | null;
  plies?: number;
  rolled_out?: boolean;
  from_rollout?: boolean;
  trials?: number;
  standard_error?: number;
  behind_error?: number;
}

/** The plays that are ticked for a rollout, by the boards that they leave. */
export interface Picking {
  picked: string[];
  onPick(results: string[]): void;
}

interface Props {
  /** The table's name, for screen readers. */
  label: string;
  /** The best play first. */
  plays: Candidate[];
  /** The notation of the play that was made. */
  made?: string;
  /** The board that is left by the play whose arrows are shown. */
  shown: string | null;
  onShow(result: string, notation: string): void;
  picking?: Picking;
}

/** The coach's choice stays first. The rest came by depth of search, and are shown by equity. */
function inOrder(plays: Candidate[]): Candidate[] {
  const [choice, ...others] = plays;
  return choice ? [choice, ...others.sort((a, b) => b.equity - a.equity)] : [];
}

function depthOf({ from_rollout, rolled_out, trials, plies }: Candidate) {
  if (from_rollout) return t("rollout");
  return rolled_out ? t("depth.deep") : (trials ?? plies);
}

/** The candidate plays of a turn, in columns. A tap on one shows its arrows. */
export function Candidates({ label, plays, made, shown, onShow, picking }: Props) {
  const [best] = plays;
  if (!best) return null;
  const hasMwc = typeof best.mwc === "number";
  const hasPoints = best.points !== undefined;
  const chances = chancesOf(best);
  return (
    <div class="figures">
      <table
        class={classNames("candidates", { "with-picks": picking !== undefined })}
        aria-label={label}
      >
        <thead>
          <tr>
            {picking && (
              <th scope="col" class="pick">
                <span class="unseen">{t("analysis.roll_out")}</span>
              </th>
            )}
            <th scope="col" class="play">
              {t("column.play")}
            </th>
            <th scope="col" class="equity">
              {t("coach.equity")}
            </th>
            <ColumnHeading name="difference" />
            {chances.map((name) => (
              <ColumnHeading key={name} name={name} />
            ))}
            {hasPoints && <ColumnHeading name="points" />}
            {hasMwc && <ColumnHeading name="mwc" />}
            <ColumnHeading name={best.trials === undefined ? "depth" : "trials"} />
          </tr>
        </thead>
        <tbody>
          {inOrder(plays).map((play) => (
            <tr key={play.notation} class={classNames({ shown: play.result === shown })}>
              {picking && <PickCell play={play} {...picking} />}
              <th scope="row" class="play">
                <button
                  type="button"
                  aria-pressed={play.result === shown}
                  onClick={() => onShow(play.result, play.notation)}
                >
                  <bdi dir="ltr">{playText(play.notation)}</bdi>
                  {play.notation === made && <em> {t("coach.played")}</em>}
                </button>
              </th>
              <EquityCell equity={play.equity} error={play.standard_error} />
              <DifferenceCell
                difference={play === best ? undefined : play.equity - best.equity}
                error={play.behind_error}
              />
              {chances.map((name) => (
                <td key={name} class={name}>
                  {percent(play.chances[name])}
                </td>
              ))}
              {hasPoints && <PointsCell points={play.points ?? 0} />}
              {hasMwc && <td class="mwc">{percent(play.mwc ?? 0, 2)}</td>}
              <td class="depth">{depthOf(play)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function PickCell({ play, picked, onPick }: Picking & { play: Candidate }) {
  const isPicked = picked.includes(play.result);
  const others = picked.filter((result) => result !== play.result);
  return (
    <td class="pick">
      <label>
        <input
          type="checkbox"
          class="tick-box"
          checked={isPicked}
          aria-label={t("rollout.pick", { play: play.notation })}
          onChange={() => onPick(isPicked ? others : [...others, play.result])}
        />
      </label>
    </td>
  );
}
