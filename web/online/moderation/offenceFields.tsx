// The fields that a report and a ban share.
import { t } from "../../locales";
import { Choice } from "../../ui/fields";
import type { ReportRequest } from "../httpTypes";

export type Offence = ReportRequest["reason"];

const OFFENCES: Offence[] = ["name", "cheating", "stalling", "abuse", "other"];
const LONGEST_NOTE = 500;

export function OffenceChoice(props: {
  label: string;
  value: Offence | undefined;
  onChange(offence: Offence): void;
}) {
  return (
    <Choice
      label={props.label}
      value={props.value}
      options={OFFENCES.map((value) => ({ value, label: t(`offence.${value}`) }))}
      onChange={(offence) => offence && props.onChange(offence)}
    />
  );
}

export function NoteField(props: { label: string; value: string; onChange(note: string): void }) {
  return (
    <label class="text-field">
      <span>{props.label}</span>
      <textarea
        dir="auto"
        rows={2}
        maxLength={LONGEST_NOTE}
        value={props.value}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </label>
  );
}
