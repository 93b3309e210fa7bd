import { useState } from "preact/hooks";
import { t } from "../../locales";
import { isInUse, storedPuzzle } from "../../storage/puzzles";
import { useLoaded } from "../../ui/hooks";
import { Button, Page, Pending } from "../../ui/parts";
import { go, goBack } from "../../ui/router";
import type { Puzzle } from "../../worker/messages";
import { type Attempt, attemptAt, PuzzleScreen } from "./PuzzleScreen";
import { loadSet, OPENING_SETS } from "./sets";

async function puzzleWithKey(key: string) {
  const stored = await storedPuzzle(key);
  if (stored) return isInUse(stored) ? stored : undefined;
  const [, variant] = key.split("/");
  const openings = OPENING_SETS.find((name) => name === `openings-${variant}`);
  return openings && (await loadSet(openings)).puzzles.find((puzzle) => puzzle.key === key);
}

async function solvedPuzzle(link: string) {
  const puzzle = await puzzleWithKey(decodeURIComponent(link));
  return puzzle ? { puzzle, attempt: await attemptAt(puzzle, null) } : null;
}

/** A puzzle from the list. It opens on its solution, and nothing here changes its schedule. */
export function SinglePuzzle({ link }: { link: string }) {
  const loaded = useLoaded(() => solvedPuzzle(link), [link]);
  if (loaded.value) return <Solved {...loaded.value} />;
  return (
    <Page title={t("puzzles")}>
      <Pending loaded={loaded} />
      {loaded.value === null && <p class="lead">{t("puzzles.gone")}</p>}
      {(loaded.value === null || loaded.problem) && (
        <Button label={t("puzzles.list")} onClick={() => go("puzzle-list", { replace: true })} />
      )}
    </Page>
  );
}

function Solved(opened: { puzzle: Puzzle; attempt: Attempt }) {
  const [puzzle, setPuzzle] = useState(opened.puzzle);
  const [attempt, setAttempt] = useState<Attempt | undefined>(opened.attempt);
  return (
    <PuzzleScreen
      puzzle={puzzle}
      attempt={attempt}
      onAnswer={(answered) => setAttempt(answered)}
      onTryAgain={() => setAttempt(undefined)}
      onChange={(changed) => (changed.is_deleted ? goBack() : setPuzzle(changed))}
    />
  );
}
