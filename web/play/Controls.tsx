// The caption and the buttons under the thumb. The main button keeps its place and its focus from
// turn to turn. While there is nothing to press, it is a plain line that says whose turn it is.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isolated, t } from "../locales";
import { classNames } from "../ui/classNames";
import { useArmed } from "../ui/hooks";
import { ToastPlace } from "../ui/notices";
import { Button } from "../ui/parts";
import type { View } from "../worker/messages";
import { addressed, type Caption, captionOf, cubeValue } from "./captions";
import { DoubleChoice } from "./DoubleChoice";
import { LookBackButtons, pastCaption } from "./LookBack";
import type { MatchController } from "./matchController";
import { confirmDoubleOffer, DOUBLE_TAP_MS, type Offer, offerAt } from "./offers";

interface Props {
  match: MatchController;
  view: View;
  /** A hint in words, which takes the caption's place. */
  hintWords?: string;
  /** Side 0 has the dark checkers. */
  isDark: boolean;
  /** The near player's clock. */
  clock: ComponentChildren;
  notice?: ComponentChildren;
}

/** A ref for the row of buttons. If one goes while it has the focus, the main one takes that. */
function useKeptFocus() {
  const row = useRef<HTMLDivElement>(null);
  const focused = row.current?.contains(document.activeElement) ? document.activeElement : null;
  useLayoutEffect(() => {
    if (focused && !focused.isConnected) {
      row.current?.querySelector<HTMLElement>("[data-primary]")?.focus();
    }
  });
  return row;
}

export function Controls({ match, view, hintWords, isDark, clock, notice }: Props) {
  const { scene } = match;
  const setup = scene.narratedSetup(view);
  const row = useKeptFocus();
  // The question about doubling lapses when the match moves on.
  const [doublingAtSeq, setDoublingAtSeq] = useState<number>();
  const isDoubling = doublingAtSeq === view.seq && !match.isBusy.value;
  const past = scene.log.shown.value;
  const lookedBackAtSeq = useRef<number>(undefined);
  if (past) lookedBackAtSeq.current = view.seq;

  function currentOffer(): Offer {
    if (past) return { choices: [{ label: t("look_back.end"), run: () => scene.log.show() }] };
    if (isDoubling) return confirmDoubleOffer(match, () => setDoublingAtSeq(undefined));
    return offerAt(match, view, () => setDoublingAtSeq(view.seq));
  }

  function currentCaption(): Caption {
    if (past) return pastCaption(scene.log, setup);
    if (isDoubling) {
      const question = t("match.double_to", { value: 2 * cubeValue(view) });
      return { lines: [addressed(setup, view, question)], isPrompt: true };
    }
    const isWaitingForHim = !match.isBusy.value && !match.stagedPlay.value?.made.value.length;
    const caption = captionOf(setup, view, scene.caption.value, isWaitingForHim, {
      sequel: scene.log.lastSequel.value,
      underWay: scene.underWay.value,
    });
    if (!match.waysOnward) return caption;
    // The main button leads away from a daily match, and so cannot say whose turn it is.
    const awaited = t("online.awaited", { name: isolated(setup.names[1]) });
    return { ...caption, lines: [...caption.lines.filter(Boolean).slice(-1), awaited] };
  }

  const { choices, doubles, pauseMs = 0 } = currentOffer();
  // The way back from an earlier move lies where Roll or Confirm will be.
  const isJustBack = !past && lookedBackAtSeq.current === view.seq;
  const isArmed = useArmed(
    `${view.seq}:${isDoubling}:${isJustBack}:${scene.pauses.isLingering.value}`,
    Math.max(pauseMs, isJustBack ? DOUBLE_TAP_MS : 0),
  );
  const isCrowded = doubles !== undefined || (view.ladder !== undefined && choices.length > 2);
  const isIdle = !doubles && !choices.at(-1)?.run;
  const { lines, isPrompt } = currentCaption();
  return (
    <div class="controls thumb">
      <div class="caption-row">
        {clock}
        <div class="caption-place">
          {notice}
          {hintWords && !isDoubling && !past ? (
            <p key="hint" class="caption hint" role="status">
              <span>{hintWords}</span>
            </p>
          ) : (
            <p class={classNames("caption", { prompt: isPrompt })}>
              {lines.map((line) => line && <span key={line}>{line} </span>)}
            </p>
          )}
          <ToastPlace />
        </div>
      </div>
      <div ref={row} class={classNames("choices", { idle: isIdle, crowded: isCrowded })}>
        <LookBackButtons scene={scene} />
        {doubles && (
          <DoubleChoice
            doubles={doubles}
            colour={isDark ? 1 : (view.actor ?? 0)}
            waiting={!isArmed}
            onName={(die) => match.act({ type: "name_double", die })}
          />
        )}
        {choices.map(({ label, run }, index) => {
          const placeFromEnd = choices.length - index;
          return (
            <Button
              key={placeFromEnd}
              primary={placeFromEnd === 1}
              label={label}
              waiting={!run || !isArmed}
              onClick={() => run?.()}
            />
          );
        })}
      </div>
    </div>
  );
}
