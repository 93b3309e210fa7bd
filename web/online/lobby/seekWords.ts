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

/** The key of the clock that has these seconds, if one has. */
const clockName = (seconds: Terms["clock"]) =>
  Object.entries(catalogue.clocks).find(([, clock]) => String(clock) === String(seconds))?.[0];

/** A list has room for a clock's name, but not for its seconds. */
function paceName(terms: Terms) {
  const name = clockName(terms.clock);
  return name ? t(`seek.clock.${name}`) : paceLine(terms);
}

/** The pace, whether it is rated, and the house rules. */
export function conditionsLine(terms: Terms) {
  const rating = t(terms.rated ? "online.rated" : "online.unrated");
  return [paceName(terms), rating, ...houseRuleNames(terms)].join(t("separator"));
}

export const gameAndLengths = ({ terms, lengths }: OwnSeek) =>
  `${gameName(terms.variant)}${t("separator")}${lengthsName(lengths)}`;
