import { useState } from "preact/hooks";
import { t } from "../../locales";
import { Choice, Section } from "../../ui/fields";
import { useLoaded } from "../../ui/hooks";
import { Pending } from "../../ui/parts";
import { get } from "../api";
import type { PlayerRating } from "../httpTypes";
import { gameName } from "../terms";
import { RatingGraph } from "./RatingGraph";
import { ratingText } from "./seats";

function cardOf({ variant, rating, matches, rank, is_provisional }: PlayerRating) {
  const facts = [t("history.count", { count: matches }), rank && t("people.rank", { rank })];
  return {
    value: variant,
    label: gameName(variant),
    note: facts.filter(Boolean).join(t("separator")),
    picture: <b>{ratingText(rating, is_provisional)}</b>,
  };
}

/** A card for each game that a player has a rating in, and the graph of the chosen one. */
export function PlayerRatings({ player, ratings }: { player: string; ratings: PlayerRating[] }) {
  const [variant, setVariant] = useState(ratings[0]?.variant);
  const graph = useLoaded(
    async () => variant && get("players/{player}/ratings/{variant}", { path: { player, variant } }),
    [variant],
  );
  if (!variant) {
    return (
      <Section title={t("people.ratings")}>
        <small>{t("people.ratings.none")}</small>
      </Section>
    );
  }
  return (
    <section class="section player-ratings">
      <Choice
        kind="cards"
        label={t("people.ratings")}
        value={variant}
        options={ratings.map(cardOf)}
        onChange={setVariant}
      />
      <div class="graph-room">
        <Pending loaded={graph} />
        {graph.value && <RatingGraph points={graph.value.points} />}
      </div>
      {ratings.some(({ is_provisional }) => is_provisional) && (
        <small>{t("people.provisional")}</small>
      )}
    </section>
  );
}
