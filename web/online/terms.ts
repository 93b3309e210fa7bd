// The terms of a table or a tournament, in words.
import { t } from "../locales";
import { lengthName } from "../locales/phrases";
import { catalogue } from "../worker/catalogue";
import type { Terms } from "./httpTypes";

/** A clock's seconds for each point and for each turn. */
export const clockLine = ([bank, delay]: [number, number]) => t("clock.terms", { bank, delay });

/** The name of a game that the server has mentioned. It may know more of them than this page. */
export function gameName(variant: string) {
  const isKnown = catalogue.variants.some(({ key }) => key === variant);
  return t(isKnown ? `variant.${variant}` : "online.newer_game");
}

/** The variant and the length, such as "Tavla · 5 points". */
export function gameAndLength({ variant, length }: Pick<Terms, "variant" | "length">) {
  return `${gameName(variant)} · ${lengthName(length)}`;
}

/** The terms without the house rules that are set the usual way. Older apps refuse even those. */
export function withUnusualRules<T extends Pick<Terms, "variant" | "options">>(terms: T): T {
  const options = unusualRules(terms).map(({ key }) => [key, terms.options[key]]);
  return { ...terms, options: Object.fromEntries(options) };
}

function unusualRules({ variant, options }: Pick<Terms, "variant" | "options">) {
  const offered = catalogue.variants.find(({ key }) => key === variant)?.house_rules ?? [];
  return offered.filter(({ key, usual }) => (options[key] ?? usual) !== usual);
}

/** The name of each house rule that is not set the usual way. */
export function houseRuleNames({ variant, options }: Terms) {
  return unusualRules({ variant, options }).map(({ key, on }) => {
    const name = t(`option.${key}`);
    return options[key] === on ? name : t("online.without", { rule: name });
  });
}

/** The clock, whether it is rated, and the house rules. */
export function termsLine(terms: Terms) {
  const clock = terms.clock ? clockLine(terms.clock) : t("clock.none");
  const rating = t(terms.rated ? "online.rated" : "online.unrated");
  return [clock, rating, ...houseRuleNames(terms)].join(" · ");
}
