import { useEffect } from "preact/hooks";
import { t } from "../locales";
import { classNames } from "../ui/classNames";
import { IconButton } from "../ui/parts";
import type { View } from "../worker/messages";
import type { LocalMatch } from "./localMatch";

/** Asks for a hint. While a deep one is being worked out, it shows that and cancels it. */
export function HintButton({ match, view }: { match: LocalMatch; view: View }) {
  const { deepHints } = match;
  const isThinking = deepHints.isThinking.value;
  // Once the match has moved on, the hint is no longer wanted.
  useEffect(() => () => deepHints.cancel(), [view.seq]);

  function askForHint() {
    match.scene.log.show(); // a hint is about the present position
    match.askForHint();
  }

  return (
    <span class={classNames("hint-button", { thinking: isThinking })}>
      <IconButton
        icon={isThinking ? "close" : "hint"}
        label={t(isThinking ? "hint.cancel" : "hint")}
        waiting={!isThinking && (match.isBusy.value || view.actor !== 0)}
        onClick={() => (isThinking ? deepHints.cancel() : askForHint())}
      />
    </span>
  );
}
