import { t } from "../../locales";
import { reasonLine } from "../../play/reasonLine";
import { Button } from "../../ui/parts";
import { go } from "../../ui/router";
import type { DecisionView } from "../../worker/messages";
import { analysisPath } from "../analysis/positionLink";
import type { Origin } from "../playedDice";
import { RaceAndScore } from "../RaceAndScore";
import { reasonAt } from "../verdict/cubeWords";
import { Findings, type FindingsProps } from "./Findings";
import { type Place, placeOf } from "./stops";
import { actionLine, lossText, pointsLostText } from "./words";

interface Props extends FindingsProps {
  /** The other decision of the same turn: the choice before this play, or the reverse. */
  sibling?: DecisionView;
  /** Where its dice came from, if they were not rolled. */
  origin?: Origin["origin"];
  /** The length of the match, or null in money play. */
  length: number | null;
  onGo(place: Place): void;
}

const WAYS_TO_SIBLING = {
  play: "review.to_play",
  double: "review.to_cube",
  take: "review.to_cube",
  name: "review.to_naming",
};

function gradeLine(decision: DecisionView) {
  const name = t(`coach.${decision.grade}`);
  return decision.loss > 0 ? `${name} ${lossText(decision)}` : name;
}

/** One judged decision: what was done, what it lost and why, and what else could have been done. */
export function Decision({ sibling, origin, length, onGo, ...findings }: Props) {
  const { decision, names } = findings;
  const { game, move, side, position, reason, second_look } = decision;
  const match = position.match && { ...position.match, length };
  const remarks = [
    pointsLostText(decision),
    origin && decision.kind === "play" && t(`origin.${origin}`),
    second_look && t(`review.by_${second_look}`),
  ].filter(Boolean);
  return (
    <section class={`section decision ${decision.grade}`}>
      <header>
        <h2>
          {t("review.place", { game, move })}
          {t("separator")}
          <bdi>{names[side]}</bdi>
        </h2>
        {sibling && (
          <button type="button" class="link" onClick={() => onGo(placeOf(sibling))}>
            {t(WAYS_TO_SIBLING[sibling.kind])}
          </button>
        )}
      </header>
      <p>
        <strong>{actionLine(decision)}</strong> <span class="grade">{gradeLine(decision)}</span>{" "}
        {remarks.length > 0 && <small>{remarks.join(t("separator"))}</small>}
        {reason && (
          <span class="reason">{reasonLine(reasonAt(reason, position), decision.made)}</span>
        )}
      </p>
      <Findings {...findings} />
      <div class="with-button">
        <RaceAndScore position={{ ...position, match }} />
        <Button label={t("analysis")} onClick={() => go(analysisPath({ ...position, match }))} />
      </div>
    </section>
  );
}
