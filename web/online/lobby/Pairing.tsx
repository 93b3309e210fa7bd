// Find an opponent: the form for a seek on any terms.
import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { t } from "../../locales";
import { GameSelect } from "../../play/GameSelect";
import { HouseRules } from "../../play/HouseRules";
import { changed, formOf } from "../../play/setupChanges";
import { lastSetup } from "../../play/startMatch";
import { Choice, Switch } from "../../ui/fields";
import { Page } from "../../ui/parts";
import { go } from "../../ui/router";
import { catalogue } from "../../worker/catalogue";
import type { Setup } from "../../worker/messages";
import { AccountButton } from "../forms";
import type { SeekRequest } from "../httpTypes";
import { clockLine, withUnusualRules } from "../terms";
import { postSeek } from "./ownSeeks";
import "./hub.css";

const DAYS = [1, 3, 7] as const;

type Pace = NonNullable<SeekRequest["clock"] | SeekRequest["days"]>;

interface Choices {
  setup: Setup;
  lengths: number[];
  pace: Pace;
  rated: boolean;
  accepts_bots: boolean;
}

/** The form opens as it was last sent. */
const lastChoices = signal<Choices | undefined>(undefined);

function firstChoices(): Choices {
  const game = changed(lastSetup("computer"), { options: {} });
  const length = formOf(game).usual_length;
  const setup = { ...game, length };
  return { setup, lengths: [length], pace: "normal", rated: true, accepts_bots: false };
}

function requestOf({ setup, pace, ...others }: Choices): SeekRequest {
  const { variant, options } = withUnusualRules(setup);
  const time = typeof pace === "number" ? { days: pace } : { clock: pace };
  return { variant, options, ...time, ...others };
}

export function Pairing() {
  const [choices, setChoices] = useState(() => lastChoices.peek() ?? firstChoices());
  const { setup, lengths, pace, rated, accepts_bots } = choices;
  const choose = (changes: Partial<Choices>) => setChoices({ ...choices, ...changes });

  function change(changes: Partial<Setup>) {
    const next = changed(setup, changes);
    const form = formOf(next);
    const keepsLengths = lengths.every((length) => form.lengths.includes(length));
    choose({ setup: next, lengths: keepsLengths ? lengths : [form.usual_length] });
  }

  async function search() {
    const table = await postSeek(requestOf(choices));
    lastChoices.value = choices;
    go(table ?? "online", { replace: true });
  }

  return (
    <Page
      title={t("pairing")}
      footer={<AccountButton label={t("pairing.search")} onPress={search} />}
    >
      <GameSelect value={setup.variant} onChange={(variant) => change({ variant })} />
      <LengthsField
        offered={formOf(setup).lengths}
        chosen={lengths}
        onChange={(chosen) => choose({ lengths: chosen })}
      />
      <PaceField game={setup} value={pace} onChange={(chosen) => choose({ pace: chosen })} />
      <Switch
        label={t("online.rated")}
        note={t("online.rated.note")}
        on={rated}
        onChange={(on) => choose({ rated: on })}
      />
      <Switch
        label={t("seek.bots")}
        note={t("seek.bots.note")}
        on={accepts_bots}
        onChange={(on) => choose({ accepts_bots: on })}
      />
      <HouseRules setup={setup} change={change} />
    </Page>
  );
}

interface LengthsProps {
  offered: number[];
  chosen: number[];
  onChange(lengths: number[]): void;
}

/** Any number of lengths, but never none. */
function LengthsField({ offered, chosen, onChange }: LengthsProps) {
  function toggle(length: number) {
    const next = offered.filter((each) => chosen.includes(each) !== (each === length));
    onChange(next.length ? next : [...chosen]);
  }
  return (
    <fieldset class="choice seek-lengths">
      <legend>{t("new.length")}</legend>
      <div>
        {offered.map((length) => (
          <label key={length}>
            <input
              type="checkbox"
              checked={chosen.includes(length)}
              onChange={() => toggle(length)}
            />
            <strong>{length}</strong>
          </label>
        ))}
      </div>
      <small>{t("seek.lengths.note")}</small>
    </fieldset>
  );
}

function PaceField({ game, ...props }: { game: Setup; value: Pace; onChange(pace: Pace): void }) {
  const clocks = Object.entries(catalogue.clocks).map(([name, clock]) => ({
    value: name as Pace,
    label: t(`seek.clock.${name}`),
    note: clockLine(clock, game),
  }));
  const daily = DAYS.map((days) => ({ value: days, label: t("daily.days", { count: days }) }));
  return (
    <div class="seek-pace">
      <Choice<Pace> kind="cards" label={t("seek.pace")} options={[...clocks, ...daily]} {...props} />
    </div>
  );
}
