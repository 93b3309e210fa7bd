import { useEffect, useState } from "preact/hooks";
import { locale } from "../locales";

const MINUTE_MS = 60_000;
/** A longer wait than this many minutes is given in hours. */
const LONGEST_IN_MINUTES = 90;

/** Words the wait for a moment, such as "in 4 hours", and keeps that up to date. */
export function useTimeUntil(time: number): string {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), MINUTE_MS);
    return () => clearInterval(timer);
  }, []);
  const minutes = Math.max(Math.ceil((time - Date.now()) / MINUTE_MS), 1);
  const words = new Intl.RelativeTimeFormat(locale());
  if (minutes <= LONGEST_IN_MINUTES) return words.format(minutes, "minute");
  return words.format(Math.round(minutes / 60), "hour");
}
