// Putting a tournament's view together from its feeds.
import type {
  Board,
  EntrantView,
  Game,
  OwnTournament,
  Standing,
  TournamentView,
} from "../httpTypes";

/** A row of the standings, as far as the screen shows it. */
export type ShownStanding = Omit<Standing, "wins" | "reached">;

/** A tournament as the screen shows it. A large one may lack some of its earlier games. */
export interface ShownTournament extends Omit<TournamentView, "standings"> {
  standings: ShownStanding[];
  games_left_out?: number;
}

/** The board and the players, with the visitor's own part if he has one. `earlier` fills in games
 * that the board has no room for. */
export function fromFeeds(
  board: Board,
  players: EntrantView[],
  part: OwnTournament | undefined,
  earlier: Game[] = [],
): ShownTournament {
  const ownGame = part?.situation?.game;
  const isOwnGameLeftOut = ownGame && !ownGame.result && board.games_left_out > 0;
  const known = [
    ...(board.games_left_out > 0 ? earlier.filter(({ result }) => result) : []),
    ...(isOwnGameLeftOut ? [ownGame] : []),
    ...board.games,
  ];
  const byNumber = new Map(known.map((game) => [game.number, game]));
  const games = [...byNumber.values()].sort((one, other) => one.number - other.number);
  return {
    ...board,
    players,
    games,
    games_left_out: board.games_left_out - (games.length - board.games.length),
    standings: board.standings.map(standingOf),
    you: part?.you ?? null,
    are_you_out: part?.are_you_out ?? false,
    is_organiser: part?.is_organiser ?? false,
    own_actions: part?.own_actions ?? board.visitor_actions,
    situation: part?.situation ?? null,
    organising: null,
  };
}

function standingOf(row: Board["standings"][number]): ShownStanding {
  const [player, place, points, losses, buchholz, berger, difference] = row;
  return { player, place, points, losses, buchholz, berger, difference };
}
