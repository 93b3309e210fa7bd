import { t } from "../../locales";
import type { AchievementView } from "../../worker/messages";

/** The emblem of each stat that has achievements, in thin lines on a 24-unit grid. */
const EMBLEMS: Record<string, string> = {
  matches: "M8 4h8c0 4-1.5 5-1.5 7s1.5 3 1 6h-7c-.5-3 1-4 1-6S8 8 8 4zM5 20h14M8.5 7h7",
  wins: "M7 4h10v6a5 5 0 01-10 0zM7 6H4c0 3 1 5 3.5 5.5M17 6h3c0 3-1 5-3.5 5.5M12 15v5M8 20h8",
  gammons: "M9 7a5 5 0 100 10A5 5 0 009 7zM15 7a5 5 0 100 10 5 5 0 000-10z",
  backgammons:
    "M12 4a4 4 0 100 8 4 4 0 000-8zM7.5 11a4 4 0 100 8 4 4 0 000-8zM16.5 11a4 4 0 100 8 4 4 0 000-8z",
  doubles: "M3 5h9v9H3zM12 10h9v9h-9zM6 8h.01M9 11h.01M15 13h.01M18 16h.01",
  borne_off: "M5 13v6h14v-6M8 16h8M12 4v8M9 9l3 3 3-3",
  hits: "M12 9a3 3 0 100 6 3 3 0 000-6zM12 3v3m0 12v3M3 12h3m12 0h3M6 6l2 2m8 8l2 2M6 18l2-2m8-8l2-2",
  pins: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3M12 14.5v2",
  mothers: "M12 4a4 4 0 100 8 4 4 0 000-8zM6 12a6 6 0 1012 0M12 7.5v1",
  ladders: "M3 20h5v-5h4v-5h4V5h5M4 10l5-5M5 5h4v4",
  passed_dice: "M12 7h9v9h-9zM15 10h.01M18 13h.01M2 11.5h7M6 8.5l3 3-3 3",
  named_doubles: "M3 5h9v9H3zM12 10h9v9h-9zM7.5 9.5h.01M15 13h.01M18 16h.01",
  big_counts: "M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8",
  primes: "M4 6h16v12H4zM4 10h16M4 14h16M12 6v4M8 10v4m8-4v4m-4 0v4",
  takes_won: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
  comebacks: "M5 8v6a5 5 0 0010 0V4M11 8l4-4 4 4",
  shutouts: "M6 20V10a6 6 0 0112 0v10zM12 4v16M10 13h.01M14 13h.01",
  long_wins: "M7 4h10M7 20h10M8 4c0 8 8 8 8 16M16 4c0 8-8 8-8 16",
  jackpots: "M8 3v18M16 3v18M8 7h8m-8 5h8m-8 5h8",
  streak: "M12 3c1 4.5 6 6.5 6 11.5a6 6 0 01-12 0c0-2 1-3.5 2-4.5q.5 2 2 2.5C9.5 9 10 5.5 12 3z",
  variants: "M12 3a9 9 0 100 18 9 9 0 000-18zM16 8l-2.5 5.5L8 16l2.5-5.5z",
  "wins_at.courtyard":
    "M4 14h16c-1 4-4 4-8 4s-7 0-8-4zM9 21h6M12 14V7C11 3 6 4 6 10M12 7c1-4 6-3 6 3",
  "wins_at.harbour": "M12 3a2 2 0 100 4 2 2 0 000-4zM12 7v14M8 10h8M4 14c1 5 4 7 8 7s7-2 8-7",
  "wins_at.palace": "M5 19L4 8l4.5 4L12 5l3.5 7L20 8l-1 11zM5 16h14",
};

/** An achievement's own name, such as "Wall Builder". */
export const badgeName = (stat: string, target: number) => t(`badge.${stat}.${target}`);

interface Props {
  stat: string;
  /** One that has not been earned has no metal, and is only an outline. */
  metal?: AchievementView["metal"];
}

/** An achievement's badge: its emblem in an eight-pointed star. */
export function Badge({ stat, metal }: Props) {
  return (
    <svg class={`badge ${metal ?? ""}`} viewBox="-12 -12 48 48" aria-hidden="true">
      <rect x="-4.5" y="-4.5" width="33" height="33" rx="2" />
      <rect x="-4.5" y="-4.5" width="33" height="33" rx="2" transform="rotate(45 12 12)" />
      <circle cx="12" cy="12" r="15" />
      <path d={EMBLEMS[stat]} />
    </svg>
  );
}
