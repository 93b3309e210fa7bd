import { t } from "../../locales";
import { playText } from "../../locales/figures";
import type { Query, RolledCubeView, RolledPlaysView, RolloutView } from "../../worker/messages";
import { Candidates } from "../verdict/Candidates";
import { CubeTable } from "../verdict/CubeTable";
import { withPercentSign } from "../verdict/figures";

/** The mistakes that the net makes inside the trials leave no claim to more. */
const SUREST = 0.999;
/** Until every first roll has been tried, the errors are too rough to be sure of anything. */
const TRIALS_BEFORE_SURENESS = 36;

export interface FindingsProps {
  /** The names of the side to roll and of his opponent. */
  names: string[];
  /** The board that is left by the play whose arrows are shown. */
  shown: string | null;
  onShow(result: string, notation: string): void;
}

const sureness = (confidence: number) => withPercentSign(Math.min(confidence, SUREST));

function playsSureness({ plays, confidence, is_tie }: RolledPlaysView) {
  const [best, second] = plays;
  if (!best || !second) return null;
  if (is_tie)
    return t("rollout.tied_plays", {
      play: playText(best.notation),
      other: playText(second.notation),
    });
  return t("rollout.sure_of_play", {
    play: playText(best.notation),
    percent: sureness(confidence),
  });
}

function cubeSureness(cube: RolledCubeView) {
  const { double_confidence, take_confidence, is_double_tie, is_take_tie } = cube;
  if (double_confidence === null || take_confidence === null) return null;
  const values = { doubling: sureness(double_confidence), answer: sureness(take_confidence) };
  if (!is_double_tie && !is_take_tie) return t("rollout.sure_of_cube", values);
  const doubling = is_double_tie
    ? t("rollout.tied_doubling")
    : t("rollout.sure_of_doubling", values);
  const answer = is_take_tie ? t("rollout.tied_answers") : t("rollout.sure_of_answer", values);
  return `${doubling} ${answer}`;
}

/** What a rollout has found so far, and how sure that is. */
export function RolloutFindings(props: FindingsProps & { view: RolloutView; position: Query }) {
  const { view, position, names, shown, onShow } = props;
  const { plays, cube } = view;
  const sentence = plays ? playsSureness(plays) : cube && cubeSureness(cube);
  return (
    <>
      {plays && (
        <Candidates label={t("rollout")} plays={plays.plays} shown={shown} onShow={onShow} />
      )}
      {cube && (
        <CubeTable cube={cube.action} errors={cube.errors} position={position} names={names} />
      )}
      {sentence && view.trials >= TRIALS_BEFORE_SURENESS && <p class="sureness">{sentence}</p>}
      {view.has_idle_gammons && <small>{t("rollout.idle_gammons")}</small>}
    </>
  );
}
