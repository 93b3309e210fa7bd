// Reading a tournament's games.
import type { Game } from "../httpTypes";
import type { ShownTournament } from "./fromFeeds";

/** Whether the visitor plays in a game. */
export const isOwnGame = ({ you }: ShownTournament, game: Game) =>
  you !== null && game.players.includes(you);

/** The visitor's opponent in one of his games. A bye has none. */
export const opponentIn = ({ you }: ShownTournament, game: Game) =>
  game.players.find((player) => player !== you);

/** Where a game's online match can be seen: at its table, or on Result once it has been played. */
export function matchPath({ match, result }: Game): string | undefined {
  if (!match) return undefined;
  if (!result) return `table/${match}`;
  return result.how === "played" ? `result/${match}` : undefined;
}
