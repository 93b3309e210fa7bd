import type { ComponentChildren } from "preact";
import { Board } from "../../board/Board";
import { ltr, t } from "../../locales";
import { playText } from "../../locales/figures";
import { finalScore, type NarratedSetup } from "../../locales/phrases";
import { PlayerBar, SideMarks } from "../../play/PlayerBar";
import { useLoaded } from "../../ui/hooks";
import { ask } from "../../worker/client";
import type { DecisionView, Query, RatingView } from "../../worker/messages";
import { diceDrawn } from "../playedDice";
import { doubleAsCandidate, doubleName } from "../verdict/doubles";
import type { ShownGame } from "./replayedGames";
import type { Stop } from "./stops";
import { prText } from "./words";

/** A candidate play, by the board that it leaves. */
export interface ShownPlay {
  result: string;
  notation: string;
}

interface Props {
  game: ShownGame;
  stop: Stop;
  setup: NarratedSetup;
  /** The side at the bottom has the dark checkers. */
  isDark: boolean;
  ratings?: RatingView[];
  /** The candidate that the player has tapped. Without one, the best is drawn. */
  tappedPlay?: ShownPlay;
  /** What happened at this stop, in words. */
  sentence: string;
  /** What goes below the board. */
  children: ComponentChildren;
}

/** The score at a stop. It counts the game once that has ended. */
function scoreAt({ move }: Stop, { setup, score, outcome, moves }: ShownGame) {
  if (move) return score;
  const lastEvent = moves.at(-1)?.event;
  if (lastEvent?.type === "forfeit" && !outcome) {
    return finalScore({ setup, score, winner: 1 - lastEvent.side });
  }
  return score.map((points, side) => points + (side === outcome?.winner ? outcome.points : 0));
}

/** A play that could have been made, with the position in which it can be drawn. */
interface Alternative extends ShownPlay {
  position: Query;
  /** What a tap on it gives. */
  key: string;
  isMade: boolean;
}

/** A decision's plays, or its doubles with theirs, the best first. The tapped one is among them. */
function alternativesOf({ doubles, plays, position, made }: DecisionView, tapped?: ShownPlay) {
  if (doubles) {
    const owed = position.owed && { ...position.owed, due: "named" };
    return doubles.map(
      (double): Alternative => ({
        result: double.result,
        notation: doubleAsCandidate(double).notation,
        position: { ...position, owed, dice: [double.die, double.die] },
        key: doubleName(double.die),
        isMade: false,
      }),
    );
  }
  return [...plays, ...(tapped ? [tapped] : [])].map(
    (play): Alternative => ({
      ...play,
      position,
      key: play.result,
      isMade: play.notation === made,
    }),
  );
}

/** The steps of a candidate play, once Python has given them. `mover` is its side as it is drawn. */
function useStepsOf(play: Alternative | undefined, mover: number) {
  const wanted = play && { position: play.position, side: mover, result: play.result };
  const key = JSON.stringify(wanted);
  const load = async () => wanted && { key, ...(await ask("diagram", wanted)) };
  const loaded = useLoaded(load, [key], true).value;
  return loaded?.key === key ? loaded?.steps : undefined;
}

/** The board before a move, between its players. The play made is drawn with a better one. */
export function Stage(props: Props) {
  const { game, stop, setup, isDark, ratings, tappedPlay, sentence } = props;
  const { move, decision } = stop;
  const drawnSide = (side: number) => (side === game.viewer ? 0 : 1);
  const board = move?.board ?? game.last_board;
  const mover = move ? drawnSide(move.event.side) : 0;
  // A decision not to double comes before the roll, and the naming of a double before its play.
  const isBeforeRoll = decision !== undefined && decision.kind !== "play";
  const play = move?.event.type === "move" && !isBeforeRoll ? move.event : undefined;

  const alternatives = decision ? alternativesOf(decision, tappedPlay) : [];
  const [best] = alternatives;
  const candidate = alternatives.find(({ key }) => key === tappedPlay?.result) ?? best;
  const rival = candidate?.isMade ? undefined : candidate;
  const rivalSteps = useStepsOf(rival, mover);
  const isPlayedBest = !best || best.isMade;
  const isPlayedSetApart = rival !== undefined || !isPlayedBest;

  const doubleShown = decision?.doubles && rival?.position.dice;
  const faces = play?.dice ?? doubleShown;
  const dice = faces && { id: 0, faces, all: play && diceDrawn(faces, play), side: mover };

  const score = scoreAt(stop, game);
  const playerBar = (side: number) => (
    <PlayerBar
      setup={setup}
      side={side}
      isDark={isDark !== (game.viewer === 1)}
      pips={board.pips[drawnSide(side)] ?? 0}
      score={score[side] ?? 0}
      isActing={move?.event.side === side}
      note={ratings && ltr(`PR ${prText(ratings[side]?.pr)}`)}
    />
  );
  return (
    <div class="stage">
      <SideMarks.Provider value={setup.marks ?? []}>
        <div class="far">{playerBar(1 - game.viewer)}</div>
        <div class="near">{playerBar(game.viewer)}</div>
      </SideMarks.Provider>
      <div class="diagram">
        <Board
          still
          board={board}
          side={mover}
          dark={isDark}
          arrows={isPlayedSetApart ? rivalSteps : play?.steps}
          playedArrows={isPlayedSetApart ? play?.steps : undefined}
          dice={dice}
        />
      </div>
      <p class="legend" role="status">
        {(play || doubleShown) && isPlayedSetApart ? (
          <>
            {play && <Key kind="played" name={t("review.played")} notation={play.play} />}
            {rival && (
              <Key
                kind="rival"
                name={rival === best ? t("review.best") : ""}
                notation={rival.notation}
              />
            )}
          </>
        ) : (
          sentence
        )}
      </p>
      {props.children}
    </div>
  );
}

/** Says which play an arrow's colour stands for. */
function Key({ kind, name, notation }: { kind: string; name: string; notation: string }) {
  return (
    <span class={`key ${kind}`}>
      {name} <b dir="ltr">{playText(notation)}</b>
    </span>
  );
}
