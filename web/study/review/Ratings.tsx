import { ltr, t } from "../../locales";
import { pairText } from "../../locales/figures";
import { lengthName, signed } from "../../locales/phrases";
import type { StoredReview } from "../../storage/studies";
import type { RatingView } from "../../worker/messages";
import { eventAndPlace, playedOn } from "../matchDetails";
import { isOfCube } from "./filters";
import { prText } from "./words";

const SIDES = [0, 1];

interface Props {
  review: StoredReview;
  names: string[];
  /** For each game that has been judged, both sides' figures. */
  gameRatings?: RatingView[][];
  onGame(number: number): void;
}

/** Both sides' figures over the match, and their PRs in each game. */
export function Ratings({ review, names, gameRatings = [], onGame }: Props) {
  const { study, ratings } = review;
  const partsOfPr = {
    "review.play_pr": ratings.map(({ play_pr }) => prText(play_pr)),
    "review.cube_pr": ratings.map(({ cube_pr }) => prText(cube_pr)),
  };
  const rows = {
    "review.pr": ratings.map(({ pr }) => prText(pr)),
    ...(review.decisions.some(isOfCube) ? partsOfPr : {}),
    "filter.errors": ratings.map(({ errors }) => String(errors)),
    "filter.blunders": ratings.map(({ blunders }) => String(blunders)),
    "review.luck": ratings.map(({ luck }) => signed(luck, 2)),
  };
  const games = study.games > 1 ? [...gameRatings.entries()] : [];
  const caption = [
    t(`variant.${study.variant}`),
    lengthName(study.length),
    pairText(study.score),
    ...(review.depth === "deep" ? [t("review.deep")] : []),
  ];
  const { facts } = study;
  const occasion = facts ? [playedOn(facts), ...eventAndPlace(facts)].filter(Boolean) : [];
  return (
    <table class="ratings">
      <caption>
        {caption.join(t("separator"))}
        {occasion.length > 0 && <div>{occasion.join(t("separator"))}</div>}
      </caption>
      <tbody>
        <tr>
          <td />
          {SIDES.map((side) => (
            <th key={side} scope="col">
              <bdi>{names[side]}</bdi>
            </th>
          ))}
        </tr>
        {Object.entries(rows).map(([key, cells]) => (
          <tr key={key} class={key.split(".")[1]}>
            <th scope="row">{t(key)}</th>
            {SIDES.map((side) => (
              <td key={side}>{ltr(cells[side] ?? "")}</td>
            ))}
          </tr>
        ))}
        {games.map(([index, ofGame]) => (
          <tr key={index} class="of-game">
            <th scope="row">
              <button type="button" class="link" onClick={() => onGame(index + 1)}>
                {t("replay.game", { number: index + 1 })}
              </button>
            </th>
            {SIDES.map((side) => (
              <td key={side}>{ltr(`PR ${prText(ofGame[side]?.pr)}`)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
