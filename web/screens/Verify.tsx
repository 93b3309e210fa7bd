import { useEffect, useState } from "preact/hooks";
import { t } from "../locales";
import { check, Scoreline, Stamp } from "../match/Report";
import { catalogue } from "../shell/catalogue";
import { FileButton } from "../shell/fields";
import { bytesOf } from "../shell/files";
import { useTask } from "../shell/hooks";
import { Button, Page, ProblemNote, Progress } from "../shell/parts";
import { storedRecord } from "../storage/matches";
import type { Report } from "../worker/messages";

export function Verify({ id }: { id: string }) {
  const [text, setText] = useState("");
  const [report, setReport] = useState<Report>();
  const task = useTask();
  const verify = (source: () => Promise<Blob>, known?: string) =>
    task.run(async () => {
      setReport(undefined);
      setReport(await check(await bytesOf(await source(), catalogue.largest_record), known));
    });
  useEffect(() => {
    if (id) verify(async () => new Blob([await storedRecord(id)]), id);
  }, [id]);

  return (
    <Page title={t("verify")}>
      <p>{t("verify.note")}</p>
      <label class="text-field">
        <span>{t("verify.paste")}</span>
        <textarea
          rows={4}
          dir="ltr"
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <div class="pair">
        <FileButton label={t("verify.open")} onFile={(file) => verify(async () => file)} />
        <Button
          primary
          label={t("verify")}
          waiting={!text.trim() || task.isRunning}
          onClick={() => verify(async () => new Blob([text]))}
        />
      </div>
      {task.isRunning && <Progress />}
      <ProblemNote problem={task.problem} />
      {report && (
        <>
          <Stamp report={report} isOpen />
          <Scoreline report={report} />
        </>
      )}
    </Page>
  );
}
