// The two sides of a puzzle's card, as HTML that needs no stylesheet and suits Anki's night mode.
import { type ComponentChild, render } from "preact";
import { t } from "../../locales";
import { signed } from "../../locales/phrases";
import type { Puzzle, Solution } from "../../worker/messages";
import { owedRemarks } from "../positionDice";
import { RaceAndScore } from "../RaceAndScore";
import { CubeTable } from "../verdict/CubeTable";
import { BoardPicture } from "./BoardPicture";
import {
  candidatesOf,
  choiceName,
  gradeLine,
  labelledChoices,
  openingLine,
  questionLine,
  reasonOf,
  solversScore,
} from "./words";

const CARD_STYLE = "max-width:32em;margin:auto";

/** The browser writes the HTML, so names and notes can only come out as text. */
function htmlOf(content: ComponentChild) {
  const holder = document.createElement("div");
  const { dir, lang } = document.documentElement;
  render(
    <div dir={dir === "rtl" ? "rtl" : "ltr"} lang={lang} style={CARD_STYLE}>
      {content}
    </div>,
    holder,
  );
  for (const table of holder.querySelectorAll("table")) {
    table.style.cssText = "margin:auto;border-spacing:.7em .15em;font-size:.8em";
  }
  return holder.innerHTML;
}

/** Anki's MathJax leaves a `pre` alone. */
const PlainText = ({ text }: { text: string }) => (
  <pre dir="auto" style="font:inherit;white-space:pre-wrap">
    {text}
  </pre>
);

export const frontOf = (puzzle: Puzzle, { board, groups_to_come }: Solution) =>
  htmlOf(
    <>
      <p>
        <b>{questionLine(puzzle)}</b> <br />
        <small>
          {[t(`variant.${puzzle.position.variant}`), openingLine(puzzle)]
            .filter(Boolean)
            .join(t("separator"))}
        </small>{" "}
        <br />
        <RaceAndScore
          pips={board.pips}
          position={solversScore(puzzle)}
          remarks={owedRemarks(puzzle.position, groups_to_come)}
        />{" "}
      </p>
      <BoardPicture board={board} dice={puzzle.position.dice} />
    </>,
  );

function Equities({ puzzle, solution }: { puzzle: Puzzle; solution: Solution }) {
  const { cube } = solution;
  if (cube) {
    const names = [t("side.you"), t("puzzles.opponent")];
    const moverFirst = puzzle.doubled ? names.toReversed() : names;
    return (
      <CubeTable
        cube={cube}
        position={puzzle.position}
        names={moverFirst}
        isDoubled={puzzle.doubled}
      />
    );
  }
  const plays = candidatesOf(solution);
  const best = plays[0]?.equity ?? 0;
  return (
    <table dir="ltr">
      <tbody>
        {plays
          .toSorted((a, b) => b.equity - a.equity)
          .map(({ notation, equity }) => (
            <tr key={notation}>
              <td style="text-align:left">{notation}</td>
              <td>{signed(equity)}</td>
              <td>{equity < best && signed(equity - best)}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

/** `source` names the match that the puzzle came from. */
export const backOf = (puzzle: Puzzle, solution: Solution, source?: string) =>
  htmlOf(
    <>
      <p>
        <b>{t("hint.play", { play: choiceName(puzzle, solution.best) })}</b>
      </p>
      <Equities puzzle={puzzle} solution={solution} />
      <div style="font-size:.85em">
        {labelledChoices(solution).map(({ label, choice }) => (
          <p key={label}>
            {label} <b>{choiceName(puzzle, choice)}</b> ({gradeLine(choice)})<br />
            {reasonOf(puzzle, choice)}
          </p>
        ))}
        <i>{puzzle.note && <PlainText text={puzzle.note} />}</i>
        <small>{source && <PlainText text={source} />}</small>
      </div>
    </>,
  );
