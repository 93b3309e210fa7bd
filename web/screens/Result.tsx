import { t } from "../locales";
import { startMatch } from "../match/starting";
import { download, encoded } from "../shell/files";
import { useLoaded, useTask } from "../shell/hooks";
import { Button, Page, Pending, ProblemNote } from "../shell/parts";
import { go } from "../shell/router";
import { currentMatch, storedRecord } from "../storage/matches";
import type { Setup } from "../worker/messages";
import { check, Scoreline, Stamp } from "./Report";

/** Starts the same match again. One that is already running is resumed, never replaced. */
async function rematch(setup: Setup) {
  const mode = setup.level ? "computer" : "pass";
  if (!(await currentMatch(mode))) await startMatch(mode, setup);
  go(mode === "pass" ? "match/pass" : "match", { replace: true });
}

export function Result({ id }: { id: string }) {
  const loaded = useLoaded(async () => {
    const record = await storedRecord(id);
    return { record, report: await check(encoded(record), id) };
  }, [id]);
  const task = useTask();
  const { record = "", report } = loaded.value ?? {};
  const footer = (
    <>
      <ProblemNote problem={task.problem} />
      <div class="pair">
        <Button label={t("home")} onClick={() => go("")} />
        <Button
          primary
          label={t("rematch")}
          waiting={!report || task.isRunning}
          onClick={() => report && task.run(() => rematch(report.summary.setup))}
        />
      </div>
    </>
  );
  return (
    <Page title={t("result")} footer={footer}>
      <Pending loaded={loaded} />
      {report && (
        <>
          <Scoreline report={report} />
          <Stamp report={report} />
          <div class="row">
            <Button label={t("review")} onClick={() => go(`review/${id}`)} />
            <Button label={t("replay")} onClick={() => go(`replay/${id}`)} />
            <Button label={t("verify")} onClick={() => go(`verify/${id}`)} />
            <Button
              label={t("export")}
              onClick={() => download(`tavla-${id.slice(0, 8)}.json`, record)}
            />
          </div>
        </>
      )}
    </Page>
  );
}
