import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../locales";
import { characterOf } from "../locales/characters";
import { levelName, type NameMark, playerName } from "../locales/phrases";
import { Portrait } from "../ui/Portrait";
import type { Setup } from "../worker/messages";
import { OnlineDetails, SeatedName } from "./SeatedName";

/** For each side of the board, the mark of the online player who sits there. */
export const SideMarks = createContext<NameMark[]>([]);

interface Props {
  setup: Setup;
  side: number;
  isDark: boolean;
  pips: number;
  score: number;
  isActing: boolean;
  /** What follows his pips, such as his PR. */
  note?: string;
  /** How many rolls he has left before his doubles climb. */
  plainRolls?: number;
}

function PlainRolls({ count }: { count: number }) {
  const label = t("match.plain_rolls", { count });
  return (
    <span class="plain-rolls" role="img" aria-label={label} title={label}>
      {[...Array(count).keys()].map((index) => (
        <i key={index} />
      ))}
    </span>
  );
}

/** A player's name, pips and score. The score sits on a checker of his colour. */
export function PlayerBar(props: Props) {
  const { setup, side, isDark, pips, score, isActing, note, plainRolls = 0 } = props;
  const mark = useContext(SideMarks)[side];
  const rating = useContext(OnlineDetails).seats[side]?.rating;
  const character = side === 1 ? characterOf(setup) : undefined;
  // A host's name is short, and leaves room for the level that the player chose.
  const isHost = character !== undefined && character !== setup.names[side];
  return (
    <div class={`player-bar ${isDark ? "reversed" : ""} ${isActing ? "acting" : ""}`}>
      <span class={`score side-${side}`} role="img" aria-label={t("match.score", { count: score })}>
        {score}
      </span>
      {character && <Portrait name={character} />}
      <p>
        <strong>
          <SeatedName side={side} name={playerName(setup, side)} mark={mark} />
          {isHost && setup.level && <span class="host-level"> {levelName(setup.level)}</span>}
        </strong>
        <small>
          {rating && (
            <span class="seat-rating" title={t("people.rating")}>
              {rating}
            </span>
          )}
          {t("match.pips", { count: pips })}
          {plainRolls > 0 && <PlainRolls count={plainRolls} />}
          {note && (
            <b>
              {t("separator")}
              {note}
            </b>
          )}
        </small>
      </p>
    </div>
  );
}
