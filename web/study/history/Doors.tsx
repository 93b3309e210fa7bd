import { useId } from "preact/hooks";
import { t } from "../../locales";
import { go } from "../../ui/router";
import { useBacklog, workLine } from "../library/WorkProgress";

/** The ways to Insights and to Library, which says here what it is busy with. */
export function Doors() {
  const backlog = useBacklog().value;
  const libraryNote = (backlog && workLine(backlog)) || t("library.note");
  return (
    <div class="pair">
      <Door title={t("insights")} note={t("library.insights.note")} path="insights" />
      <Door title={t("library")} note={libraryNote} path="library" />
    </div>
  );
}

function Door({ title, note, path }: { title: string; note: string; path: string }) {
  const id = useId();
  return (
    <div class="door">
      <button type="button" aria-describedby={id} onClick={() => go(path)}>
        {title}
      </button>
      <small id={id}>{note}</small>
    </div>
  );
}
