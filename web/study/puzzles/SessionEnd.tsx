import { useEffect } from "preact/hooks";
import { t } from "../../locales";
import { isNew } from "../../storage/puzzles";
import { Icon } from "../../ui/Icon";
import { Button } from "../../ui/parts";
import { go, goBack } from "../../ui/router";
import type { Puzzle } from "../../worker/messages";
import { dueSession, earlySession, soonestFirst } from "./session";
import { emptyLine, isLeak, ownOpenings, type PuzzleSet, variantOfSet } from "./sets";
import { timeUntil } from "./words";

interface Props {
  set: PuzzleSet;
  /** Whether each puzzle of the session was solved. It is empty if there was nothing to ask. */
  results: boolean[];
  onStart(puzzles: Puzzle[]): void;
}

function whatIsLeft({ name, puzzles }: PuzzleSet, now: number) {
  const answered = soonestFirst(puzzles);
  const due = answered.filter((puzzle) => puzzle.due <= now).length;
  const fresh = puzzles.filter(isNew).length;
  const [soonest] = answered;
  if (due || fresh) return t("puzzles.left", { due, fresh });
  if (soonest) return t("puzzles.next_due", { when: timeUntil(soonest.due) });
  return emptyLine(name);
}

/** How a session went, what is left, and the ways to go on. */
export function SessionEnd({ set, results, onStart }: Props) {
  const now = Date.now();
  const due = dueSession(set.puzzles, now);
  const more = due.length ? due : earlySession(set.puzzles);
  const solved = results.filter(Boolean).length;
  // Its puzzles have been deleted, or its matches have been counted but not yet reviewed.
  const isEmptyLeak = isLeak(set.name) && !set.puzzles.length && !results.length;
  useEffect(() => scrollTo(0, 0), []);
  return (
    <div class="nothing-yet session-end">
      <Icon name={set.puzzles.length ? "check" : "hint"} />
      {results.length > 0 && (
        <>
          <h2>{t("puzzles.done")}</h2>
          <div class="session-marks" aria-hidden="true">
            {[...results.entries()].map(([index, wasSolved]) => (
              <span key={index} class={wasSolved ? "solved" : ""} />
            ))}
          </div>
          <p class="lead">{t("puzzles.solved", { solved, count: results.length })}</p>
        </>
      )}
      <p>{whatIsLeft(set, now)}</p>
      <div class="stack">
        {results.length > 0 && <Button primary label={t("finish")} onClick={goBack} />}
        {more.length > 0 && (
          <Button
            primary={!results.length}
            label={t(due.length ? "puzzles.more" : "puzzles.early")}
            onClick={() => onStart(more)}
          />
        )}
        {isEmptyLeak && set.deleted.length > 0 && (
          <Button primary label={t("puzzles.list")} onClick={() => go(`puzzle-list/${set.name}`)} />
        )}
        {isEmptyLeak && <Button label={t("history")} onClick={() => go("history")} />}
        {!due.length && !variantOfSet(set.name) && (
          <Button
            label={t("puzzles.to_openings")}
            onClick={() => go(`puzzles/${ownOpenings()}`, { replace: true })}
          />
        )}
      </div>
    </div>
  );
}
