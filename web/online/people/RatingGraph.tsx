import { useState } from "preact/hooks";
import { t } from "../../locales";
import { dayName } from "../../locales/phrases";
import type { RatingPoint } from "../httpTypes";
import { gridAround } from "./ratingScale";
import { ratingText } from "./seats";

/** Places are percentages of the plot, so that it stretches while its text keeps its size. */
const FULL = 100;

/** A rating after each match. A slider lies unseen over it, for fingers and keyboards alike. */
export function RatingGraph({ points }: { points: RatingPoint[] }) {
  const last = points.length - 1;
  const [chosen, setChosen] = useState(last);
  const ratings = points.map(({ rating }) => rating);
  const grid = gridAround(ratings);
  const bottom = Math.min(...grid);
  const top = Math.max(...grid);
  const x = (index: number) => (FULL * index) / last;
  const y = (rating: number) => (FULL * (top - rating)) / (top - bottom);
  const line = ratings.map((rating, index) => `${x(index)},${y(rating)}`).join(" ");
  const point = points[chosen];
  if (!point) return null;
  const moment = `${t("people.after", { count: point.matches })}${t("separator")}${dayName(point.at)}`;

  function chooseNearest({ currentTarget, clientX }: PointerEvent) {
    const { left, right, width } = (currentTarget as Element).getBoundingClientRect();
    const fromStart = document.dir === "rtl" ? right - clientX : clientX - left;
    setChosen(Math.min(Math.max(Math.round((last * fromStart) / width), 0), last));
  }

  return (
    <figure class="rating-graph">
      <figcaption>
        <b>{ratingText(point.rating)}</b> <small>{moment}</small>
      </figcaption>
      <div class="plot" onPointerDown={chooseNearest} onPointerMove={chooseNearest}>
        {grid.map((rating) => (
          <div key={rating} class="rule" style={{ top: `${y(rating)}%` }} aria-hidden="true">
            <small>{rating}</small>
          </div>
        ))}
        <svg viewBox={`0 0 ${FULL} ${FULL}`} preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,${FULL} ${line} ${FULL},${FULL}`} />
          <polyline points={line} />
        </svg>
        <i style={{ insetInlineStart: `${x(chosen)}%`, top: `${y(point.rating)}%` }} />
        <input
          type="range"
          max={last}
          value={chosen}
          aria-label={t("people.graph")}
          aria-valuetext={`${ratingText(point.rating)}${t("separator")}${moment}`}
          onInput={(event) => setChosen(event.currentTarget.valueAsNumber)}
        />
      </div>
      <small>{t("people.highest", { rating: ratingText(Math.max(...ratings)) })}</small>
    </figure>
  );
}
