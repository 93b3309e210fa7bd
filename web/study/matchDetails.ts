// When and where a match was played, in words.
import { isolated, locale, t } from "../locales";
import type { MatchFacts } from "../worker/messages";

const dayFormats = new Map<string, Intl.DateTimeFormat>();

/** The day that the match's file gives, or nothing. It is the same day in every time zone. */
export function playedOn({ date }: Pick<MatchFacts, "date">): string {
  const time = Date.parse(date ?? "");
  if (Number.isNaN(time)) return "";
  const format =
    dayFormats.get(locale()) ??
    new Intl.DateTimeFormat(locale(), { dateStyle: "medium", timeZone: "UTC" });
  dayFormats.set(locale(), format);
  return format.format(time);
}

/** Those of the event, the round and the site that the file gives. */
export function eventAndPlace({ event, round, site }: MatchFacts): string[] {
  const roundName = round && /^\d+$/.test(round) ? t("tournament.round", { round }) : round;
  return [event, roundName, site].flatMap((part) => (part ? [isolated(part)] : []));
}
