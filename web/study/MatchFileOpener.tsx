import { useEffect } from "preact/hooks";
import { bytesOf } from "../base/files";
import { language, t } from "../locales";
import { Section } from "../ui/fields";
import { useTask } from "../ui/hooks";
import { ProblemNote, Progress } from "../ui/parts";
import { go } from "../ui/router";
import { catalogue } from "../worker/catalogue";
import { ask } from "../worker/client";
import { analysisPath } from "./analysis/positionLink";
import { admit } from "./library/copies";
import { FilesButton } from "./library/FilesButton";
import {
  droppedFiles,
  type GivenFile,
  hasFolder,
  isZip,
  pickedFiles,
  takeIn,
} from "./library/intake";

/** An ID is one line, or comes with a diagram; a match has a game in it. */
export const looksLikeAMatch = (text: string) => /^\s*(game\s+\d|\(\s*;)|tavla-match/im.test(text);

async function openFile(source: Blob) {
  const file = await bytesOf(source, catalogue.largest_file);
  const position = await ask("position_in_file", { file, language: language() });
  if (position) return go(analysisPath(position));
  const study = await ask("study", { file, language: language(), is_stored: false });
  go(`review/${await admit(ask, { file, language: language() }, study)}`);
}

function sendToLibrary(files: GivenFile[] | Promise<GivenFile[]>) {
  takeIn(files);
  go("library");
}

async function openFiles(files: File[]) {
  const [first] = files;
  if (first && files.length === 1 && !(await isZip(first))) return openFile(first);
  sendToLibrary(pickedFiles(files));
}

/** Opens a match or a position that is picked as a file, dropped on the page, or pasted.
 * Several files, a folder or a zip go to the library. */
export function MatchFileOpener() {
  const task = useTask();
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    function open(event: Event, data: DataTransfer | null) {
      const text = data?.getData("text") ?? "";
      const files = [...(data?.files ?? [])];
      if (!data || (files.length === 0 && !looksLikeAMatch(text))) return;
      event.preventDefault();
      if (hasFolder(data)) sendToLibrary(droppedFiles(data));
      else task.run(() => (files.length > 0 ? openFiles(files) : openFile(new Blob([text]))));
    }
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    addEventListener("drop", (event) => open(event, event.dataTransfer), { signal });
    addEventListener("paste", (event) => open(event, event.clipboardData), { signal });
    return () => listening.abort();
  }, []);
  return (
    <Section title={t("files.title")}>
      <p>{t("files.note")}</p>
      <FilesButton label={t("verify.open")} onFiles={(files) => task.run(() => openFiles(files))} />
      {task.isRunning && <Progress />}
      <ProblemNote problem={task.problem} />
    </Section>
  );
}
