import { useMemo } from "preact/hooks";
import { language, ltr, t } from "../../locales";
import { pairText } from "../../locales/figures";
import type { RatingView } from "../../worker/messages";
import { prText } from "./words";

interface Props {
  game: number;
  games: number;
  /** For each game that has been judged, both sides' figures. */
  ratings?: RatingView[][];
  /** The side whose PR comes first. */
  viewer: number;
  onChange(game: number): void;
}

/** The list that jumps to any game. It gives both sides' PRs in each. */
export function GameChoice({ game, games, ratings, viewer, onChange }: Props) {
  function nameOf(number: number) {
    const name = t("replay.game", { number });
    const ofGame = ratings?.[number - 1];
    if (!ofGame) return name;
    const prs = [viewer, 1 - viewer].map((side) => prText(ofGame[side]?.pr));
    return `${name}${t("separator")}${ltr("PR")} ${pairText(prs, " / ")}`;
  }
  // A session may have a thousand games, whose names need not be made again at every step.
  const options = useMemo(
    () =>
      Array.from({ length: games }, (_, index) => index + 1).map((number) => (
        <option key={number} value={number}>
          {nameOf(number)}
        </option>
      )),
    [games, ratings, viewer, language()],
  );
  return (
    <div class="text-field game-choice">
      <select
        aria-label={t("replay.choose")}
        value={game}
        onChange={(event) => onChange(Number(event.currentTarget.value))}
      >
        {options}
      </select>
    </div>
  );
}
