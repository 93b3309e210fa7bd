// Naming a double after a 1-2: six dice under the thumb, or the keys 1 to 6.
import { useEffect } from "preact/hooks";
import { Face } from "../board/Dice";
import { t } from "../locales";
import { diceText } from "../locales/dice";
import { classNames } from "../ui/classNames";
import type { DoubleToName } from "../worker/messages";

interface Props {
  doubles: DoubleToName[];
  /** The set of checkers whose dice these are: 0 for the light one. */
  colour: number;
  /** Taps are ignored, because the dice have only just appeared where Confirm was. */
  waiting: boolean;
  onName(die: number): void;
}

function labelOf({ die, earns_roll }: DoubleToName) {
  const name = t("naming.choose", { dice: diceText([die, die]) });
  return earns_roll ? name : `${name}. ${t("naming.no_roll")}`;
}

export function DoubleChoice({ doubles, colour, waiting, onName }: Props) {
  // The keyboard's focus needs somewhere to start.
  const first = doubles.findLast((double) => double.earns_roll) ?? doubles.at(-1);
  useEffect(() => {
    function onKeyDown({ key, code, ctrlKey, metaKey, altKey }: KeyboardEvent) {
      // An Arabic or Persian keyboard gives its own digits, so the key's place counts too.
      const named = doubles.find(({ die }) => key === String(die) || code === `Digit${die}`);
      const isForTheBrowser = ctrlKey || metaKey || altKey;
      const isCovered = document.querySelector("dialog[open]") !== null;
      if (named && !waiting && !isForTheBrowser && !isCovered) onName(named.die);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
  return (
    <fieldset
      class="double-choice"
      dir="ltr"
      aria-label={t("sequel.naming", { who: "you", name: "" })}
    >
      {doubles.map((double) => (
        <button
          key={double.die}
          type="button"
          data-primary={double === first || undefined}
          aria-label={labelOf(double)}
          aria-disabled={waiting}
          title={labelOf(double)}
          onClick={waiting ? undefined : () => onName(double.die)}
        >
          <span class={classNames("die", `side-${colour}`, { faded: !double.earns_roll })}>
            <Face value={double.die} />
          </span>
        </button>
      ))}
    </fieldset>
  );
}
