import { has, ltr, t } from "../locales";
import { playText } from "../locales/figures";
import { decimal, signed } from "../locales/phrases";
import type { Note } from "../worker/messages";

/** Python writes a chance as "54.5" and an equity as "+0.120", whatever the language. */
function localised(name: string, value: string | number) {
  if (typeof value === "number") return value;
  if (name === "play") return playText(value);
  const places = value.split(".")[1]?.length ?? 0;
  return /^[+-]/.test(value) ? ltr(signed(Number(value), places)) : decimal(Number(value), places);
}

/**
 * The coach's reason, with its figures written as the tables beside it write them. After the main
 * sentence comes one for each value that names a detail. `made` is the notation of the play
 * that is faulted, by which the sentences tell it from the best.
 */
export function reasonLine({ key, values }: Note, made: string) {
  const figures = Object.entries(values).map(([name, value]) => [name, localised(name, value)]);
  const detailKeys = Object.keys(values).map((name) => `reason.detail.${name}`);
  const keys = [key, ...detailKeys.filter(has)];
  const filling = { ...Object.fromEntries(figures), made: playText(made) };
  return keys.map((each) => t(each, filling)).join(" ");
}
