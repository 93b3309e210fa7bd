import { ltr, t } from "../../locales";
import { lengthName } from "../../locales/phrases";
import type { RatingView, ReplayedMove } from "../../worker/messages";
import { isOfSide } from "./filters";
import { MoveButton } from "./MoveButton";
import type { ShownGame } from "./replayedGames";
import { endOf, isPassedOver, type Place, type Stop } from "./stops";
import { choiceName, prText } from "./words";

const SIDES = [0, 1];

/** The messages that name a move which is no play, where that is not the event's own name. */
const EVENT_NAMES: Record<string, string> = { forfeit: "replay.forfeit", stop: "finish" };

interface Props {
  game: ShownGame;
  stops: Stop[];
  shown: Stop;
  names: string[];
  /** Both sides' figures in this game. */
  ratings?: RatingView[];
  /** Whose mistakes are marked. With null, both sides' are. */
  markedSide: number | null;
  /** How the game ended, in words. */
  ending: string;
  onGo(place: Place): void;
}

/** Pairs the moves as a score sheet does: the second side's move beside the first's before it. */
function linesOf(moves: ReplayedMove[]): ReplayedMove[][] {
  const lines: ReplayedMove[][] = [];
  for (const move of moves) {
    const line = lines.at(-1);
    const isAnswer = move.event.side === 1 && line?.at(-1)?.event.side === 0;
    if (isAnswer) line.push(move);
    else lines.push([move]);
  }
  return lines;
}

function textOf({ event }: ReplayedMove, { decision }: Stop) {
  if (decision && decision.kind !== "play") return choiceName(decision);
  return event.type === "move" ? event.play : t(EVENT_NAMES[event.type] ?? event.type);
}

/** All the moves of one game, in a column for each side. */
export function MoveList({ game, stops, shown, names, ratings, markedSide, ending, onGo }: Props) {
  const isMarked = ({ decision }: Stop) => decision && isOfSide(decision, markedSide);
  // Not doubling is listed only where it is marked as a mistake, or is on show.
  const isListed = (stop: Stop) =>
    stop === shown ||
    stop.decision?.made !== "no_double" ||
    (isMarked(stop) && !isPassedOver(stop));

  function buttonsOf(move: ReplayedMove) {
    const ofMove = stops.filter((stop) => stop.move === move && isListed(stop));
    const play = move.event.type === "move" ? move.event : undefined;
    // Once the naming is listed by itself, its play need not say so again.
    const isNamingListed = ofMove.some(({ decision }) => decision?.kind === "name");
    const isPlay = ({ decision }: Stop) => !decision || decision.kind === "play";
    return ofMove.map((stop) => (
      <MoveButton
        key={stop.order}
        dice={isPlay(stop) ? play?.dice : null}
        source={play}
        isTagged={!isNamingListed}
        text={textOf(move, stop)}
        grade={isMarked(stop) ? stop.decision?.grade : undefined}
        isShown={stop === shown}
        onClick={() => onGo(stop)}
      >
        {!move.is_legal && <small class="warning">{t("replay.illegal")}</small>}
      </MoveButton>
    ));
  }

  const caption = [
    t("replay.game", { number: game.number }),
    t(`variant.${game.variant}`),
    game.is_crawford ? t("match.crawford") : lengthName(game.setup.length),
  ];
  return (
    <table class="move-list">
      <caption>{caption.join(t("separator"))}</caption>
      <thead>
        <tr>
          <td />
          {SIDES.map((side) => (
            <th key={side} scope="col">
              <span>
                <bdi>{names[side]}</bdi>{" "}
                {ratings && <small>{ltr(`PR ${prText(ratings[side]?.pr)}`)}</small>}
              </span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...linesOf(game.moves).entries()].map(([index, line]) => (
          <tr key={index}>
            <td>{line.find(({ number }) => number !== null)?.number}</td>
            {SIDES.map((side) => (
              <td key={side}>{line.filter(({ event }) => event.side === side).map(buttonsOf)}</td>
            ))}
          </tr>
        ))}
        <tr>
          <td />
          <td colSpan={SIDES.length}>
            <MoveButton
              text={ending}
              isShown={!shown.move}
              onClick={() => onGo(endOf(game.number))}
            />
          </td>
        </tr>
      </tbody>
    </table>
  );
}
