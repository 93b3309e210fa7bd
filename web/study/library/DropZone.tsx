import { useEffect, useState } from "preact/hooks";
import { t } from "../../locales";
import { catalogue } from "../../worker/catalogue";
import { FilesButton } from "./FilesButton";
import { droppedFiles, type GivenFile, pickedFiles, takeIn } from "./intake";

const MEGABYTE = 1e6;
const GIGABYTE = 1e9;

function takeAndShow(files: GivenFile[] | Promise<GivenFile[]>) {
  takeIn(files);
  scrollTo(0, 0); // where the progress is
}

/** Takes files that are picked here, or dropped anywhere on the screen. */
export function DropZone({ isFirst }: { isFirst: boolean }) {
  const [isDraggedOver, setDraggedOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    function hover(event: DragEvent) {
      event.preventDefault();
      setDraggedOver(true);
    }
    function drop(event: DragEvent) {
      setDraggedOver(false);
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      takeAndShow(droppedFiles(event.dataTransfer));
    }
    addEventListener("dragover", hover, { signal });
    addEventListener("dragleave", () => setDraggedOver(false), { signal });
    addEventListener("drop", drop, { signal });
    return () => listening.abort();
  }, []);

  const take = (files: File[]) => takeAndShow(pickedFiles(files));
  const limits = {
    file: catalogue.largest_file / MEGABYTE,
    zip: catalogue.largest_zip / MEGABYTE,
    files: catalogue.most_files,
    total: catalogue.largest_folder / GIGABYTE,
  };
  return (
    <div class={`drop-zone ${isDraggedOver ? "dragged-over" : ""}`}>
      {isFirst && (
        <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M3 6.5V19h18V8h-9l-2-3H3zM12 10.5v6M9.5 14l2.5 2.5 2.5-2.5" />
        </svg>
      )}
      <p>{t(isFirst ? "library.welcome" : "library.drop")}</p>
      <div class="pair">
        <FilesButton primary={isFirst} label={t("library.choose_files")} onFiles={take} />
        <FilesButton picksFolder label={t("library.choose_folder")} onFiles={take} />
      </div>
      <small>{t("library.limits", limits)}</small>
    </div>
  );
}
