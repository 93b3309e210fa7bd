// The matches that the figures leave out, and the way to have them counted.
import { t } from "../../locales";
import { announceBacklog } from "../../storage/backlog";
import { keepPaused } from "../../storage/inbox";
import { useTask } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Button, ProblemNote, Tile } from "../../ui/parts";
import { isHeldForFairPlay, obstacle } from "../library/status";
import { useBacklog, waitingIn } from "../library/WorkProgress";
import { leaveFor } from "./keptPlace";

function WayToLibrary({ title, note }: { title: string; note: string }) {
  return (
    <Tile kind="uncounted" title={title} note={note} onClick={() => leaveFor("library")}>
      <Icon name="next" />
    </Tile>
  );
}

export function WithoutSide({ count }: { count: number }) {
  if (!count) return null;
  return (
    <WayToLibrary title={t("insights.no_side", { count })} note={t("insights.no_side.note")} />
  );
}

/** The matches that wait for their reviews, and why, if the reviewing has stopped. */
export function Unreviewed({ count }: { count: number }) {
  const backlog = useBacklog();
  const task = useTask();
  const { files, reviews } = backlog.value ? waitingIn(backlog.value) : { files: 0, reviews: 0 };
  if (count + files === 0) return null;
  const title = t("insights.waiting", { count: count + files });
  const isStopped = files + reviews > 0 && (backlog.value?.isPaused || obstacle.value);
  if (!isStopped) {
    const note = t(isHeldForFairPlay.value ? "library.held" : "insights.waiting.note");
    return <WayToLibrary title={title} note={note} />;
  }
  const resume = () => task.run(() => keepPaused(false).then(announceBacklog).then(backlog.reload));
  return (
    <>
      <div class="plate reviews-paused">
        <span class="tile-text" role="status">
          {t("insights.paused")}
          <small>{title}</small>
        </span>
        <Button primary label={t("rollout.resume")} onClick={resume} />
      </div>
      <ProblemNote problem={task.problem ?? obstacle.value} />
    </>
  );
}
