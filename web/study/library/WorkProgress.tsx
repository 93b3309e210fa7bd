import { t } from "../../locales";
import { announceBacklog, type Backlog, storedBacklog } from "../../storage/backlog";
import { emptyInbox, keepPaused } from "../../storage/inbox";
import { ConfirmButton } from "../../ui/Confirm";
import { useTask } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Button, ProblemNote, Progress } from "../../ui/parts";
import { areReviewsFree, failedMatches, isHeldForFairPlay, obstacle } from "./status";
import { useStored } from "./useStored";

/** Reading a file takes about this share of the time that it takes to read and review it. */
const READING_SHARE = 0.05;

export function useBacklog() {
  const areFree = areReviewsFree.value ?? false;
  return useStored(() => storedBacklog(areFree), [areFree]);
}

/** How many files are still to be read, and how many matches to be reviewed. */
export function waitingIn({ inbox, matches }: Backlog) {
  const failed = new Set(failedMatches.value.map(({ key }) => key));
  const reviews = matches.filter(({ id, needsReview }) => needsReview && !failed.has(id)).length;
  return { files: inbox.length, reviews };
}

/** What the background is doing, in a few words. */
export function workLine(backlog: Backlog): string {
  const { files, reviews } = waitingIn(backlog);
  if (files + reviews === 0) return "";
  if (backlog.isPaused || obstacle.value) return t("library.paused", { count: files + reviews });
  return files
    ? t("library.reading", { count: files })
    : t("library.reviewing", { count: reviews });
}

/** How much of an import is done, from 0 to 1. Other work has no beginning to measure from. */
function shareDone(backlog: Backlog) {
  const { files, reviews } = waitingIn(backlog);
  if (backlog.tally?.isFinished !== false) return undefined;
  const total = files + Math.max(backlog.tally.added, reviews);
  return 1 - (files + reviews * (1 - READING_SHARE)) / total;
}

interface Props {
  backlog: Backlog;
  refusedCount: number;
  onChanged(): void;
}

/** The progress of the background work, with Pause, and then what the import came to. */
export function WorkProgress({ backlog, refusedCount, onChanged }: Props) {
  const task = useTask();
  const { tally, isPaused, inbox } = backlog;
  const line = workLine(backlog);
  const counts = [
    tally?.added ? t("library.added", { count: tally.added }) : "",
    tally?.copies ? t("library.copies", { count: tally.copies }) : "",
    refusedCount ? t("library.see_refused", { count: refusedCount }) : "",
  ].filter(Boolean);
  if (!line && counts.length === 0) return null;

  const change = (work: () => Promise<void>) =>
    task.run(() => work().then(announceBacklog).then(onChanged));
  const isStopped = isPaused || obstacle.value !== undefined;
  return (
    <div class="library-work">
      {line ? (
        <div class="working">
          <Progress label={line} done={shareDone(backlog) ?? (isStopped ? 0 : undefined)} />
          <Button
            label={t(isStopped ? "rollout.resume" : "library.pause")}
            onClick={() => change(() => keepPaused(!isStopped))}
          />
        </div>
      ) : (
        <p class="all-done" role="status">
          <Icon name="check" /> {t("library.done")}
        </p>
      )}
      {counts.length > 0 && <p>{counts.join(" ")}</p>}
      {line && !isStopped && (
        <small>{t(isHeldForFairPlay.value ? "library.held" : "library.goes_on")}</small>
      )}
      <ProblemNote problem={task.problem ?? obstacle.value} />
      {isStopped && inbox.length > 0 && (
        <ConfirmButton label={t("library.drop_unread")} onConfirm={() => change(emptyInbox)} />
      )}
    </div>
  );
}
