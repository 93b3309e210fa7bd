import { useState } from "preact/hooks";
import { Problem } from "../../base/problem";
import { t } from "../../locales";
import { TextField } from "../../ui/fields";
import { useTask } from "../../ui/hooks";
import { Button, ProblemNote } from "../../ui/parts";
import { go } from "../../ui/router";
import { get, isCode } from "../api";
import { Form } from "../forms";

const CODE_LENGTH = 8;

/** Opens the table or the tournament that has the typed code. */
export function CodeForm() {
  const [text, setText] = useState("");
  const task = useTask();
  const open = () =>
    task.run(async () => {
      // A whole link serves too, since it ends with the code.
      const code = text.replace(/[\s-]/g, "").slice(-CODE_LENGTH).toUpperCase();
      if (!isCode(code)) throw new Problem("not_found");
      const isTable = await get("matches/{code}", { path: { code } }).then(
        () => true,
        () => false,
      );
      if (!isTable) await get("tournaments/{code}", { path: { code } });
      go(`${isTable ? "table" : "tournament"}/${code}`);
    });
  return (
    <Form onSubmit={open}>
      <div class="with-button">
        <TextField code label={t("online.code")} value={text} longest={200} onChange={setText} />
        <Button label={t("online.open")} waiting={!text.trim()} onClick={open} />
      </div>
      <ProblemNote problem={task.problem} />
    </Form>
  );
}
