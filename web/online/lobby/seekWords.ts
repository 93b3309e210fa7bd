// A seek's terms in words.
import { locale, t } from "../../locales";
import { lengthName } from "../../locales/phrases";
import { catalogue } from "../../worker/catalogue";
import type { OwnSeek, Terms } from "../httpTypes";
import { gameName, houseRuleNames, paceLine } from "../terms";

/** "To 5 points", or "To 3 or 5 points". */
export function lengthsName(lengths: number[]) {

  if (lengths.length === 1) return lengthName(Math.max(...lengths));
  const list = new Intl.ListFormat(locale(), { type: "disjunction" }).format(lengths.map(String));
  return t("seek.lengths", { list });
}

/** A list has room for a clock's name, but not for its seconds. */
export function paceName(terms: Terms) {
  const named = Object.entries(catalogue.clocks).find(([, clock]) => `${clock}` === `${terms.clock}`);
  return named ? t(`seek.clock.${named[0]}`) : paceLine(terms);
}

/** The pace, whether it is rated, and the house rules. */
export function conditionsLine(terms: Terms) {
  const rating = t(terms.rated ? "online.rated" : "online.unrated");
  return [paceName(terms), rating, ...houseRuleNames(terms)].join(" · ");
}

export const gameAndLengths = ({ terms, lengths }: OwnSeek) =>
  `${gameName(terms.variant)} · ${lengthsName(lengths)}`;
