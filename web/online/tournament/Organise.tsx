import { useState } from "preact/hooks";
import { Problem } from "../../base/problem";
import { t } from "../../locales";
import { Choice, Slider, Switch, TextField } from "../../ui/fields";
import { Page } from "../../ui/parts";
import { go } from "../../ui/router";
import { call } from "../api";
import { AccountButton } from "../forms";
import type { Rules } from "../httpTypes";
import { withUnusualRules } from "../terms";
import { useTermsFields } from "../termsFields";

const KINDS = ["knockout", "swiss", "round_robin", "arena"] as const;
const SWITCHES = ["needs_check_in", "allows_late_entry", "is_on_boards", "is_public"] as const;
const KNOCKOUT_SWITCHES = ["has_consolation", ...SWITCHES] as const;
const USUAL_ARENA_MINUTES = 60;
const USUAL_MINUTES_TO_COME = 3;
const SECONDS_PER_MINUTE = 60;

/** The form that creates a tournament. */
export function Organise() {
  const { terms, gameFields, clockAndRatingFields, houseRuleFields } = useTermsFields("normal", {
    allowsDaily: false,
  });
  const [plan, setPlan] = useState<Partial<Rules> & Pick<Rules, "name" | "kind">>({
    name: "",
    kind: "knockout",
    allows_late_entry: true,
  });
  const [starts, setStarts] = useState("");
  const [minutesToCome, setMinutesToCome] = useState(USUAL_MINUTES_TO_COME);
  const change = (changes: Partial<Rules>) => setPlan({ ...plan, ...changes });
  const switches = plan.kind === "knockout" ? KNOCKOUT_SWITCHES : SWITCHES;

  async function create() {
    if (!plan.name.trim()) throw new Problem("no_title");
    const body = {
      ...plan,
      patience: SECONDS_PER_MINUTE * minutesToCome,
      lengths: [terms.length],
      starts: Date.parse(starts) || null,
      terms: withUnusualRules(terms),
    };
    const { code } = await call("POST", "tournaments", { body });
    go(`tournament/${code}`, { replace: true });
  }

  return (
    <Page
      title={t("organise")}
      footer={<AccountButton label={t("organise.create")} onPress={create} />}
    >
      <TextField
        label={t("organise.name")}
        value={plan.name}
        longest={60}
        onChange={(name) => change({ name })}
      />
      <Choice
        kind="cards"
        label={t("organise.kind")}
        value={plan.kind}
        options={KINDS.map((value) => ({
          value,
          label: t(`kind.${value}`),
          note: t(`kind.${value}.note`),
        }))}
        onChange={(kind) => change({ kind })}
      />
      {plan.kind === "swiss" && (
        <Slider
          label={t("organise.rounds")}
          text={plan.rounds ? String(plan.rounds) : t("organise.as_needed")}
          value={plan.rounds ?? 0}
          range={[0, 15, 1]}
          onChange={(rounds) => change({ rounds: rounds || null })}
        />
      )}
      {plan.kind === "arena" && (
        <Slider
          label={t("organise.minutes")}
          text={String(plan.minutes ?? USUAL_ARENA_MINUTES)}
          value={plan.minutes ?? USUAL_ARENA_MINUTES}
          range={[10, 240, 10]}
          onChange={(minutes) => change({ minutes })}
        />
      )}
      {gameFields}
      <TextField
        type="datetime-local"
        label={t("organise.starts")}
        value={starts}
        longest={30}
        onChange={setStarts}
      />
      <div class="section">
        {switches.map((flag) => (
          <Switch
            key={flag}
            label={t(`organise.${flag}`)}
            note={t(`organise.${flag}.note`)}
            on={plan[flag] ?? false}
            onChange={(on) => change({ [flag]: on })}
          />
        ))}
      </div>
      {!plan.is_on_boards && (
        <>
          <Slider
            label={t("organise.patience")}
            text={String(minutesToCome)}
            value={minutesToCome}
            range={[1, 15, 1]}
            onChange={setMinutesToCome}
          />
          {clockAndRatingFields}
        </>
      )}
      {houseRuleFields}
    </Page>
  );
}
