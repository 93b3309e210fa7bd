// The screen after a match. web/app/ResultScreen.tsx adds the parts that other features own.
import type { ComponentChildren } from "preact";
import { download, encoded } from "../base/files";
import { t } from "../locales";
import { currentMatch } from "../storage/matches";
import { type Loaded, useLoaded, useTask } from "../ui/hooks";
import { Button, Page, Pending, ProblemNote } from "../ui/parts";
import { go } from "../ui/router";
import type { Report, Setup } from "../worker/messages";
import { InCeremony, useCeremony } from "./ceremony";
import { checkRecord } from "./checkRecord";
import { DiceReport } from "./DiceReport";
import { matchPath, startMatch, startPassAndPlay } from "./startMatch";

/** How many characters of a match's id go into the name of its file. */
const ID_IN_FILE_NAME = 8;

interface CheckedRecord {
  record: string;
  report: Report;
}

/** Loads a finished match's record with `recordOf`, and verifies it. */
export function useCheckedRecord(
  id: string,
  recordOf: (id: string) => Promise<string>,
): Loaded<CheckedRecord> {
  return useLoaded(async () => {
    const record = await recordOf(id);
    return { record, report: await checkRecord(encoded(record), id) };
  }, [id]);
}

function StudyButtons({ id }: { id: string }) {
  return (
    <div class="quiet-actions">
      <div>
        <Button label={t("review")} onClick={() => go(`review/${id}`)} />
        <Button label={t("replay")} onClick={() => go(`replay/${id}`)} />
        <Button label={t("verify")} onClick={() => go(`verify/${id}`)} />
      </div>
    </div>
  );
}

interface ResultProps {
  id: string;
  checked: Loaded<CheckedRecord>;
  /** The scoreline and any rewards, with the `stamp` and the `study` buttons among them. */
  outcome(report: Report, stamp: ComponentChildren, study: ComponentChildren): ComponentChildren;
  /** The buttons that save the match for other programs. */
  exports: ComponentChildren;
  /** The last line of the page. */
  note: ComponentChildren;
  footer: ComponentChildren;
}

/** A finished match: its outcome, its stamp, and the ways to study or save it. */
export function Result({ id, checked, outcome, exports, note, footer }: ResultProps) {
  const { record = "", report } = checked.value ?? {};
  const fileName = `tavla-${id.slice(0, ID_IN_FILE_NAME)}.json`;
  const isInCeremony = useCeremony(report !== undefined);
  return (
    <Page title={t("result")} kind={isInCeremony ? "result ceremony" : "result"} footer={footer}>
      <Pending loaded={checked} />
      {report && (
        <InCeremony.Provider value={isInCeremony}>
          {outcome(report, <DiceReport id={id} report={report} />, <StudyButtons id={id} />)}
          <div class="quiet-actions">
            <div class="saving">
              <Button label={t("export")} onClick={() => download(fileName, record)} />
              {exports}
            </div>
            {note}
          </div>
        </InCeremony.Provider>
      )}
    </Page>
  );
}

interface FooterProps {
  rematchLabel: string;
  /** Absent until all that a rematch needs has loaded. */
  onRematch?(): Promise<void>;
  onHome(): void;
}

/** The footer of Result for a match that was not played on this site's server. */
export function RematchFooter({ rematchLabel, onRematch, onHome }: FooterProps) {
  const task = useTask();
  return (
    <>
      <ProblemNote problem={task.problem} />
      <div class="pair">
        <Button label={t("home")} onClick={onHome} />
        <Button
          primary
          label={rematchLabel}
          waiting={!onRematch || task.isRunning}
          onClick={() => onRematch && task.run(onRematch)}
        />
      </div>
    </>
  );
}

/** Starts a free match with the same set-up. A running match is resumed, never replaced.
 * Quick Match does not copy a practice rematch: only choosing Practice makes it practice. */
export async function rematch(setup: Setup) {
  const mode = setup.level ? "computer" : "pass";
  if (!(await currentMatch(mode))) {
    await (mode === "pass" ? startPassAndPlay(setup) : startMatch(mode, setup));
  }
  go(matchPath(mode), { replace: true });
}
