import { has, ltr, t } from "../locales";
import { decimal, signed } from "../locales/phrases";
import type { Note } from "../worker/messages";

/** Python writes a chance as "54.5" and an equity as "+0.120", whatever the language. */
function localised(name: string, value: string | number) {
  if (typeof value === "number") return value;
  if (name === "play") return ltr(value);
  const places = value.split(".")[1]?.length ?? 0;
  return /^[+-]/.test(value) ? signed(Number(value), places) : decimal(Number(value), places);
}

/**
 * The coach's reason, with its figures written as the tables beside it write them. After the main
 * sentence comes one for each value that names a detail.
 */
export function reasonLine({ key, values }: Note) {
  const figures = Object.entries(values).map(([name, value]) => [name, localised(name, value)]);
  const detailKeys = Object.keys(values).map((name) => `reason.detail.${name}`);
  const keys = [key, ...detailKeys.filter(has)];
  return keys.map((each) => t(each, Object.fromEntries(figures))).join(" ");
}
