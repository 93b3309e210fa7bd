import { t } from "../../locales";
import type { DecisionView } from "../../worker/messages";
import { MoveButton } from "./MoveButton";
import { compare, keyOf, type Place, placeOf } from "./stops";
import { choiceName, lossText, originOf } from "./words";

interface Props {
  decisions: DecisionView[];
  shown: Place;
  /** The sides' names, if the decisions may be of either. */
  names?: string[];
  onGo(place: Place): void;
}

/** The decisions that a filter has picked out of the whole match, game by game. */
export function DecisionList({ decisions, shown, names, onGo }: Props) {
  if (decisions.length === 0) return <p class="none-listed">{t("filter.none")}</p>;
  const games = [...new Set(decisions.map(({ game }) => game))];

  function itemOf(decision: DecisionView) {
    const { move, side, position, made, grade, loss } = decision;
    const place = placeOf(decision);
    return (
      <li key={keyOf(place)}>
        <span>{move}</span>
        <MoveButton
          dice={position.dice}
          source={originOf(decision)}
          text={position.dice ? made : choiceName(decision)}
          grade={grade}
          isShown={compare(place, shown) === 0}
          onClick={() => onGo(place)}
        >
          {names && <bdi class="whose">{names[side]}</bdi>}
          <span class="loss">{loss > 0 && lossText(decision)}</span>
        </MoveButton>
      </li>
    );
  }

  return (
    <div class="decision-list">
      {games.map((number) => (
        <div key={number}>
          <h2>{t("replay.game", { number })}</h2>
          <ul>{decisions.filter(({ game }) => game === number).map(itemOf)}</ul>
        </div>
      ))}
    </div>
  );
}
