import { Face } from "../../board/Dice";
import { t } from "../../locales";
import { preferences } from "../../storage/preferences";
import { classNames } from "../../ui/classNames";
import type { Entry } from "./entry";

const FACES = [1, 2, 3, 4, 5, 6];

/** Six dice in the colour of the side that rolls. Two taps make a roll. */
export function DicePad({ entry }: { entry: Entry }) {
  const { view } = entry;
  const first = Number(entry.typed.value);
  const isOpening = view.awaits === "opening" || view.choice?.is_opening;
  const sideOfOpeningDie = first ? 1 : 0;
  const side = isOpening ? sideOfOpeningDie : view.actor;
  const reversed = view.setup.level !== null && preferences.value.colour === "dark";
  return (
    <div class={classNames("dice-pad", { reversed })} dir="ltr">
      {FACES.map((face) => (
        <button
          key={face}
          type="button"
          class={`die side-${side}`}
          aria-label={t("dice.die", { face })}
          aria-pressed={face === first}
          onClick={() => entry.enqueue(() => entry.enterDie(face))}
        >
          <Face value={face} />
        </button>
      ))}
    </div>
  );
}
