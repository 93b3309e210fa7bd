import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../locales";
import { useTask } from "../../../ui/hooks";
import { toast } from "../../../ui/notices";
import { Button, Dialog, ProblemNote } from "../../../ui/parts";
import { refresh } from "./actions";

interface Props {
  label: string;
  title: string;
  isComplete: boolean;
  onConfirm(): Promise<unknown>;
  /** The form's fields. */
  children: ComponentChildren;
}

/** A button that opens a form. The form stays open if the server refuses it. */
export function FormButton({ label, title, isComplete, onConfirm, children }: Props) {
  const [isOpen, setOpen] = useState(false);
  const task = useTask();
  async function confirm() {
    await onConfirm();
    setOpen(false);
    toast(t("operator.done"));
    refresh();
  }
  return (
    <>
      <Button label={label} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {children}
          <ProblemNote problem={task.problem} />
          <div class="pair">
            <Button label={t("cancel")} onClick={() => setOpen(false)} />
            <Button
              primary
              label={t("confirm")}
              waiting={!isComplete || task.isRunning}
              onClick={() => task.run(confirm)}
            />
          </div>
        </Dialog>
      )}
    </>
  );
}
