// The fields that set the terms of a table or a tournament.
import { useState } from "preact/hooks";
import { t } from "../locales";
import { GameSelect } from "../play/GameSelect";
import { HouseRules } from "../play/HouseRules";
import { changed, formOf } from "../play/setupChanges";
import { LengthFields } from "../play/setupFields";
import { lastSetup } from "../play/startMatch";
import { Choice, Switch } from "../ui/fields";
import { catalogue } from "../worker/catalogue";
import type { Setup } from "../worker/messages";
import type { TermsRequest } from "./httpTypes";
import { clockLine } from "./terms";

type ClockName = Required<TermsRequest>["clock"];
type Days = NonNullable<TermsRequest["days"]>;

const DAYS: Days[] = [1, 3, 7];
const USUAL_DAYS = 3;

interface Offer {
  /** A tournament cannot be daily. */
  allowsDaily?: boolean;
  startsDaily?: boolean;
}

/** The game that the player last chose, with no house rules and a fixed length that suits it. */
function firstSetup(): Setup {
  const setup = changed(lastSetup("computer"), { options: {} });
  return { ...setup, length: setup.length ?? formOf(setup).usual_length };
}

/** The terms as they are set so far, and the groups of fields that set them. */
export function useTermsFields(clockAtFirst: ClockName, offer: Offer = {}) {
  const { allowsDaily = true, startsDaily = false } = offer;
  const [setup, setSetup] = useState(firstSetup);
  const [clock, setClock] = useState(clockAtFirst);
  const [days, setDays] = useState<Days | undefined>(startsDaily ? USUAL_DAYS : undefined);
  const [rated, setRated] = useState(false);
  const change = (changes: Partial<Setup>) => setSetup(changed(setup, changes));
  const { variant, options } = setup;
  const length = setup.length ?? formOf(setup).usual_length;
  const terms = { variant, length, options, clock: days ? null : clock, days, rated };
  const paceFields = (
    <>
      {allowsDaily && (
        <PaceField
          isDaily={days !== undefined}
          onChange={(on) => setDays(on ? USUAL_DAYS : undefined)}
        />
      )}
      {days ? (
        <DaysField value={days} onChange={setDays} />
      ) : (
        <ClockField game={setup} value={clock} onChange={setClock} />
      )}
    </>
  );
  return {
    terms: terms satisfies TermsRequest,
    paceFields,
    gameFields: (
      <>
        <GameSelect value={variant} onChange={(key) => change({ variant: key })} />
        <LengthFields setup={setup} change={change} isFixed />
      </>
    ),
    clockAndRatingFields: (
      <>
        {paceFields}
        <Switch
          label={t("online.rated")}
          note={t("online.rated.note")}
          on={rated}
          onChange={setRated}
        />
      </>
    ),
    houseRuleFields: <HouseRules setup={setup} change={change} />,
  };
}

/** A list of every variant. */
export const VariantField = GameSelect;

function PaceField({ isDaily, onChange }: { isDaily: boolean; onChange(isDaily: boolean): void }) {
  const options = [
    { value: false, label: t("daily.pace.live"), note: t("daily.pace.live.note") },
    { value: true, label: t("daily.pace.daily"), note: t("daily.pace.daily.note") },
  ];
  return <Choice kind="pairs" label={t("daily.pace")} value={isDaily} {...{ options, onChange }} />;
}

function DaysField(props: { value: Days; onChange(days: Days): void }) {
  const options = DAYS.map((days) => ({
    value: days,
    label: t("daily.day_count", { count: days }),
  }));
  return <Choice label={t("daily.time_for_a_move")} options={options} {...props} />;
}

interface ClockProps {
  game: Setup;
  value: ClockName;
  onChange(clock: ClockName): void;
}

function ClockField({ game, ...props }: ClockProps) {
  const clocks = Object.entries(catalogue.clocks).map(([name, clock]) => ({
    value: name as ClockName,
    label: t(`setting.speed.${name}`),
    note: clockLine(clock, game),
  }));
  const options = [{ value: null, label: t("clock.none") }, ...clocks];
  return <Choice kind="cards" label={t("setting.clock")} options={options} {...props} />;
}
