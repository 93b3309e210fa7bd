import { Board } from "../../board/Board";
import { isolated, ltr, t } from "../../locales";
import { signed } from "../../locales/phrases";
import { preferences } from "../../storage/preferences";
import { storedReview } from "../../storage/studies";
import { useLoaded } from "../../ui/hooks";
import { ask } from "../../worker/client";
import type { DecisionView, Example } from "../../worker/messages";
import { thrownIn } from "../positionDice";
import { RaceAndScore } from "../RaceAndScore";
import { keepView } from "../review/keptView";
import { placeOf } from "../review/stops";
import { cubeActionName, verdictLine } from "../verdict/cubeWords";
import { doubleName } from "../verdict/doubles";
import { leaveFor } from "./keptPlace";
import { opponentName } from "./words";

interface Props {
  example: Example;
  /** One move can hold both a play and a choice before it: of the cube, or of a double. */
  isBeforePlay: boolean;
}

/** The decision that an example points to, or null if only its match's digest is stored. */
async function loadExample({ example, isBeforePlay }: Props) {
  const { match, game, move, side } = example;
  const review = await storedReview(match);
  const decision = review?.decisions.find(
    (each) =>
      each.game === game &&
      each.move === move &&
      each.side === side &&
      (each.kind !== "play") === isBeforePlay,
  );
  if (!review || !decision) return null;
  const opponent = review.study.players[1 - side] ?? "";
  return { decision, opponent, ...(await ask("example_diagram", { decision })) };
}

function openInReview({ example, isBeforePlay }: Props) {
  const { match, game, move, side } = example;
  // A side has one such choice in a move, so every kind of it has the same place.
  const decision = { game, move, side, kind: isBeforePlay ? "double" : "play" } as DecisionView;
  keepView(`review/${match}`, { place: placeOf(decision), pane: "decision" });
  leaveFor(`review/${match}`);
}

/** One of a leak's worst errors on a small board, which opens that decision in Review. */
export function ExampleBoard(props: Props) {
  const { game, move, loss } = props.example;
  const { value: loaded, problem } = useLoaded(() => loadExample(props), []);
  if (loaded === null || problem) {
    return (
      <li class="example without-board">
        <button type="button" onClick={() => openInReview(props)}>
          {t("review.place", { game, move })} <b class="warning">{ltr(signed(-loss))}</b>
        </button>
        <small>{t("insights.example.unopened")}</small>
      </li>
    );
  }
  const position = loaded && asSeenBy(loaded.decision);
  return (
    <li class="example">
      <div class="example-board">
        {loaded && (
          <Board
            still
            board={loaded.board}
            dark={preferences.value.colour === "dark"}
            arrows={loaded.best}
            playedArrows={loaded.played}
            dice={position && thrownIn(position)}
          />
        )}
      </div>
      <div class="example-words">
        {position && (
          <>
            <div class="circumstances">
              <small>
                {t(`variant.${position.variant}`)}
                {t("separator")}
              </small>
              <RaceAndScore pips={loaded.board.pips} position={position} />
            </div>
            <MadeAndBest decision={loaded.decision} loss={loss} />
            <button type="button" onClick={() => openInReview(props)}>
              {t("insights.example", { game, move, name: isolated(opponentName(loaded.opponent)) })}
            </button>
          </>
        )}
      </div>
    </li>
  );
}

/** The position of a take is the doubler's, and the score is to be read the player's first. */
function asSeenBy({ kind, position }: DecisionView) {
  const { match } = position;
  if (kind !== "take" || !match) return position;
  const turned = { ...match, mover_away: match.opponent_away, opponent_away: match.mover_away };
  return { ...position, match: turned };
}

function MadeAndBest({ decision, loss }: { decision: DecisionView; loss: number }) {
  const { made, plays, doubles, cube, position } = decision;
  const bestPlay = doubles?.[0] ? doubleName(doubles[0].die) : plays[0]?.notation;
  const best = cube ? cube.verdict && verdictLine(cube.verdict) : ltr(bestPlay ?? "");
  return (
    <dl>
      <dt class={cube ? "" : "played-key"}>{t("review.played")}</dt>
      <dd>
        {cube ? cubeActionName(made, position) : ltr(made)}{" "}
        <b class="warning">{ltr(signed(-loss))}</b>
      </dd>
      {best && (
        <>
          <dt class={cube ? "" : "best-key"}>{t("review.best")}</dt>
          <dd>{best}</dd>
        </>
      )}
    </dl>
  );
}
