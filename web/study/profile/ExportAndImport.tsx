import { useState } from "preact/hooks";
import { bytesOf, download } from "../../base/files";
import { t } from "../../locales";
import { FileButton, Section } from "../../ui/fields";
import { useTask } from "../../ui/hooks";
import { toast } from "../../ui/notices";
import { Button, ProblemNote, Progress } from "../../ui/parts";
import { catalogue } from "../../worker/catalogue";
import type { ProfileCareer } from "./profileCareer";
import { importableFiles } from "./profileExport";
import { addProfile } from "./profileImport";

/** The part of Profile that saves the profile as a file, and adds one from a file. */
export function ExportAndImport(props: { career: ProfileCareer; onImported(): void }) {
  const { career, onImported } = props;
  const task = useTask();
  const [progress, setProgress] = useState<number>();

  async function exportProfile() {
    const files = await importableFiles(career);
    const [today] = new Date().toISOString().split("T");
    for (const [index, file] of files.entries()) {
      const part = files.length > 1 ? `-${index + 1}-of-${files.length}` : "";
      download(`tavla-profile-${today}${part}.json`, file);
    }
  }

  async function importProfile(file: File) {
    try {
      const bytes = await bytesOf(file, catalogue.largest_profile);
      const count = await addProfile(bytes, career, { isChosen: true, onProgress: setProgress });
      toast(t("profile.imported", { count }));
      onImported();
    } finally {
      setProgress(undefined);
    }
  }

  return (
    <Section title={t("profile.keep")}>
      <p>{t("profile.keep.note")}</p>
      <div class="pair">
        <Button
          label={t("export")}
          waiting={task.isRunning}
          onClick={() => task.run(exportProfile)}
        />
        <FileButton label={t("import")} onFile={(file) => task.run(() => importProfile(file))} />
      </div>
      {task.isRunning && <Progress done={progress} />}
      <ProblemNote problem={task.problem} />
    </Section>
  );
}
