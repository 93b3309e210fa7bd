// The present game's moves, in the column beside a wide board. Choosing one shows it on the board.

import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../locales";
import { playedDice } from "../locales/dice";
import { playText } from "../locales/figures";
import { eventLine, type NarratedSetup, playerName } from "../locales/phrases";
import { classNames } from "../ui/classNames";
import type { PastEvent, View } from "../worker/messages";
import { inFrameNumbers } from "./frameNotation";
import type { Scene } from "./scene";
import { sequelOf } from "./sequels";

/** The same condition gives the column its room in match.css. */
const roomyScreen = matchMedia("(orientation: landscape) and (min-height: 600px)");
export const hasRoomForMoves = signal(roomyScreen.matches);
roomyScreen.addEventListener("change", ({ matches }) => {
  hasRoomForMoves.value = matches;
});

const ARROW_KEYS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

/** Whether an event goes on with the turn of the one before it, with no roll between them. */
function isContinued({ event }: PastEvent, before?: PastEvent): boolean {
  if (event.type !== "move") return event.type === "name_double";
  return before?.event.type === "name_double" || sequelOf(before?.event) === "next_group";
}

function MoveText({ setup, past }: { setup: NarratedSetup; past: PastEvent }) {
  const event = inFrameNumbers(past.event, past.board);
  if (event.type !== "move") return <em>{eventLine(setup, event)}</em>;
  return (
    <>
      <span class="unseen">{playerName(setup, event.side)}: </span>
      <b dir="ltr">{playedDice(event)}</b>{" "}
      <bdi dir="ltr">{event.play ? playText(event.play) : "—"}</bdi>
    </>
  );
}

export function MovesSoFar({ scene, view, isDark }: { scene: Scene; view: View; isDark: boolean }) {
  const { log } = scene;
  const list = useRef<HTMLOListElement>(null);
  const setup = scene.narratedSetup(view);
  const events = log.events.value;
  const shownIndex = log.shownIndex.value;
  // Tab stops once in the list, and the arrow keys go through it.
  const stopIndex = shownIndex ?? events.length - 1;

  // Without the earlier moves, the list still shows those that are made from now on.
  useEffect(() => void log.complete().catch(() => {}), [log.joinedAt.value]);
  useEffect(() => {
    const stop = list.current?.querySelector<HTMLElement>('[tabindex="0"]');
    stop?.scrollIntoView({ block: "nearest" });
    if (list.current?.contains(document.activeElement)) stop?.focus();
  }, [stopIndex]);

  function onKeyDown(event: KeyboardEvent) {
    const step = ARROW_KEYS[event.key];
    if (step) {
      event.preventDefault();
      log.step(step);
    } else if (event.key === "Escape") {
      log.show();
    }
  }

  return (
    <ol
      ref={list}
      class={classNames("moves-so-far", { reversed: isDark })}
      aria-label={t("review.pane.moves")}
    >
      {events.map((past, index) => (
        <li key={index}>
          <button
            type="button"
            class={classNames(`side-${past.event.side}`, {
              continued: isContinued(past, events[index - 1]),
            })}
            tabIndex={index === stopIndex ? 0 : -1}
            aria-pressed={index === shownIndex}
            onClick={() => log.show(index === shownIndex ? undefined : index)}
            onKeyDown={onKeyDown}
          >
            <MoveText setup={setup} past={past} />
          </button>
        </li>
      ))}
    </ol>
  );
}
