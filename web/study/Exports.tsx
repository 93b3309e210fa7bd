import { download } from "../base/files";
import { ltr, t } from "../locales";
import { useTask } from "../ui/hooks";
import { Button, ProblemNote } from "../ui/parts";
import { ask } from "../worker/client";
import { matchFile, type RecordOf } from "./matchFile";

const EXTENSIONS = [".mat", ".sgf"];

/** The buttons that save a match in the formats that other programs read. */
export function Exports({ id, recordOf }: { id: string; recordOf: RecordOf }) {
  const task = useTask();
  async function save(extension: string) {
    const given = { ...(await matchFile(id, recordOf)), extension };
    download(await ask("export_name", given), await ask("convert", given));
  }
  return (
    <>
      <div class="fields">
        {EXTENSIONS.map((extension) => (
          <Button
            key={extension}
            label={`${t("export")} ${ltr(extension)}`}
            waiting={task.isRunning}
            onClick={() => task.run(() => save(extension))}
          />
        ))}
      </div>
      <ProblemNote problem={task.problem} />
    </>
  );
}
