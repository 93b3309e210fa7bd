// The fields that set the terms of a table or a tournament.
import { useState } from "preact/hooks";
import { t } from "../locales";
import { GameSelect } from "../play/GameSelect";
import { changed, formOf } from "../play/setupChanges";
import { LengthFields } from "../play/setupFields";
import { HouseRules } from "../play/HouseRules";
import { lastSetup } from "../play/startMatch";
import { Choice, Switch } from "../ui/fields";
import { catalogue } from "../worker/catalogue";
import type { Setup } from "../worker/messages";
import type { TermsRequest } from "./httpTypes";
import { clockLine } from "./terms";

type ClockName = Required<TermsRequest>["clock"];

/** The game that the player last chose, with no house rules and a fixed length that suits it. */
function firstSetup(): Setup {
  const setup = changed(lastSetup("computer"), { options: {} });
  return { ...setup, length: setup.length ?? formOf(setup).usual_length };
}

/** The terms as they are set so far, and three groups of fields that set them. */
export function useTermsFields(clockAtFirst: ClockName) {
  const [setup, setSetup] = useState(firstSetup);
  const [clock, setClock] = useState(clockAtFirst);
  const [rated, setRated] = useState(false);
  const change = (changes: Partial<Setup>) => setSetup(changed(setup, changes));
  const { variant, options } = setup;
  const length = setup.length ?? formOf(setup).usual_length;
  return {
    terms: { variant, length, options, clock, rated } satisfies TermsRequest,
    gameFields: (
      <>
        <GameSelect value={variant} onChange={(key) => change({ variant: key })} />
        <LengthFields setup={setup} change={change} isFixed />
      </>
    ),
    clockAndRatingFields: (
      <>
        <ClockField value={clock} onChange={setClock} />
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

function ClockField(props: { value: ClockName; onChange(clock: ClockName): void }) {
  const clocks = Object.entries(catalogue.clocks).map(([name, clock]) => ({
    value: name as ClockName,
    label: t(`setting.speed.${name}`),
    note: clockLine(clock),
  }));
  const options = [{ value: null, label: t("clock.none") }, ...clocks];
  return <Choice kind="cards" label={t("setting.clock")} options={options} {...props} />;
}
