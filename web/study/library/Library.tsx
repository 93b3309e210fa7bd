import { hosting } from "../../base/hosting";
import { t } from "../../locales";
import { refusedFiles } from "../../storage/inbox";
import { read } from "../../storage/store";
import { Icon } from "../../ui/Icon";
import { Page, Pending, ProblemNote, Progress, Tile } from "../../ui/parts";
import { go } from "../../ui/router";
import { IMPORTED_BYTES_IN_A_BACKUP } from "../profile/profileExport";
import { DropZone } from "./DropZone";
import { FaultyMatches } from "./FaultyMatches";
import { intakeProblem, storing } from "./intake";
import { OwnNames } from "./OwnNames";
import { Refusals } from "./Refusals";
import { areReviewsFree } from "./status";
import { useStored } from "./useStored";
import { useBacklog, WorkProgress, waitingIn } from "./WorkProgress";

const MEGABYTE = 1e6;

const countImported = () => read(async (store) => (await store.keys("file/")).length);

/** Where the player brings in many match files, says who he is, and follows their reviews. */
export function Library() {
  const backlog = useBacklog();
  const importedCount = useStored(countImported).value;
  const refused = useStored(refusedFiles).value ?? [];
  if (!backlog.value || importedCount === undefined) {
    return (
      <Page title={t("library")}>
        <Pending loaded={backlog} />
      </Page>
    );
  }
  const isFirst = importedCount === 0 && waitingIn(backlog.value).files === 0;
  return (
    <Page title={t("library")} kind="library">
      <ProblemNote problem={intakeProblem.value} />
      {storing.value !== undefined && (
        <Progress label={t("library.storing")} done={storing.value} />
      )}
      <WorkProgress
        backlog={backlog.value}
        refusedCount={refused.length}
        onChanged={backlog.reload}
      />
      <FaultyMatches />
      <OwnNames />
      {!isFirst && (
        <div class="stack">
          <Tile
            title={t("insights")}
            note={t("library.insights.note")}
            onClick={() => go("insights")}
          >
            <Icon name="next" />
          </Tile>
          <Tile title={t("history")} note={t("library.history.note")} onClick={() => go("history")}>
            <Icon name="next" />
          </Tile>
        </div>
      )}
      <DropZone isFirst={isFirst} />
      <Refusals refused={refused} />
      {areReviewsFree.value === false && <small>{t("library.allowance")}</small>}
      {hosting.online && !isFirst && (
        <small>{t("library.backup", { size: IMPORTED_BYTES_IN_A_BACKUP / MEGABYTE })}</small>
      )}
    </Page>
  );
}
