// The places in a match at which the screen can stop, and their order.
import type { DecisionView, ReplayedGame, ReplayedMove } from "../../worker/messages";

/** A place in a match. Games count from 1, and `order` grows through a game. */
export interface Place {
  game: number;
  order: number;
}

/** A move with the coach's judgement, if there is one. The end of a game has no move. */
export interface Stop extends Place {
  move?: ReplayedMove;
  decision?: DecisionView;
}

/** A numbered line has room for each side's play, and for the choice that comes before it. */
const ORDERS_IN_A_LINE = 4;
const ORDERS_FOR_A_SIDE = 2;

export const startOf = (game: number): Place => ({ game, order: 0 });
export const endOf = (game: number): Place => ({ game, order: Number.MAX_SAFE_INTEGER });

const orderOf = (line: number, side: number, isPlay: boolean) =>
  line * ORDERS_IN_A_LINE + side * ORDERS_FOR_A_SIDE + (isPlay ? 1 : 0);

type Located = Pick<DecisionView, "game" | "move" | "side" | "kind">;

export const placeOf = ({ game, move, side, kind }: Located): Place => ({
  game,
  order: orderOf(move, side, kind === "play"),
});

/** A place as text, to key things by. */
export const keyOf = ({ game, order }: Place) => `${game}:${order}`;

/** Negative if `one` comes before `other`, and zero if they are the same place. */
export const compare = (one: Place, other: Place) =>
  one.game - other.game || one.order - other.order;

/** Every stop of a game. A named double has two, as has a roll in place of a double. */
export function stopsOf(game: number, { moves }: ReplayedGame, decisions: DecisionView[]): Stop[] {
  const ofGame = decisions.filter((decision) => decision.game === game);
  const byOrder = new Map(ofGame.map((decision) => [placeOf(decision).order, decision]));
  const stops: Stop[] = [];
  for (const move of moves) {
    const { number, event } = move;
    if (number === null) {
      // A resignation has no number, so it goes halfway to the next order that a move could have.
      const previous = stops.at(-1)?.order ?? 0;
      stops.push({ game, order: (previous + Math.floor(previous) + 1) / 2, move });
      continue;
    }
    const cubeOrder = orderOf(number, event.side, false);
    const playOrder = orderOf(number, event.side, true);
    if (event.type !== "move" || byOrder.has(cubeOrder)) {
      stops.push({ game, order: cubeOrder, move, decision: byOrder.get(cubeOrder) });
    }
    if (event.type === "move") {
      stops.push({ game, order: playOrder, move, decision: byOrder.get(playOrder) });
    }
  }
  return [...stops, endOf(game)];
}

/** The stop at a place in its game, or else the next. */
export const stopAt = (stops: Stop[], place: Place): Stop =>
  stops.find(({ order }) => order >= place.order) ?? endOf(place.game);

/** Whether stepping passes over a stop, as it does where a side was right not to double. */
export const isPassedOver = ({ decision }: Stop) =>
  decision?.made === "no_double" && decision.grade === "good";

/** Where one step back and one step on lead from a stop, in a match of so many `games`. */
export function neighboursOf(stop: Stop, stops: Stop[], games: number) {
  const steps = stops.filter((each) => !isPassedOver(each));
  const { game } = stop;
  const endOfPrevious = game > 1 ? endOf(game - 1) : undefined;
  const startOfNext = game < games ? startOf(game + 1) : undefined;
  return {
    previous: steps.findLast(({ order }) => order < stop.order) ?? endOfPrevious,
    next: steps.find(({ order }) => order > stop.order) ?? startOfNext,
  };
}

/** The places of the nearest of `decisions` before and after a place. */
export function nearestAmong(decisions: DecisionView[], place: Place) {
  const places = decisions.map(placeOf);
  return {
    previous: places.findLast((each) => compare(each, place) < 0),
    next: places.find((each) => compare(each, place) > 0),
  };
}
