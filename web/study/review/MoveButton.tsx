import type { ComponentChildren } from "preact";
import { t } from "../../locales";
import { playText } from "../../locales/figures";
import { classNames } from "../../ui/classNames";
import type { DecisionView } from "../../worker/messages";
import { diceText, type Origin, OriginTag } from "../playedDice";

const MARKS = { good: "", error: "?", blunder: "??" };

interface Props {
  /** The roll, if the move is a play. */
  dice?: number[] | null;
  /** Where those dice came from, if they were not rolled. */
  source?: Origin;
  /** Whether that is said in words too. It is, unless this is false. */
  isTagged?: boolean;
  text: string;
  grade?: DecisionView["grade"];
  isShown: boolean;
  onClick(): void;
  /** What follows the move, such as its loss. */
  children?: ComponentChildren;
}

/** A move in a list. A mistake has a colour, and a mark for those who cannot tell the colours. */
export function MoveButton(props: Props) {
  const { dice, source, isTagged = true, text, grade = "good", isShown, onClick, children } = props;
  const isOfOwnRoll = source?.origin !== undefined && source.origin !== "passed";
  return (
    <button
      type="button"
      class={classNames("move", grade, { "goes-on": isOfOwnRoll })}
      aria-current={isShown}
      onClick={onClick}
    >
      {dice && (
        <span class="roll" dir="ltr">
          {diceText(dice, source)}
        </span>
      )}{" "}
      <span class="done">
        {dice && isTagged && <OriginTag {...source} />}{" "}
        {dice ? <bdi dir="ltr">{text ? playText(text) : "–"}</bdi> : text}
      </span>
      {grade !== "good" && (
        <span class="mark" role="img" aria-label={t(`coach.${grade}`)}>
          {MARKS[grade]}
        </span>
      )}
      {children}
    </button>
  );
}
