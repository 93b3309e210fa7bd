import { useEffect, useMemo, useState } from "preact/hooks";
import { locale, ltr, t } from "../../locales";
import { signed } from "../../locales/phrases";
import { isNew, restorePuzzles } from "../../storage/puzzles";
import { TextField } from "../../ui/fields";
import { useLoaded, useTask } from "../../ui/hooks";
import { Button, Page, Pending, ProblemNote } from "../../ui/parts";
import { go } from "../../ui/router";
import { ask } from "../../worker/client";
import type { BoardView, Puzzle } from "../../worker/messages";
import { AnkiExport } from "./AnkiExport";
import { BoardPicture } from "./BoardPicture";
import { DeleteButton } from "./DeleteButton";
import { puzzlePath } from "./puzzleKeys";
import { SetChoice } from "./SetChoice";
import { emptyLine, loadSet, type PuzzleSet } from "./sets";
import { useHistoryState } from "./useHistoryState";
import { diceToPlay, kindLine, openingLine, questionLine, scheduleLine } from "./words";

const PAGE_LENGTH = 20;
const LONGEST_SEARCH = 100;

/** Where the list was left for one of its puzzles. */
interface Place {
  search: string;
  length: number;
  scroll: number;
}

const TOP: Place = { search: "", length: PAGE_LENGTH, scroll: 0 };

/** The puzzles of one set, to browse, annotate, delete and export. */
export function PuzzleList({ set }: { set: string }) {
  const [changes, setChanges] = useState(0);
  const loaded = useLoaded(() => loadSet(set), [set, changes], true);
  const tools = loaded.value && <SetChoice set={loaded.value} screen="puzzle-list" />;
  return (
    <Page title={t("puzzles")} kind="puzzles puzzle-list" tools={tools}>
      <Pending loaded={loaded} />
      {loaded.value && <Listing set={loaded.value} onChange={() => setChanges(changes + 1)} />}
    </Page>
  );
}

function withNoteHolding(search: string, puzzles: Puzzle[]) {
  const folded = (text: string) => text.toLocaleLowerCase(locale());
  const wanted = folded(search.trim());
  return wanted ? puzzles.filter(({ note = "" }) => folded(note).includes(wanted)) : puzzles;
}

function Listing({ set, onChange }: { set: PuzzleSet; onChange(): void }) {
  const [kept, keepPlace] = useHistoryState(`list/${set.name}`, () => TOP);
  const [place, setPlace] = useState(kept);
  useEffect(() => scrollTo(0, place.scroll), []);
  const found = useMemo(() => withNoteHolding(place.search, set.puzzles), [set, place.search]);
  const listed = useMemo(() => found.slice(0, place.length), [found, place.length]);
  const boards = useBoards(listed);
  const task = useTask();

  function open(puzzle: Puzzle) {
    keepPlace({ ...place, scroll: scrollY });
    go(puzzlePath(puzzle));
  }
  const restore = () => task.run(() => restorePuzzles(set.deleted).then(onChange));
  const count = set.puzzles.length;
  const fresh = set.puzzles.filter(isNew).length;
  return (
    <>
      {count > 0 ? (
        <AnkiExport set={set} summary={t("puzzles.count", { count, fresh })} />
      ) : (
        <p class="lead">{emptyLine(set.name)}</p>
      )}
      {(place.search || set.puzzles.some(({ note }) => note)) && (
        <TextField
          label={t("puzzles.search")}
          value={place.search}
          longest={LONGEST_SEARCH}
          onChange={(search) => setPlace({ ...TOP, search })}
        />
      )}
      {count > 0 && !found.length && <p>{t("puzzles.not_found")}</p>}
      <ul class="puzzle-tiles">
        {listed.map((puzzle) => (
          <PuzzleTile
            key={puzzle.key}
            puzzle={puzzle}
            board={boards.get(puzzle.key)}
            onOpen={() => open(puzzle)}
            onDeleted={onChange}
          />
        ))}
      </ul>
      {found.length > listed.length && (
        <Button
          label={t("history.more")}
          onClick={() => setPlace({ ...place, length: place.length + PAGE_LENGTH })}
        />
      )}
      {set.deleted.length > 0 && (
        <button type="button" class="link" onClick={restore}>
          {t("puzzles.restore", { count: set.deleted.length })}
        </button>
      )}
      <ProblemNote problem={task.problem} />
    </>
  );
}

/** The boards of the puzzles by their keys. Python draws each only once. */
function useBoards(puzzles: Puzzle[]) {
  const [boards] = useState(new Map<string, BoardView>());
  async function drawMissing() {
    const missing = puzzles.filter(({ key }) => !boards.has(key));
    const drawn = await ask("puzzle_boards", { puzzles: missing });
    for (const [index, { key }] of missing.entries()) boards.set(key, drawn[index] as BoardView);
  }
  useLoaded(drawMissing, [puzzles], true);
  return boards;
}

interface TileProps {
  puzzle: Puzzle;
  board?: BoardView;
  onOpen(): void;
  onDeleted(): void;
}

function PuzzleTile({ puzzle, board, onOpen, onDeleted }: TileProps) {
  const { loss, note, position } = puzzle;
  const standing = [loss && ltr(signed(-loss)), scheduleLine(puzzle)];
  return (
    <li class="tile">
      <span class="puzzle-picture" aria-hidden="true">
        {board && <BoardPicture board={board} dice={position.dice} />}
      </span>
      <span class="tile-text">
        <button type="button" onClick={onOpen}>
          {position.dice
            ? t("puzzles.to_play", { dice: diceToPlay(position) })
            : questionLine(puzzle)}
        </button>
        <small>{openingLine(puzzle) ?? kindLine(puzzle)}</small>
        <small>{standing.filter(Boolean).join(t("separator"))}</small>
        {note && (
          <span class="puzzle-note" dir="auto">
            {note}
          </span>
        )}
      </span>
      <DeleteButton isSmall puzzle={puzzle} onDeleted={onDeleted} />
    </li>
  );
}
