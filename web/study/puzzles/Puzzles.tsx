import { useState } from "preact/hooks";
import { t } from "../../locales";
import { changePuzzle, storedPuzzle } from "../../storage/puzzles";
import { useLoaded } from "../../ui/hooks";
import { IconButton, Page, Pending } from "../../ui/parts";
import { go } from "../../ui/router";
import { ask } from "../../worker/client";
import type { Puzzle } from "../../worker/messages";
import { type Attempt, PuzzleScreen } from "./PuzzleScreen";
import { SessionEnd } from "./SessionEnd";
import { SetChoice } from "./SetChoice";
import { dueSession, earlySession } from "./session";
import { isLeak, loadSet, type PuzzleSet } from "./sets";
import { useHistoryState } from "./useHistoryState";

interface Session {
  /** The keys of the puzzles that are left, the one on show first. */
  left: string[];
  /** Whether each puzzle so far was solved at the first attempt. */
  results: Record<string, boolean>;
  /** The answer on show. */
  attempt?: Attempt;
}

const sessionOf = (puzzles: Puzzle[]): Session => ({
  left: puzzles.map(({ key }) => key),
  results: {},
});

/** Whoever asks to drill a leak gets its puzzles, even if none of them is due. */
function firstSession(set: PuzzleSet) {
  const due = dueSession(set.puzzles, Date.now());
  return sessionOf(due.length || !isLeak(set.name) ? due : earlySession(set.puzzles));
}

/** Stores when a puzzle comes back. Another tab may have answered it since this one read it. */
async function reschedule(puzzle: Puzzle, solved: boolean) {
  const { streak, due } = (await storedPuzzle(puzzle.key)) ?? puzzle;
  const schedule = await ask("schedule", { streak, due, now: Date.now(), solved });
  return changePuzzle(puzzle, "schedule", schedule);
}

/** A session of the puzzles of one set: those that are due, and then a few new ones. */
export function Puzzles({ set }: { set: string }) {
  const loaded = useLoaded(() => loadSet(set), [set]);
  if (loaded.value) return <Drill set={loaded.value} />;
  return (
    <Page title={t("puzzles")}>
      <Pending loaded={loaded} />
    </Page>
  );
}

function Drill({ set }: { set: PuzzleSet }) {
  const [puzzles, setPuzzles] = useState(set.puzzles);
  const [session, keep] = useHistoryState(`session/${set.name}`, () => firstSession(set));
  const { results, attempt } = session;
  const left = session.left.flatMap((key) => puzzles.find((each) => each.key === key) ?? []);
  const [puzzle] = left;

  function showChanged(changed: Puzzle) {
    setPuzzles((before) =>
      before
        .map((each) => (each.key === changed.key ? changed : each))
        .filter(({ is_deleted }) => !is_deleted),
    );
  }
  const tools = (
    <>
      <SetChoice set={set} screen="puzzles" />
      <IconButton
        icon="list"
        label={t("puzzles.list")}
        onClick={() => go(`puzzle-list/${set.name}`)}
      />
    </>
  );
  if (!puzzle) {
    return (
      <Page title={t("puzzles")} kind="puzzles" tools={tools}>
        <SessionEnd
          set={{ ...set, puzzles }}
          results={Object.values(results)}
          onStart={(more) => keep(sessionOf(more))}
        />
      </Page>
    );
  }

  const answer = async (answered: Attempt, isSolved: boolean) => {
    if (puzzle.key in results) return keep({ ...session, attempt: answered });
    showChanged(await reschedule(puzzle, isSolved));
    keep({ ...session, attempt: answered, results: { ...results, [puzzle.key]: isSolved } });
  };
  const doneCount = Object.keys(results).filter((key) => key !== puzzle.key).length;
  return (
    <PuzzleScreen
      puzzle={puzzle}
      attempt={attempt?.key === puzzle.key ? attempt : undefined}
      tools={tools}
      progress={t("puzzles.progress", { number: doneCount + 1, count: doneCount + left.length })}
      welcome={set.isForNewPlayer ? t("puzzles.welcome") : undefined}
      onAnswer={answer}
      onTryAgain={() => keep({ ...session, attempt: undefined })}
      onChange={showChanged}
      onNext={() => keep({ left: left.slice(1).map(({ key }) => key), results })}
    />
  );
}
