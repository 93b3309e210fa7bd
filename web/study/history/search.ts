// Searching, filtering and sorting History.
import type { ListedMatch } from "./listedMatches";

export const ORDERS = ["latest", "oldest", "best", "worst"] as const;

/** What the player is looking for. An empty filter lets every match through. */
export interface Search {
  text: string;
  variant: string;
  outcome: string;
  source: string;
  order: (typeof ORDERS)[number];
}

export const EVERYTHING: Search = {
  text: "",
  variant: "",
  outcome: "",
  source: "",
  order: "latest",
};

export const isNarrowed = ({ text, variant, outcome, source }: Search) =>
  Boolean(text.trim() || variant || outcome || source);

/** Text without the differences of case and accents, which nobody types into a search. */
export const folded = (text: string) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replaceAll("ı", "i")
    .replaceAll("ς", "σ")
    .replaceAll("_", " ");

/** Matches with no PR come last, whichever way the others go. */
function byPr(matches: ListedMatch[], direction: 1 | -1) {
  const rated = matches.filter(({ pr }) => pr !== undefined);
  rated.sort((first, second) => direction * ((first.pr ?? 0) - (second.pr ?? 0)));
  return [...rated, ...matches.filter(({ pr }) => pr === undefined)];
}

/** The matches that fit, in the chosen order. `matches` has the latest first, and `wordsOf` gives
 * all the text of one, folded. Each word of the search must be found in that. */
export function found(
  matches: ListedMatch[],
  search: Search,
  wordsOf: (match: ListedMatch) => string,
): ListedMatch[] {
  const words = folded(search.text).split(/\s+/).filter(Boolean);
  const fitting = matches.filter(
    (match) =>
      (!search.variant || match.variant === search.variant) &&
      (!search.outcome || match.outcome === search.outcome) &&
      (!search.source || match.source === search.source) &&
      words.every((word) => wordsOf(match).includes(word)),
  );
  if (search.order === "latest") return fitting;
  if (search.order === "oldest") return fitting.reverse();
  return byPr(fitting, search.order === "best" ? 1 : -1);
}
