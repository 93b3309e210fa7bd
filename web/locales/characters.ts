// Who plays for the computer. A record says only "Computer" and a level, so its host is looked up.
import catalogue from "../generated/catalogue.json";
import type { Setup } from "../worker/messages";
import { has } from "./index";

/** The host who plays at a level. A strength between two levels has the nearer one's host. */
export function hostOf(level: string): string | undefined {
  const named = catalogue.levels[Math.round(Number(level))] ?? level;
  return catalogue.venues.find(({ fixed }) => fixed.level === named)?.host;
}

/** The character on the computer's side: the gauntlet's that the set-up names, or else a host. */
export function characterOf({ level, names }: Pick<Setup, "level" | "names">): string | undefined {
  const [, name] = names;
  if (!level) return undefined;
  return has(`character.${name}`) ? name : hostOf(level);
}
