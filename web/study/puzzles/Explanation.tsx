import { useState } from "preact/hooks";
import { Problem } from "../../base/problem";
import { t } from "../../locales";
import { changePuzzle } from "../../storage/puzzles";
import { storedStudy } from "../../storage/studies";
import { useLoaded } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { ProblemNote, Tile } from "../../ui/parts";
import { go } from "../../ui/router";
import type { Puzzle, Solution } from "../../worker/messages";
import { keepView } from "../review/keptView";
import { placeOf } from "../review/stops";
import { Candidates } from "../verdict/Candidates";
import { CubeTable } from "../verdict/CubeTable";
import { originOf } from "./puzzleKeys";
import {
  candidatesOf,
  choiceName,
  gradeLine,
  kindLine,
  labelledChoices,
  matchTitle,
  reasonOf,
} from "./words";

const LONGEST_NOTE = 2000;

interface Props {
  puzzle: Puzzle;
  solution: Solution;
  /** The board that is left by the play whose arrows are shown. */
  shown: string;
  onShow(result: string): void;
  onChange(puzzle: Puzzle): void;
}

/** What follows an answer: what each choice loses and why, the equities, the note and the match. */
export function Explanation({ puzzle, solution, shown, onShow, onChange }: Props) {
  const { position, doubled } = puzzle;
  const names = [t("side.you"), t("puzzles.opponent")];
  // A note that he has written is there to be read, so it comes before the figures.
  const [hadNote] = useState(Boolean(puzzle.note));
  const candidates = candidatesOf(solution);
  const chosen = (solution.answer ?? solution.made)?.choice;
  const noteField = <NoteField puzzle={puzzle} onChange={onChange} />;
  return (
    <>
      {labelledChoices(solution).map(({ label, choice }) => (
        <p key={label} class={`judged-choice ${choice.grade}`}>
          <small>{label}</small> <strong>{choiceName(puzzle, choice)}</strong>{" "}
          <span class="grade">{gradeLine(choice)}</span>
          {choice.reason && <span class="reason">{reasonOf(puzzle, choice)}</span>}
        </p>
      ))}
      {hadNote && noteField}
      {solution.cube && (
        <CubeTable
          cube={solution.cube}
          position={position}
          names={doubled ? names.toReversed() : names}
          isDoubled={doubled}
        />
      )}
      <Candidates
        label={t("analysis.plays")}
        plays={candidates}
        made={candidates.find(({ result }) => result === chosen)?.notation}
        shown={shown}
        onShow={onShow}
      />
      {!hadNote && noteField}
      <MatchLink puzzle={puzzle} />
    </>
  );
}

/** Each letter is stored as it is typed, so leaving the screen loses nothing. */
function NoteField({ puzzle, onChange }: Pick<Props, "puzzle" | "onChange">) {
  const [text, setText] = useState(puzzle.note ?? "");
  const [problem, setProblem] = useState<Problem>();
  async function keep(typed: string) {
    setText(typed);
    try {
      onChange(await changePuzzle(puzzle, "note", { note: typed.trim() || undefined }));
      setProblem(undefined);
    } catch (error) {
      setProblem(Problem.of(error));
    }
  }
  return (
    <>
      <label class="text-field">
        <span>{t("puzzles.note")}</span>
        <textarea
          rows={2}
          dir="auto"
          maxLength={LONGEST_NOTE}
          value={text}
          onInput={(event) => keep(event.currentTarget.value)}
        />
      </label>
      <ProblemNote problem={problem} />
    </>
  );
}

/** Leads to the moment of the match. Replay shows a stored review, and never uses one up. */
function MatchLink({ puzzle }: { puzzle: Puzzle }) {
  const origin = originOf(puzzle);
  const study = useLoaded(async () => origin && storedStudy(origin.match), [puzzle.key]).value;
  if (!origin || !study) return null;
  const { match, game, move } = origin;
  const open = () => {
    keepView(`replay/${match}`, { place: placeOf(origin) });
    go(`replay/${match}`);
  };
  const note = `${t("review.place", { game, move })}${t("separator")}${kindLine(puzzle)}`;
  return (
    <Tile title={matchTitle(study)} note={note} onClick={open}>
      <Icon name="next" />
    </Tile>
  );
}
