import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { bytesOf } from "../../base/files";
import { t } from "../../locales";
import { checkRecord } from "../../play/checkRecord";
import { Stamp } from "../../play/Stamp";
import { FileButton } from "../../ui/fields";
import { useTask } from "../../ui/hooks";
import { Button, Page, ProblemNote, Progress } from "../../ui/parts";
import { catalogue } from "../../worker/catalogue";
import type { Report } from "../../worker/messages";
import type { RecordOf } from "../matchFile";

interface Props {
  /** A finished match to check at once, or "" to start with an empty box. */
  id: string;
  recordOf: RecordOf;
  /** Shows the result that a record gives. */
  Scoreline: ComponentType<{ report: Report; isNeutral: boolean }>;
}

/** Checks the dice and the plays of a match record that is stored, pasted or opened. */
export function Verify({ id, recordOf, Scoreline }: Props) {
  const [text, setText] = useState("");
  // A verdict is shown only while the box holds what it held when the check began.
  const [checked, setChecked] = useState<{ text: string; report?: Report }>();
  const task = useTask();
  const verify = (boxText: string, source: () => Promise<Blob>, matchId?: string) =>
    task.run(async () => {
      setText(boxText);
      setChecked({ text: boxText });
      const file = await bytesOf(await source(), catalogue.largest_record);
      setChecked({ text: boxText, report: await checkRecord(file, matchId) });
    });
  const isCurrent = checked?.text === text;
  const report = isCurrent ? checked.report : undefined;
  useEffect(() => {
    if (id) verify("", async () => new Blob([await recordOf(id)]), id);
  }, [id]);

  const verdict = (
    <>
      {task.isRunning && <Progress />}
      {isCurrent && <ProblemNote problem={task.problem} />}
      {report && (
        <>
          <Stamp report={report} isOpen />
          {report.difference && <p class="lead">{t("verify.claims")}</p>}
          <Scoreline report={report} isNeutral={!report.witnessed || report.difference !== null} />
        </>
      )}
    </>
  );
  return (
    <Page title={t("verify")}>
      {id && verdict}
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
        <FileButton label={t("verify.open")} onFile={(file) => verify("", async () => file)} />
        <Button
          primary
          label={t("verify")}
          waiting={!text.trim() || task.isRunning}
          onClick={() => verify(text, async () => new Blob([text]))}
        />
      </div>
      {!id && verdict}
    </Page>
  );
}
