// The fields of New Match.

import { useState } from "preact/hooks";
import { Board } from "../board/Board";
import { ltr, t } from "../locales";
import { lengthName, levelName } from "../locales/phrases";
import { prefer, preferences } from "../storage/preferences";
import { Choice, Section, Slider, Switch, TextField } from "../ui/fields";
import { useLoaded } from "../ui/hooks";
import { Pending } from "../ui/parts";
import { catalogue } from "../worker/catalogue";
import { ask } from "../worker/client";
import type { SetupEditor } from "./HouseRules";
import { formOf } from "./setupChanges";

const EXAMPLE_POSITION = "24:2,13:5,8:3,6:5/24:2,13:5,8:3,6:5";
/** In characters. */
const LONGEST_POSITION = 400;
/** In characters. */
const LONGEST_PHRASE = 200;
/** In levels: the slider has ten steps from one named level to the next. */
const STRENGTH_STEP = 0.1;

/** The computer's level, by name or on a slider between the named ones. */
export function OpponentFields({
  setup,
  change,
  hasSlider = true,
}: SetupEditor & { hasSlider?: boolean }) {
  const level = setup.level ?? "";
  const strength = catalogue.levels.includes(level)
    ? catalogue.levels.indexOf(level)
    : Number(level);
  return (
    <div class="section">
      <Choice
        label={t("new.level")}
        value={level}
        options={catalogue.levels.map((value) => ({ value, label: levelName(value) }))}
        onChange={(value) => change({ level: value })}
      />
      {hasSlider && (
        <Slider
          label={t("new.strength")}
          text={levelName(level)}
          value={strength}
          range={[0, catalogue.levels.length - 1, STRENGTH_STEP]}
          onChange={(value) => change({ level: catalogue.levels[value] ?? value.toFixed(1) })}
        />
      )}
    </div>
  );
}

/** The players' names. Against the computer there is only one. */
export function NameFields({ setup, change }: SetupEditor) {
  const [white, black] = setup.names;
  const longest = catalogue.longest_name;
  const isComputer = setup.level !== null;
  return (
    <div class="pair">
      <TextField
        label={t(isComputer ? "dice.your_name" : "side.white")}
        value={white}
        longest={longest}
        onChange={(name) => change({ names: [name, black] })}
      />
      {!isComputer && (
        <TextField
          label={t("side.black")}
          value={black}
          longest={longest}
          onChange={(name) => change({ names: [white, name] })}
        />
      )}
    </div>
  );
}

/** The two names of Pass & Play, and its clock and face-to-face switches. */
export function PlayerFields(editor: SetupEditor) {
  return (
    <Section title={t("new.players")}>
      <NameFields {...editor} />
      {(["clock", "faceToFace"] as const).map((key) => (
        <Switch
          key={key}
          label={t(`setting.${key}`)}
          note={t(`setting.${key}.note`)}
          on={preferences.value[key]}
          onChange={(on) => prefer({ [key]: on })}
        />
      ))}
    </Section>
  );
}

/** The match's length: a common one, any other on a slider, or unlimited play. */
export function LengthFields({
  setup,
  change,
  isFixed = false,
}: SetupEditor & { isFixed?: boolean }) {
  const { length } = setup;
  const { lengths, longest, usual_length } = formOf(setup);
  const choices = isFixed ? lengths : [...lengths, null];
  const label = (value: number | null) => (value === null ? t("length.unlimited") : String(value));
  // The slider stays once it is out, or it would vanish as it passed a common length.
  const [hasSlider, setHasSlider] = useState(!choices.includes(length));
  return (
    <div class="section lengths">
      <Choice
        label={t("new.length")}
        value={length}
        options={choices.map((value) => ({ value, label: label(value) }))}
        onChange={(value) => change({ length: value })}
      />
      <button
        type="button"
        class="link"
        aria-expanded={hasSlider}
        onClick={() => setHasSlider(!hasSlider)}
      >
        {t("new.any_length")}
      </button>
      {hasSlider && (
        <Slider
          label={t("new.any_length")}
          text={lengthName(length)}
          value={length ?? usual_length}
          range={[1, longest, 1]}
          onChange={(value) => change({ length: value })}
        />
      )}
    </div>
  );
}

/** A position to start from, with a diagram of it. */
export function StartPositionField({ setup, change }: SetupEditor) {
  const preview = useLoaded(() => ask("preview", { setup }), [setup.variant, setup.start]);
  return (
    <>
      <p>{t("new.position.note", { example: ltr("13:5") })}</p>
      <TextField
        code
        label={t("new.position")}
        value={setup.start ?? ""}
        placeholder={EXAMPLE_POSITION}
        longest={LONGEST_POSITION}
        onChange={(text) => change({ start: text || null })}
      />
      <div class="diagram">
        {preview.value ? <Board board={preview.value} still /> : <Pending loaded={preview} />}
      </div>
    </>
  );
}

/** The phrase can be typed only once the commitment is on show: that order is the proof. */
export function SealFields(props: {
  entropy: string;
  phrase: string;
  onPhrase(phrase: string): void;
}) {
  const commitment = useLoaded(() => ask("seal", { entropy: props.entropy }), []);
  if (!commitment.value) return <Pending loaded={commitment} />;
  return (
    <>
      <p>{t("new.seal.note")}</p>
      <code data-commitment>{commitment.value}</code>
      <TextField
        label={t("new.phrase")}
        value={props.phrase}
        longest={LONGEST_PHRASE}
        onChange={props.onPhrase}
      />
    </>
  );
}
