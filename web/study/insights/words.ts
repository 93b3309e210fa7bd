// How Insights writes its figures.
import { has, locale, ltr, t } from "../../locales";
import { decimal, signed, usualName } from "../../locales/phrases";
import type { Rate } from "../../worker/messages";

const NO_FIGURE = "–";

export const prText = (pr: number | null) => (pr === null ? NO_FIGURE : decimal(pr, 1));

/** "± 1.2", or nothing where there is too little to say. */
export const marginText = (margin: number | null, places = 1) =>
  margin === null ? "" : ltr(`± ${decimal(margin, places)}`);

/** "6.1 ± 1.2", which no line break divides. */
export const rateText = ({ pr, margin }: Rate) =>
  ltr(margin === null ? prText(pr) : `${prText(pr)}\u00a0±\u00a0${decimal(margin, 1)}`);

export const luckText = (luck: number | null) => (luck === null ? NO_FIGURE : ltr(signed(luck, 2)));

export const costText = (cost: number) =>
  cost ? t("insights.cost", { cost: decimal(cost, 2) }) : NO_FIGURE;

export const matchesText = (count: number) => t("insights.matches", { count });

export const decisionsText = (count: number) => t("insights.decisions", { count });

/** An opponent's name. One that the app gives by itself is translated. */
export function opponentName(name: string) {
  if (!name) return t("insights.nameless");
  return has(`character.${name}`) ? t(`character.${name}`) : usualName(name, true);
}

const MONTH_STYLES = {
  full: { year: "numeric", month: "long" },
  short: { year: "numeric", month: "short" },
  month: { month: "short" },
} as const;

const monthFormats = new Map<string, Intl.DateTimeFormat>();

/** The name of a month such as "2026-03". It stays Gregorian, because the sums are. */
export function monthName(month: string, style: keyof typeof MONTH_STYLES = "full") {
  const key = `${locale()}:${style}`;
  const options = { ...MONTH_STYLES[style], calendar: "gregory", timeZone: "UTC" };
  const format = monthFormats.get(key) ?? new Intl.DateTimeFormat(locale(), options);
  monthFormats.set(key, format);
  return format.format(new Date(`${month}-15T00:00Z`));
}
