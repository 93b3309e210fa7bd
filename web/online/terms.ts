// The terms of a table or a tournament, in words.
import { t } from "../locales";
import { lengthName } from "../locales/phrases";
import { formOf } from "../play/setupChanges";
import { catalogue, hasOptions } from "../worker/catalogue";
import type { Terms } from "./httpTypes";

type Game = Pick<Terms, "variant" | "options">;

/** The server may know games that this page does not. */
const knownGame = (variant: string) => catalogue.variants.find(({ key }) => key === variant);

/** Only a match in which checkers are counted may be longer than the usual limit. */
const countsCheckers = (game: Game) =>
  knownGame(game.variant) !== undefined && formOf(game).longest > catalogue.longest;

/** A clock's seconds for the match's points and for each turn. */
export function clockLine([bank, delay]: [number, number], game?: Game) {
  return t(game && countsCheckers(game) ? "clock.terms_counted" : "clock.terms", { bank, delay });
}

/** The name of a game that the server has mentioned. */
export function gameName(variant: string) {
  return t(knownGame(variant) ? `variant.${variant}` : "online.newer_game");
}

/** The variant and the length, such as "Tavla · 5 points". */
export function gameAndLength({ variant, length }: Pick<Terms, "variant" | "length">) {
  return `${gameName(variant)}${t("separator")}${lengthName(length)}`;
}

/** The terms without the house rules that are set the usual way. Older apps refuse even those. */
export function withUnusualRules<T extends Game>(terms: T): T {
  const options = unusualRules(terms).map(({ key }) => [key, terms.options[key]]);
  return { ...terms, options: Object.fromEntries(options) };
}

function unusualRules({ variant, options }: Game) {
  const offered = knownGame(variant)?.house_rules ?? [];
  return offered.filter(({ key, usual }) => (options[key] ?? usual) !== usual);
}

/** The name of each house rule that is not set the usual way, after any name that they share. */
export function houseRuleNames(game: Game) {
  const sets = knownGame(game.variant)?.rule_sets ?? [];
  const setNames = sets
    .filter(({ options }) => hasOptions(game, options))
    .map(({ key }) => t(`rule_set.${key}`));
  const ruleNames = unusualRules(game).map(({ key, on }) => {
    const name = t(`option.${key}`);
    return game.options[key] === on ? name : t("online.without", { rule: name });
  });
  return [...setNames, ...ruleNames];
}

/** The time that the players have: days for each move, a clock, or no limit. */
export function paceLine(terms: Terms) {
  if (terms.days) return t("daily.days", { count: terms.days });
  return terms.clock ? clockLine(terms.clock, terms) : t("clock.none");
}

/** The clock, whether it is rated, and the house rules. */
export function termsLine(terms: Terms) {
  const rating = t(terms.rated ? "online.rated" : "online.unrated");
  return [paceLine(terms), rating, ...houseRuleNames(terms)].join(t("separator"));
}
