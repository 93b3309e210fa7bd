// Asking before a step of a tournament ends matches that are running.

import { useState } from "preact/hooks";
import { Problem } from "../../base/problem";
import { t } from "../../locales";
import { pairText } from "../../locales/figures";
import { Confirm } from "../../ui/Confirm";
import { useLoaded, useTask } from "../../ui/hooks";
import type { EndedGame, StepRequest } from "../httpTypes";
import { isolatedName } from "./entrantNames";
import type { ShownTournament } from "./fromFeeds";
import { previewStep, type TournamentProps } from "./steps";

const MOST_LISTED = 4;

/** A step, and how to ask about it. */
interface Question {
  step: StepRequest;
  title: string;
  /** What the step does, whatever is running. A step with a note is always asked about. */
  note?: string;
  /** Whether the end of a game has been shown already, and needs no question of its own. */
  isKnown?(ended: EndedGame): boolean;
  onDone?(): void;
}

/** `ask` takes a step, after a question if it needs one. Render `dialog`, and show `problem`. */
export function useConfirmedStep({ tournament, takeStep }: TournamentProps) {
  const task = useTask();
  const [open, setOpen] = useState<{ question: Question; ended: EndedGame[] }>();

  async function take(question: Question, accepted: EndedGame[]) {
    try {
      await takeStep({ ...question.step, may_end: accepted.map(({ game }) => game) });
      question.onDone?.();
    } catch (error) {
      if (Problem.of(error).code !== "unconfirmed") throw error;
      // By now it would end another game too, so the question is asked again.
      setOpen({ question, ended: await previewStep(tournament, question.step) });
    }
  }
  const ask = (question: Question) =>
    task.run(async () => {
      const ended = await previewStep(tournament, question.step);
      const needsAsking = question.note || ended.some((game) => !question.isKnown?.(game));
      if (needsAsking) setOpen({ question, ended });
      else await take(question, ended);
    });

  const dialog = open && (
    <QuestionDialog
      tournament={tournament}
      {...open}
      onConfirm={(accepted) => task.run(() => take(open.question, accepted))}
      onClose={() => setOpen(undefined)}
    />
  );
  return { ask, dialog, problem: task.problem };
}

function QuestionDialog(props: {
  tournament: ShownTournament;
  question: Question;
  ended: EndedGame[];
  onConfirm(accepted: EndedGame[]): void;
  onClose(): void;
}) {
  const { tournament, question } = props;
  // The tournament goes on while the question is open.
  const fresh = useLoaded(
    () => previewStep(tournament, question.step),
    [tournament.revision],
    true,
  );
  const ended = fresh.value ?? props.ended;
  const underWayFirst = [
    ...ended.filter(({ score }) => score),
    ...ended.filter(({ score }) => !score),
  ];
  return (
    <Confirm
      title={question.title}
      onConfirm={() => props.onConfirm(ended)}
      onClose={props.onClose}
    >
      {question.note && <p>{question.note}</p>}
      {underWayFirst.slice(0, MOST_LISTED).map((each) => (
        <p key={each.game} class="warning">
          {warningAbout(tournament, each)}
        </p>
      ))}
      {ended.length > MOST_LISTED && (
        <p class="warning">{t("loss.more", { count: ended.length - MOST_LISTED })}</p>
      )}
    </Confirm>
  );
}

function warningAbout(tournament: ShownTournament, ended: EndedGame) {
  const { players, round, score, outcome, loser } = ended;
  const [, secondPlayer] = players;
  const firstSeat = loser === secondPlayer ? 1 : 0; // whoever forfeits is named first
  const secondSeat = 1 - firstSeat;
  const key = outcome === "forfeit" && !score ? "walkover" : outcome;
  return t(`loss.${key}`, {
    first: isolatedName(tournament, players[firstSeat]),
    second: isolatedName(tournament, players[secondSeat]),
    round,
    score: score ? pairText(firstSeat === 0 ? score : score.toReversed()) : "",
  });
}
