import { t } from "../../locales";
import { isRealDice } from "../../storage/drafts";
import { storedStudy } from "../../storage/studies";
import { useLoaded, useTask } from "../../ui/hooks";
import { Button, ProblemNote } from "../../ui/parts";
import type { ReplayedMove } from "../../worker/messages";
import { reopenMatch } from "./lifeCycle";

interface Props {
  id: string;
  /** The game on show, counted from 1, and its move. The draft opens there. */
  game: number;
  move?: ReplayedMove;
}

/** A review's way back to Real dice. Other matches have none. */
export function CorrectMatch({ id, game, move }: Props) {
  const study = useLoaded(() => storedStudy(id), [id]).value;
  const task = useTask();
  if (!isRealDice(study)) return null;
  const numbered = move?.number ? { game, line: move.number, side: move.event.side } : undefined;
  return (
    <>
      <Button
        label={t("dice.reopen")}
        waiting={task.isRunning}
        onClick={() => task.run(() => reopenMatch(study, numbered))}
      />
      <ProblemNote problem={task.problem} />
    </>
  );
}
