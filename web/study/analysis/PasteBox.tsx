import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../locales";
import { useTask } from "../../ui/hooks";
import { Button, ProblemNote } from "../../ui/parts";
import { ask } from "../../worker/client";
import { looksLikeAMatch } from "../MatchFileOpener";
import type { EditedPosition } from "./editedPosition";

/** The field for a position as text. What is pasted is set up at once, and what is typed on Enter. */
export function PasteBox({ edited }: { edited: EditedPosition }) {
  const [text, setText] = useState("");
  const task = useTask();
  const load = (given: string) =>
    task.run(async () => {
      await edited.edit((position) => ask("read_position", { text: given, position }));
      setText((present) => (present === given ? "" : present));
    });
  usePasteOutsideFields((pasted) => {
    setText(pasted);
    load(pasted);
  });
  return (
    <div class="section paste-box">
      <div class="with-button">
        <label class="text-field">
          <span>{t("analysis.paste")}</span>
          <textarea
            rows={1}
            dir="ltr"
            spellcheck={false}
            autocapitalize="off"
            autocomplete="off"
            value={text}
            onInput={({ currentTarget, inputType }) => {
              setText(currentTarget.value);
              if (inputType === "insertFromPaste") load(currentTarget.value);
            }}
            onKeyDown={(event) => {
              if (event.key !== "Enter" || event.shiftKey) return;
              event.preventDefault();
              if (text.trim()) load(text);
            }}
          />
        </label>
        <Button label={t("analysis.load")} waiting={!text.trim()} onClick={() => load(text)} />
      </div>
      <ProblemNote problem={task.problem} />
    </div>
  );
}

/** Hears of text that is pasted while no field has the focus. A match is the file opener's. */
function usePasteOutsideFields(onPaste: (text: string) => void) {
  const latest = useRef(onPaste);
  latest.current = onPaste;
  useEffect(() => {
    function hear({ target, clipboardData }: ClipboardEvent) {
      const pasted = clipboardData?.getData("text") ?? "";
      const isInAField = target instanceof Element && target.matches("input, textarea");
      if (pasted.trim() && !isInAField && !looksLikeAMatch(pasted)) latest.current(pasted);
    }
    addEventListener("paste", hear);
    return () => removeEventListener("paste", hear);
  }, []);
}
