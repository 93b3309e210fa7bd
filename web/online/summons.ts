// Taking a player to his next match in a tournament.
import { go } from "../shell/router";
import type { TournamentView } from "./answers";

/** Each match calls once, so that he may come back and look at the draw. */
const called = new Set<string>();

export const ownMatch = ({ games, you }: TournamentView) =>
  games.find(({ result, players }) => !result && players.includes(you ?? -1))?.match;

export function summon(event: TournamentView, except?: string) {
  const match = ownMatch(event);
  if (
    match &&
    match !== except &&
    !called.has(match) &&
    location.hash.match(/^#\/(result|tournament)\//)
  ) {
    called.add(match);
    go(`table/${match}`);
  }
  return event;
}
