// The time that is left for a daily move, in its two largest units.
import { locale, t } from "../../locales";

const MINUTE_MS = 60_000;
const MINUTES_IN_AN_HOUR = 60;
const MINUTES_IN_A_DAY = 24 * MINUTES_IN_AN_HOUR;
const NO_TIME: [string, number][] = [["minute", 0]];

/** With less than this left, a time is shown as a warning. */
export const SHORT_TIME_MS = 6 * MINUTES_IN_AN_HOUR * MINUTE_MS;

/** The two largest units, less one that is zero. A minute that has begun counts as whole. */
function countsOf(milliseconds: number) {
  const allMinutes = Math.ceil(Math.max(milliseconds, 0) / MINUTE_MS);
  const days = Math.floor(allMinutes / MINUTES_IN_A_DAY);
  const hours = Math.floor((allMinutes % MINUTES_IN_A_DAY) / MINUTES_IN_AN_HOUR);
  const minutes = allMinutes % MINUTES_IN_AN_HOUR;
  const units = days ? { day: days, hour: hours } : { hour: hours, minute: minutes };
  return allMinutes ? Object.entries(units).filter(([, count]) => count) : NO_TIME;
}

function partsOf(milliseconds: number) {
  return countsOf(milliseconds).map(([unit, count]) =>
    new Intl.NumberFormat(locale(), { style: "unit", unit, unitDisplay: "long" }).format(count),
  );
}

/** Such as "2 days 5 hours". */
export const timeLeft = (milliseconds: number) =>
  new Intl.ListFormat(locale(), { type: "unit", style: "narrow" }).format(partsOf(milliseconds));

/** The same time for a clock's narrow face, such as "2d 5h". One unit alone has room for its word. */
export function shortTimeLeft(milliseconds: number) {
  const counts = countsOf(milliseconds);
  if (counts.length === 1) return timeLeft(milliseconds);
  const values = Object.fromEntries(counts);
  return values.day ? t("daily.clock.days", values) : t("daily.clock.hours", values);
}
