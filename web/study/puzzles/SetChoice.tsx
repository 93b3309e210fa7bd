import { t } from "../../locales";
import { go } from "../../ui/router";
import { isLeak, MIXED_SETS, OPENING_SETS, type PuzzleSet, setTitle } from "./sets";

const optionsOf = (names: string[]) =>
  names.map((name) => (
    <option key={name} value={name}>
      {setTitle(name)}
    </option>
  ));

/** The list in the heading that shows `screen` with another set of puzzles. */
export function SetChoice({ set, screen }: { set: PuzzleSet; screen: string }) {
  const leaks = isLeak(set.name) ? [...new Set([...set.leaks, set.name])] : set.leaks;
  return (
    <label class="text-field set-choice">
      <select
        aria-label={t("puzzles.set")}
        value={set.name}
        onChange={(event) => go(`${screen}/${event.currentTarget.value}`, { replace: true })}
      >
        {optionsOf(MIXED_SETS)}
        {leaks.length > 0 && <optgroup label={t("puzzles.set.leaks")}>{optionsOf(leaks)}</optgroup>}
        <optgroup label={t("puzzles.set.openings")}>{optionsOf(OPENING_SETS)}</optgroup>
      </select>
    </label>
  );
}
