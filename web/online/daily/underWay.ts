// Which daily games count as under way. A challenge has a list and a call of its own.
import type { DailyGame, DailyGames } from "../httpTypes";

export const hasBegun = ({ match }: DailyGame) => match.status !== "open";

export const turnsOf = (games: DailyGames | undefined) => games?.your_turn.filter(hasBegun) ?? [];
