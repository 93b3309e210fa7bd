import { useState } from "preact/hooks";
import { Board } from "../../board/Board";
import type { Throw } from "../../board/Dice";
import type { BoardEditor } from "../../board/editorDrag";
import { t } from "../../locales";
import { lengthName } from "../../locales/phrases";
import { PlayerBar } from "../../play/PlayerBar";
import { preferences } from "../../storage/preferences";
import type { DraftView } from "../../worker/messages";
import { diceDrawn } from "../playedDice";
import type { Entry } from "./entry";
import { COMPUTER_SIDE } from "./words";

/** Taps and drags that put the mover's checkers anywhere. */
function useFreeEditor(entry: Entry, stacks: string[]): BoardEditor {
  const [lifted, setLifted] = useState<{ place: number; view: DraftView }>();
  const selected = lifted?.view === entry.view ? lifted.place : null;
  async function onDrag(source: number, target: number) {
    setLifted(undefined);
    await entry.enqueue(() => entry.act({ type: "move_checker", source, target }));
    return entry.view.choice?.result.stacks.join() !== stacks.join();
  }
  function onTap(place: number) {
    if (selected !== null) onDrag(selected, place);
    else if (stacks[place]) setLifted({ place, view: entry.view });
  }
  return { selected, onTap, onDrag };
}

/** The computer's play, for as long as it is the last thing that has happened. */
function playToCopy({ setup, moves, cursor, choice, last_play }: DraftView) {
  const isLatest = !choice && moves[cursor.move - 1]?.type === "turn";
  return setup.level && isLatest && last_play?.side === COMPUTER_SIDE ? last_play : undefined;
}

/** The players, and the board as it stands at the cursor. */
export function DraftBoard({ entry }: { entry: Entry }) {
  const { view } = entry;
  const { setup, choice } = view;
  const isFree = entry.mode.value === "free";
  const board = isFree && choice ? choice.result : view.board;
  const editor = useFreeEditor(entry, board.stacks);
  const stagedPlay = entry.stagedPlay.value;
  const isStaging = Boolean(stagedPlay?.made.value.length || stagedPlay?.targets.value.size);
  const pips = stagedPlay?.node.value.pips ?? board.pips;
  const isDark = setup.level !== null && preferences.value.colour === "dark";
  const toCopy = playToCopy(view);
  const proposed = isStaging || isFree ? undefined : entry.highlighted.value?.steps;
  const isMisplayShown = !isStaging && !isFree && !proposed && choice;
  const all = choice ? diceDrawn(choice.dice, view.moves[view.cursor.move] ?? {}) : undefined;
  const dice: Throw | null = choice && { id: 0, faces: choice.dice, all, side: view.actor };
  const playerBar = (side: number) => (
    <PlayerBar
      {...{ setup, side, isDark }}
      pips={pips[side] ?? 0}
      score={view.score[side] ?? 0}
      isActing={view.actor === side}
    />
  );
  return (
    <>
      <div class="draft-players">
        {playerBar(0)}
        <p class="stakes">
          <strong>{t(`variant.${view.variant}`)}</strong>
          <small class={view.crawford ? "crawford" : ""}>
            {view.crawford ? t("match.crawford") : lengthName(setup.length)}
          </small>
        </p>
        {playerBar(1)}
      </div>
      <div class="draft-board">
        <Board
          {...{ board, stagedPlay, dice }}
          editor={isFree ? editor : undefined}
          side={toCopy?.side ?? view.actor ?? 0}
          dark={isDark}
          marks={choice ? undefined : view.last_play?.steps}
          arrows={toCopy?.steps ?? proposed}
          arrowsFrom={toCopy?.before.stacks}
          playedArrows={isMisplayShown ? choice.steps : undefined}
        />
      </div>
    </>
  );
}
