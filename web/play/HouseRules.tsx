// The switches for house rules. The catalogue says which are on offer, and when.

import { t } from "../locales";
import { Fold, Section, Switch } from "../ui/fields";
import { hasOptions, variantOf } from "../worker/catalogue";
import type { RuleSet, Setup } from "../worker/messages";
import { offeredRules } from "./setupChanges";

/** A set-up in a form, and the way to change it. */
export interface SetupEditor {
  setup: Setup;
  change(changes: Partial<Setup>): void;
}

/** A switch for each set of house rules that has a name, such as the Russian sport rules. */
export function RuleSets({ setup, change }: SetupEditor) {
  function toggle({ options }: RuleSet, isOn: boolean) {
    const others = Object.entries(setup.options).filter(([key]) => !(key in options));
    change({ options: { ...Object.fromEntries(others), ...(isOn && options) } });
  }
  return (
    <>
      {variantOf(setup.variant).rule_sets.map((set) => (
        <Switch
          key={set.key}
          label={t(`rule_set.${set.key}`)}
          note={t(`rule_set.${set.key}.note`)}
          on={hasOptions(setup, set.options)}
          onChange={(isOn) => toggle(set, isOn)}
        />
      ))}
    </>
  );
}

const switches = ({ setup, change }: SetupEditor) =>
  offeredRules(setup).map(({ key, on, off, usual }) => (
    <Switch
      key={key}
      label={t(`option.${key}`)}
      note={t(`option.${key}.note`)}
      on={(setup.options[key] ?? usual) === on}
      onChange={(isOn) => change({ options: { ...setup.options, [key]: isOn ? on : off } })}
    />
  ));

/** A switch for each house rule that is on offer. */
export function HouseRules(editor: SetupEditor) {
  return (
    <Section title={t("new.house_rules")}>
      <RuleSets {...editor} />
      {switches(editor)}
    </Section>
  );
}

/** The same switches in a fold, whose title counts those that are not set the usual way. */
export function FoldedHouseRules(editor: SetupEditor) {
  const { options } = editor.setup;
  const rules = offeredRules(editor.setup);
  const count = rules.filter(({ key, usual }) => (options[key] ?? usual) !== usual).length;
  const title = [t("new.house_rules"), ...(count ? [t("new.rules_changed", { count })] : [])];
  return <Fold title={title.join(t("separator"))} content={() => switches(editor)} />;
}
