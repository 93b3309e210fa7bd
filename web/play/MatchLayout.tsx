import type { ComponentChildren } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { t } from "../locales";
import { lengthName } from "../locales/phrases";
import { preferences } from "../storage/preferences";
import { classNames } from "../ui/classNames";
import { IconButton } from "../ui/parts";
import { go } from "../ui/router";
import { Coins } from "../ui/Sum";
import type { StepView, View } from "../worker/messages";
import { Clock } from "./Clock";
import { Controls } from "./Controls";
import { GameOverBanner } from "./GameOverBanner";
import { pastBoard } from "./LookBack";
import { hasRoomForMoves, MovesSoFar } from "./MovesSoFar";
import type { MatchController } from "./matchController";
import { PlayerBar } from "./PlayerBar";
import { ResignDialog } from "./ResignDialog";
import { droppedRungs, rungsAt } from "./rungs";
import { OnlineDetails } from "./SeatedName";
import { stakeAt } from "./StakeWarning";

interface Props {
  match: MatchController;
  view: View;
  /** In face-to-face play, the screen is turned towards the far player. */
  isTurned?: boolean;
  isWatching?: boolean;
  /** The steps of a hint. */
  arrows?: StepView[];
  /** A hint that has no arrows. It stands by the buttons, so that it hides none of the board. */
  hintWords?: string;
  /** The first of the small buttons. */
  tool?: ComponentChildren;
  /** What is true of the connection. It takes the caption's place, and so hides none of the board. */
  notice?: ComponentChildren;
}

/** Taps on the board that are closer together than this belong to one gesture. */
const REPEATED_TAP_MS = 600;

/** What a tap on the board does when no checker can be moved. */
function useBoardTap(match: MatchController, view: View) {
  const lastTapAt = useRef(Number.NEGATIVE_INFINITY);
  return () => {
    const { log, pauses } = match.scene;
    const isRepeated = performance.now() - lastTapAt.current < REPEATED_TAP_MS;
    lastTapAt.current = performance.now();
    if (log.shown.value) return log.show();
    if (isRepeated && pauses.isLingering.value) return;
    if (pauses.skip()) return;
    // Whoever taps to hurry his opponent must not lose his chance to double by it.
    const mayRoll = view.phase === "roll" && !(isRepeated && view.can_double);
    if (mayRoll) match.act({ type: "roll" });
  };
}

/** The ladder that is being played. One whose rest was dropped stays until the next roll. */
function useLadder({ scene: { log } }: MatchController, { ladder, phase }: View) {
  const needsEarlierGroups = ladder !== undefined && log.joinedAt.value !== undefined;
  useEffect(() => {
    if (needsEarlierGroups) log.complete().catch(() => {}); // The row is of use without them.
  }, [needsEarlierGroups]);
  if (ladder) return rungsAt(ladder, log.events.value);
  return phase === "roll" && log.lastSequel.value ? droppedRungs(log.events.value) : undefined;
}

interface SeatProps {
  match: MatchController;
  view: View;
  side: number;
  isDark: boolean;
}

/** It alone listens to the pips, so that staging a step does not redraw the whole screen. */
function Player({ match, view, side, isDark }: SeatProps) {
  const { log, board } = match.scene;
  const pips =
    log.shown.value?.board.pips ??
    match.stagedPlay.value?.node.value.pips ??
    (board.value ?? view.board).pips;
  return (
    <PlayerBar
      {...{ side, isDark }}
      setup={view.setup}
      pips={pips[side] ?? 0}
      score={view.score[side] ?? 0}
      isActing={view.actor === side}
      plainRolls={view.ended ? 0 : view.plain_rolls?.[side]}
    />
  );
}

/** What is being played for. The far player's words borrow its place, and so cover nothing. */
function StakesOrSpeech({ match, view }: Pick<SeatProps, "match" | "view">) {
  const speech = match.scene.speech.value;
  const stake = stakeAt(match.seat.value);
  const { stake: onlineStake, variant = view.variant } = useContext(OnlineDetails);
  return (
    <div class={classNames("beside-player", { speaking: speech !== "" })}>
      <p class="stakes">
        <strong>{t(`variant.${variant}`)}</strong>
        <small class={view.crawford ? "crawford" : ""}>
          {view.crawford ? t("match.crawford") : lengthName(view.setup.length)}
          {onlineStake && <span class="online-stake">{onlineStake}</span>}
          {stake && (
            <>
              {t("separator")}
              <Coins count={stake} />
            </>
          )}
        </small>
      </p>
      {speech && (
        <p key={speech} class="speech">
          {speech}
        </p>
      )}
    </div>
  );
}

/** The board between its two players, with the buttons. Local and online matches both use it. */
export function MatchLayout(props: Props) {
  const { match, view, isTurned, isWatching, arrows, hintWords, tool, notice } = props;
  const { scene } = match;
  const stagedPlay = match.stagedPlay.value;
  const past = scene.log.shown.value;
  const [isResigning, setResigning] = useState(false);
  const onBoardTap = useBoardTap(match, view);
  const ladder = useLadder(match, view);
  const isDark = !view.is_shared && preferences.value.colour === "dark";
  const nearSide = isTurned ? 1 : 0;
  const farSide = 1 - nearSide;
  const present = {
    board: scene.board.value ?? view.board,
    stagedPlay,
    dice: scene.dice.value,
    ladder,
    marks: scene.marks.value,
    arrows: arrows && !stagedPlay?.made.value.length ? arrows : undefined,
  };
  return (
    <>
      <div class={classNames("seat far", { lit: view.actor === farSide })}>
        <Player {...{ match, view, isDark }} side={farSide} />
        <StakesOrSpeech match={match} view={view} />
        <Clock match={match} view={view} side={farSide} />
      </div>
      <div class={classNames("felt", { past: past !== undefined })}>
        <Board
          {...(past ? pastBoard(past, scene.log) : present)}
          side={view.is_shared ? (view.actor ?? 0) : 0}
          numbering={0}
          dark={isDark}
          onTap={onBoardTap}
        />
        {view.ended && !past && (
          <GameOverBanner
            setup={scene.narratedSetup(view)}
            game={view.ended}
            score={view.score}
            endsTheMatch={view.is_over}
            isDark={isDark}
          />
        )}
      </div>
      {hasRoomForMoves.value && <MovesSoFar {...{ scene, view, isDark }} />}
      <div class={classNames("seat near", { lit: view.actor === nearSide })}>
        <Player {...{ match, view, isDark }} side={nearSide} />
        <div class="tools">
          {tool}
          <IconButton icon="home" label={t("home")} onClick={() => go("")} />
          <IconButton icon="settings" label={t("settings")} onClick={() => go("settings")} />
          {!isWatching && (
            <IconButton
              icon="flag"
              label={t("resign")}
              waiting={view.is_over}
              onClick={() => setResigning(true)}
            />
          )}
        </div>
      </div>
      <Controls
        {...{ match, view, hintWords, isDark }}
        notice={!view.ended && notice}
        clock={<Clock match={match} view={view} side={nearSide} />}
      />
      {isResigning && (
        <ResignDialog match={match} view={view} onClose={() => setResigning(false)} />
      )}
    </>
  );
}
