// Searching, filtering and sorting History.
import type { ListedMatch } from "./listedMatches";

export const ORDERS = ["latest", "oldest", "best", "worst"] as const;

/** What the player is looking for. An empty filter lets every match through. */
export interface Search {
  text: string;
  /** The key of his name. */
  opponent: string;
  variant: string;
  outcome: string;
  source: string;
  order: (typeof ORDERS)[number];
}

export const EVERYTHING: Search = {
  text: "",
  opponent: "",
  variant: "",
  outcome: "",
  source: "",
  order: "latest",
};

export const isNarrowed = ({ text, opponent, variant, outcome, source }: Search) =>
  Boolean(text.trim() || opponent || variant || outcome || source);

const DIGITS = "٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹";

/** Text without the differences of case, accents, commas and numerals, which a search ignores. */
export const folded = (text: string) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(/[٠-٩۰-۹]/g, (digit) => String(DIGITS.indexOf(digit) % 10))
    .replaceAll("ı", "i")
    .replaceAll("ς", "σ")
    .replace(/[_,،]/g, " ");

/** A short number is a day or a round, and is not to be found inside a year or 2026-03-14. */
function finderOf(word: string): (words: string) => boolean {
  if (!/^\d\d?$/.test(word)) return (words) => words.includes(word);
  const alone = new RegExp(`(^|[^\\d-])${word}($|[^\\d-])`);
  return (words) => alone.test(words);
}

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
  const finders = folded(search.text).split(/\s+/).filter(Boolean).map(finderOf);
  const fitting = matches.filter(
    (match) =>
      (!search.opponent || match.opponent?.key === search.opponent) &&
      (!search.variant || match.variant === search.variant) &&
      (!search.outcome || match.outcome === search.outcome) &&
      (!search.source || match.source === search.source) &&
      finders.every((isIn) => isIn(wordsOf(match))),
  );
  if (search.order === "latest") return fitting;
  if (search.order === "oldest") return fitting.reverse();
  return byPr(fitting, search.order === "best" ? 1 : -1);
}
