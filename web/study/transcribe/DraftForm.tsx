// The form that sets up a match with real dice, or changes the set-up of one in progress.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../locales";
import { setupLine } from "../../locales/phrases";
import { GameSelect } from "../../play/GameSelect";
import { HouseRules, type SetupEditor } from "../../play/HouseRules";
import { changed, withOfferedRules } from "../../play/setupChanges";
import { LengthFields, NameFields, OpponentFields } from "../../play/setupFields";
import { lastSetup } from "../../play/startMatch";
import { Choice, Section, TextField } from "../../ui/fields";
import { useTask } from "../../ui/hooks";
import { Button, Page, ProblemNote, Progress } from "../../ui/parts";
import type { DraftDetails, Setup } from "../../worker/messages";

/** In characters, which is as many as a match file keeps. */
const LONGEST_DETAIL = 128;
const MINUTE_MS = 60_000;

interface Choices {
  setup: Setup;
  details: DraftDetails;
}

function today() {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * MINUTE_MS);
  return local.toISOString().slice(0, "YYYY-MM-DD".length);
}

/** Two people, playing today the game that the player last played against the computer. */
export function firstChoices(): Choices {
  const usual = lastSetup("computer");
  return {
    setup: withOfferedRules({ ...usual, start: null, level: null, names: ["", ""] }),
    details: { date: today(), event: "", round: "", site: "" },
  };
}

interface Props {
  initial: Choices;
  submitLabel: string;
  onSubmit(setup: Setup, details: DraftDetails): Promise<unknown>;
  onBack?(): void;
  /** What stands above the fields. */
  children?: ComponentChildren;
}

export function DraftForm({ initial, submitLabel, onSubmit, onBack, children }: Props) {
  const [setup, setSetup] = useState(initial.setup);
  const [details, setDetails] = useState(initial.details);
  const task = useTask();
  const editor: SetupEditor = {
    setup,
    change: (changes) => setSetup(changed(setup, changes)),
  };
  const footer = (
    <>
      <ProblemNote problem={task.problem} />
      {task.isRunning ? <Progress /> : <small>{setupLine(setup)}</small>}
      <Button
        primary
        label={submitLabel}
        waiting={task.isRunning}
        onClick={() => task.run(() => onSubmit(setup, details))}
      />
    </>
  );
  return (
    <Page title={t("real_dice")} footer={footer} onBack={onBack}>
      {children}
      <Players {...editor} />
      <GameSelect value={setup.variant} onChange={(variant) => editor.change({ variant })} />
      <LengthFields {...editor} />
      <HouseRules {...editor} />
      <DetailFields details={details} onChange={setDetails} />
    </Page>
  );
}

function Players(editor: SetupEditor) {
  const { setup, change } = editor;
  const isComputer = setup.level !== null;
  return (
    <>
      <Choice
        kind="cards"
        label={t("new.players")}
        value={isComputer}
        options={[
          { value: false, label: t("dice.two_players"), note: t("dice.two_players.note") },
          { value: true, label: t("dice.computer"), note: t("dice.computer.note") },
        ]}
        onChange={(wanted) => change({ level: wanted ? lastSetup("computer").level : null })}
      />
      <NameFields {...editor} />
      {isComputer && <OpponentFields {...editor} />}
    </>
  );
}

function DetailFields(props: { details: DraftDetails; onChange(details: DraftDetails): void }) {
  const field = (name: keyof DraftDetails) => (
    <TextField
      label={t(`dice.${name}`)}
      type={name === "date" ? "date" : undefined}
      value={props.details[name]}
      longest={LONGEST_DETAIL}
      onChange={(text) => props.onChange({ ...props.details, [name]: text })}
    />
  );
  return (
    <Section title={t("dice.details")}>
      <div class="pair">
        {field("event")}
        {field("round")}
      </div>
      <div class="pair">
        {field("site")}
        {field("date")}
      </div>
    </Section>
  );
}
