// What follows from a change to a set-up. The catalogue says which rules and lengths are on offer.
import { hasOptions, variantOf } from "../worker/catalogue";
import type { HouseRule, MatchForm, Setup } from "../worker/messages";

type Game = Pick<Setup, "variant" | "options">;

/** The lengths and the nets of a game with its house rules. */
export const formOf = (game: Game) =>
  variantOf(game.variant).forms.find(({ options }) => hasOptions(game, options)) as MatchForm;

/** The house rules that have a switch in this set-up. */
export function offeredRules({ variant, length, options }: Setup): HouseRule[] {
  const lengthKind = length === null ? "unlimited" : "fixed";
  return variantOf(variant).house_rules.filter(
    (rule) =>
      rule.lengths.includes(lengthKind) &&
      !rule.excluded_by.some(([otherRule, value]) => options[otherRule] === value),
  );
}

/** The set-up without the house rules that are not on offer for it. */
export function withOfferedRules(setup: Setup): Setup {
  const offered = offeredRules(setup).map((rule) => rule.key);
  const options = Object.entries(setup.options).filter(([key]) => offered.includes(key));
  return { ...setup, options: Object.fromEntries(options) };
}

/** The set-up after some changes. Another game, or another way to score it, brings its usual
 * match. Another name for the same game keeps the length. */
export function changed(setup: Setup, changes: Partial<Setup>): Setup {
  const isRenamed = changes.variant !== undefined && changes.variant !== setup.variant;
  const isSameGame = variantOf(setup.variant).names.includes(changes.variant ?? setup.variant);
  const next = withOfferedRules({
    ...setup,
    ...(isRenamed && { options: {} }),
    ...(!isSameGame && { start: null }),
    ...changes,
  });
  const form = formOf(next);
  const keepsLength = isSameGame && form.longest === formOf(setup).longest;
  return keepsLength || "length" in changes ? next : { ...next, length: form.usual_length };
}
