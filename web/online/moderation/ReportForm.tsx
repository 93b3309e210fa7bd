import { useState } from "preact/hooks";
import { t } from "../../locales";
import { useTask } from "../../ui/hooks";
import { toast } from "../../ui/notices";
import { Button, ProblemNote } from "../../ui/parts";
import { call } from "../api";
import type { Reportable } from "../httpTypes";
import { NoteField, type Offence, OffenceChoice } from "./offenceFields";

/** Where somebody was met: on his own page, at a match, or in a tournament. */
export interface Scene {
  player?: string;
  match?: string;
  tournament?: string;
}

interface Props {
  scene: Scene;
  /** With nobody, the report is about the scene's tournament. */
  person?: Reportable;
  onClose(): void;
}

/** Asks what is wrong, and sends that to the operator. */
export function ReportForm({ scene, person, onClose }: Props) {
  const [reason, setReason] = useState<Offence>();
  const [note, setNote] = useState("");
  const task = useTask();
  const isComplete = reason !== undefined && (reason !== "other" || note.trim() !== "");
  async function send() {
    if (!reason) return;
    await call("POST", "reports", { body: { ...scene, player: person?.id, reason, note } });
    toast(t("conduct.reported"));
    onClose();
  }
  return (
    <>
      <OffenceChoice
        label={person?.name ?? t("conduct.this_tournament")}
        value={reason}
        onChange={setReason}
      />
      <NoteField label={t("conduct.note")} value={note} onChange={setNote} />
      <ProblemNote problem={task.problem} />
      <div class="pair">
        <Button label={t("cancel")} onClick={onClose} />
        <Button
          primary
          label={t("conduct.send")}
          waiting={!isComplete || task.isRunning}
          onClick={() => task.run(send)}
        />
      </div>
    </>
  );
}
